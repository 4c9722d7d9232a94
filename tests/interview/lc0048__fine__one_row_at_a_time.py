class Solution:
    def rotate(self, matrix):
        for r in range(len(matrix)):
            for c in range(r):
                matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
        for r in range(len(matrix)):
            matrix[r] = matrix[r][::-1]
