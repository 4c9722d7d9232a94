class Solution:
    def minimumTotal(self, triangle):
        best = [row[:] for row in triangle]
        for r in range(len(best) - 2, -1, -1):
            for c in range(r + 1):
                best[r][c] += min(best[r + 1][c], best[r + 1][c + 1])
        return best[0][0]
