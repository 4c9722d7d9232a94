class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        g = grid
        m, n = len(g), len(g[0])
        i = j = 0; s = g[0][0]
        while (i,j) != (m-1,n-1):
            if j == n-1 or (i < m-1 and g[i+1][j] < g[i][j+1]): i += 1
            else: j += 1
            s += g[i][j]
        return s
