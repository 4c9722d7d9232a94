class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])
        dp = {}
        for i in range(m):
            for j in range(n):
                src = dp.get((i - 1, j), []) + dp.get((i, j - 1), []) or [(0, 0)]
                c = [(min(low, hp + dungeon[i][j]), hp + dungeon[i][j]) for low, hp in src]
                dp[i, j] = [max(c), max(c, key=lambda p: (p[1], p[0]))]
        return 1 - dp[m - 1, n - 1][0][0]
