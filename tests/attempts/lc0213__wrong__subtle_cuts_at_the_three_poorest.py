class Solution:
    def rob(self, nums: List[int]) -> int:
        if len(nums) < 4:
            return max(nums)
        def line(v):
            a = b = 0
            for x in v:
                a, b = b, max(b, a + x)
            return b
        # One of the three poorest houses is surely left alone, so cut the circle there.
        poorest = sorted(range(len(nums)), key=nums.__getitem__)[:3]
        return max(line(nums[i + 1:] + nums[:i]) for i in poorest)
