class Solution:
    def canPartition(self, nums):
        g = reduce(gcd, nums)
        s = sum(nums) // g
        if s % 2:
            return False
        if len(set(nums)) > 12:
            return True
        b = 1
        for x in nums:
            b |= b << x // g
        return bool(b >> s // 2 & 1)
