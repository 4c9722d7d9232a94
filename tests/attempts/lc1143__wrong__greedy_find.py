class Solution:
    def longestCommonSubsequence(self, a: str, b: str) -> int:
        p=s=0
        for c in a:
            k=b.find(c,p)
            if k>=0: p=k+1; s+=1
        return s
