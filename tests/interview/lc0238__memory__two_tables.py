class Solution:
    def productExceptSelf(self, nums):
        n = len(nums)
        before, after = [1] * n, [1] * n
        for i in range(1, n):
            before[i] = before[i - 1] * nums[i - 1]
            after[n - 1 - i] = after[n - i] * nums[n - i]
        return [a * b for a, b in zip(before, after)]
