class Solution:
    def networkDelayTime(self, times, n, k):
        w = [[inf] * n for _ in range(n)]
        for a, b, c in times: w[a - 1][b - 1] = c
        d = [inf] * n; d[k - 1] = 0; left = set(range(n))
        while left:
            u = min(left, key=lambda x: d[x]); left.remove(u)
            for v in left: d[v] = min(d[v], d[u] + w[u][v])
        return max(d) if max(d) < inf else -1
