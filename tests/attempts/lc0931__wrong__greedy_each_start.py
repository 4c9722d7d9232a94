class Solution:
    def minFallingPathSum(self, a: List[List[int]]) -> int:
        n=len(a); best=inf
        for j in range(n):
            s=a[0][j]
            for row in a[1:]:
                j=min(range(max(0,j-1),min(n,j+2)),key=lambda k:row[k]); s+=row[j]
            best=min(best,s)
        return best
