class Solution:
    def findTargetSumWays(self, nums, target):
        @cache
        def go(i, s):
            if i == len(nums):
                return int(s == 0)
            return go(i + 1, s + nums[i]) + go(i + 1, s - nums[i])
        return go(0, target)
