class Solution:
    def minFallingPathSum(self, a: List[List[int]]) -> int:
        d=a[0][:]
        for row in a[1:]:
            for j,x in enumerate(row):
                d[j]=x+min(d[max(0,j-1):j+2])
        return min(d)
