class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        g = grid
        m, n = len(g), len(g[0])
        for i in range(1,m):
            for j in range(1,n): g[i][j] += min(g[i-1][j], g[i][j-1])
        return g[-1][-1]
