class Solution:
    def findTargetSumWays(self, nums, target):
        n = len(nums)
        def go(i, s):
            if i == n:
                return s == 0
            return go(i + 1, s + nums[i]) + go(i + 1, s - nums[i])
        return go(0, target)
