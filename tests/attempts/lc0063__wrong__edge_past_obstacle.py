class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        g = obstacleGrid
        m, n = len(g), len(g[0])
        dp = [[1-c for c in row] for row in g]
        for i in range(1,m):
            for j in range(1,n):
                if not g[i][j]: dp[i][j] = dp[i-1][j] + dp[i][j-1]
        return dp[-1][-1]
