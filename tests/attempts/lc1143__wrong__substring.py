class Solution:
    def longestCommonSubsequence(self, a: str, b: str) -> int:
        m,n=len(a),len(b); d=[[0]*(n+1) for _ in range(m+1)]
        for i in range(m-1,-1,-1):
            for j in range(n-1,-1,-1):
                d[i][j]=1+d[i+1][j+1] if a[i]==b[j] else 0
        return max(map(max,d))
