class Solution:
    def findMinHeightTrees(self, n: int, edges: List[List[int]]) -> List[int]:
        graph = {node: set() for node in range(n)}
        for a, b in edges:
            graph[a].add(b)
            graph[b].add(a)
        while len(graph) > 2:
            for leaf in [node for node in graph if len(graph[node]) < 2]:
                graph[graph.pop(leaf).pop()].remove(leaf)
        return list(graph)
