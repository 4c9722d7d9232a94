class Solution:
    def longestPalindrome(self, s: str) -> str:
        n=len(s)
        isP=[[False]*n for _ in range(n)]
        ans=s[0]
        for i in range(n):
            for j in range(i,n):
                if s[i]==s[j] and (j-i<=2 or isP[i+1][j-1]):
                    isP[i][j]=True
                    if j-i+1>len(ans):
                        ans=s[i:j+1]
        return ans
