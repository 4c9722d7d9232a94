class Solution:
    def maximalSquare(self, matrix: List[List[str]]) -> int:
        g = matrix
        m, n = len(g), len(g[0])
        dp = [[0]*(n+1) for _ in range(m+1)]
        best = 0
        for i in range(m):
            for j in range(n):
                if g[i][j] == "1":
                    dp[i+1][j+1] = 1 + max(dp[i][j+1], dp[i+1][j], dp[i][j])
                    best = max(best, dp[i+1][j+1])
        return best * best
