class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        @cache
        def f(i,j):
            if i==len(s): return 0
            if j==len(t): return 1
            r=f(i+1,j)
            if s[i]==t[j]:
                r+=f(i+1,j+1)
            return r
        return f(0,0)
