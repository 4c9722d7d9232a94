class Solution:
    def minFallingPathSum(self, a: List[List[int]]) -> int:
        n=len(a)
        @lru_cache(None)
        def f(i,j):
            if j<0 or j>=n: return inf
            if i==n-1: return a[i][j]
            return a[i][j]+min(f(i+1,j-1),f(i+1,j),f(i+1,j+1))
        return f(0,0)
