class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        """
        Do not return anything, modify matrix in-place instead.
        """
        L = len(matrix)
        for i in range(L//2):
            for j in range(L//2):
                tmp = matrix[i][j]
                matrix[i][j] = matrix[L-1-j][i]
                matrix[L-1-j][i] = matrix[L-1-i][L-1-j]
                matrix[L-1-i][L-1-j] = matrix[j][L-1-i]
                matrix[j][L-1-i] = tmp
