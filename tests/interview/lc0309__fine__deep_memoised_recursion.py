class Solution:
    def maxProfit(self, prices):
        @cache
        def best(day, holds):
            if day >= len(prices):
                return 0
            if holds:
                return max(best(day + 1, True), prices[day] + best(day + 2, False))
            return max(best(day + 1, False), best(day + 1, True) - prices[day])

        return best(0, False)
