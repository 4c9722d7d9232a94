class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        g = dungeon
        m, n = len(g), len(g[0])
        def ok(h):
            d = [-inf]*(n+1); d[1] = h
            for row in g:
                for j in range(1, n+1):
                    v = max(d[j], d[j-1]) + row[j-1]
                    d[j] = v if v > 0 else -inf
            return d[n] > 0
        lo, hi = 1, 10**9
        while lo < hi:
            mid = (lo+hi)//2
            if ok(mid): hi = mid
            else: lo = mid+1
        return lo
