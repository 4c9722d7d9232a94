class Solution:
    def minFallingPathSum(self, a: List[List[int]]) -> int:
        n=len(a); memo=[[-1]*n for _ in a]
        def f(i,j):
            if j<0 or j>=n: return inf
            if i==n-1: return a[i][j]
            if memo[i][j]==-1:
                memo[i][j]=a[i][j]+min(f(i+1,j-1),f(i+1,j),f(i+1,j+1))
            return memo[i][j]
        return min(f(0,j) for j in range(n))
