class Solution:
    def countSquares(self, a: List[List[int]]) -> int:
        s=0
        for i in range(1,len(a)):
            for j in range(1,len(a[0])):
                if a[i][j]: a[i][j]+=min(a[i-1][j],a[i][j-1],a[i-1][j-1])
                s+=a[i][j]
        return s
