class Solution:
    def setZeroes(self, m):
        mark = -(10 ** 6) - 7
        for r in range(len(m)):
            for c in range(len(m[0])):
                if m[r][c] == 0:
                    for k in range(len(m)): m[k][c] = m[k][c] and mark
                    for k in range(len(m[0])): m[r][k] = m[r][k] and mark
        m[:] = [[0 if v == mark else v for v in row] for row in m]
