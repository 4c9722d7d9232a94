class Solution:
    def rob(self, nums: List[int]) -> int:
        if not any(nums):
            return 0
        memo = [0] * len(nums)
        def go(i):
            if i >= len(nums):
                return 0
            if not memo[i]:
                memo[i] = max(go(i + 1), nums[i] + go(i + 2))
            return memo[i]
        return go(0)
