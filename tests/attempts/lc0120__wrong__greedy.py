class Solution:
    def minimumTotal(self, t: List[List[int]]) -> int:
        j=0; s=t[0][0]
        for row in t[1:]:
            if row[j+1]<row[j]: j+=1
            s+=row[j]
        return s
