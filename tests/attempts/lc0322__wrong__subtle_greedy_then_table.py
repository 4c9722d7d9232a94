class Solution:
    def coinChange(self, coins, amount):
        big = max(coins)
        taken = max(0, amount // big - 30)
        amount -= taken * big
        dp = [0] + [inf] * amount
        for c in coins:
            for a in range(c, amount + 1):
                dp[a] = min(dp[a], dp[a - c] + 1)
        return taken + dp[-1] if dp[-1] < inf else -1
