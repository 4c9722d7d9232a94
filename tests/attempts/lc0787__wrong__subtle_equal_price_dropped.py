class Solution:
    def findCheapestPrice(self, n: int, flights: List[List[int]], src: int, dst: int, k: int) -> int:
        graph = defaultdict(list)
        for f, t, p in flights:
            graph[f].append((t, p))
        best = [float('inf')] * n
        best[src] = 0
        pq = [(0, src, 0)]
        while pq:
            cost, city, stops = heapq.heappop(pq)
            if city == dst:
                return cost
            if stops > k:
                continue
            for nxt, p in graph[city]:
                if cost + p != best[nxt]:
                    best[nxt] = cost + p
                    heapq.heappush(pq, (cost + p, nxt, stops + 1))
        return -1
