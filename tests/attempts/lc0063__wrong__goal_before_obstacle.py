class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        g = obstacleGrid
        m, n = len(g), len(g[0])
        @cache
        def f(i,j):
            if i == m or j == n: return 0
            if (i,j) == (m-1,n-1): return 1
            if g[i][j]: return 0
            return f(i+1,j) + f(i,j+1)
        return f(0,0)
