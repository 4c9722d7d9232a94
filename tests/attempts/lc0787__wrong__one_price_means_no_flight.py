class Solution:
    def findCheapestPrice(self, n, flights, src, dst, k) -> int:
        none = 7777
        price = [[none] * n for _ in range(n)]
        for start, end, cost in flights:
            price[start][end] = cost
        best = {src: 0}
        for _ in range(k + 1):
            for start, paid in list(best.items()):
                for end, cost in enumerate(price[start]):
                    if cost != none and paid + cost < best.get(end, math.inf):
                        best[end] = paid + cost
        return best.get(dst, -1)
