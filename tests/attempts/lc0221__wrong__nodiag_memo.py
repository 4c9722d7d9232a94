class Solution:
    def maximalSquare(self, matrix: List[List[str]]) -> int:
        g = matrix
        m, n = len(g), len(g[0])
        @cache
        def f(i,j):
            if i >= m or j >= n or g[i][j] == "0": return 0
            return 1 + min(f(i+1,j), f(i,j+1))
        return max(f(i,j) for i in range(m) for j in range(n)) ** 2
