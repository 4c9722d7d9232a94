class Solution:
    def minFallingPathSum(self, a: List[List[int]]) -> int:
        n=len(a)
        @lru_cache(None)
        def f(i,j):
            if j<0 or j>=n: return 0
            if i==n-1: return a[i][j]
            return a[i][j]+min(f(i+1,j-1),f(i+1,j),f(i+1,j+1))
        return min(f(0,j) for j in range(n))
