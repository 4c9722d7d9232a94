class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        g = dungeon
        m, n = len(g), len(g[0])
        dp = {}
        for i in range(m):
            for j in range(n):
                c = [dp[p] for p in ((i-1,j),(i,j-1)) if p in dp] or [(0,0)]
                c = [(s+g[i][j], min(lo, s+g[i][j])) for s, lo in c]
                dp[i,j] = max(c)
        return 1 - dp[m-1,n-1][1]
