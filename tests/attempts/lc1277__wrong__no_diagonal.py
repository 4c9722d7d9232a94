class Solution:
    def countSquares(self, a: List[List[int]]) -> int:
        @cache
        def f(i,j):
            if i>=len(a) or j>=len(a[0]) or not a[i][j]: return 0
            return 1+min(f(i+1,j),f(i,j+1))
        return sum(f(i,j) for i in range(len(a)) for j in range(len(a[0])))
