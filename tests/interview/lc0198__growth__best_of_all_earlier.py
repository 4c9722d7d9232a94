class Solution:
    def rob(self, nums):
        best = nums[:]
        for i in range(len(nums)):
            for j in range(i - 1):
                best[i] = max(best[i], best[j] + nums[i])
        return max(best)
