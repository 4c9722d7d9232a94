class Solution:
    def rob(self, nums: List[int]) -> int:
        n = len(nums)
        if n == 1: return nums[0]
        memo = {}
        def dfs(i, end):
            if i > end: return 0
            if i in memo: return memo[i]
            memo[i] = max(nums[i] + dfs(i+2, end), dfs(i+1, end))
            return memo[i]
        return max(dfs(0, n-2), dfs(1, n-1))
