class Solution:
    def minFallingPathSum(self, a: List[List[int]]) -> int:
        n=len(a)
        for i in range(1,n):
            for j in range(n):
                a[i][j]+=min(a[i-1][j-1],a[i-1][j],a[i-1][j+1] if j+1<n else inf)
        return min(a[-1])
