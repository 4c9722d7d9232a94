class Solution:
    def containsDuplicate(self, nums) -> bool:
        counts = defaultdict(int)
        for num in nums:
            counts[num] = (counts[num] + 1) & 0xFF
        return max(counts.values()) > 1
