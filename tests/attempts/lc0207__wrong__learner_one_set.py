class Solution:
    def canFinish(self, numCourses: int, prerequisites: List[List[int]]) -> bool:
        g = defaultdict(list)
        for a, b in prerequisites:
            g[a].append(b)
        def dfs(c, vis):
            if c in vis:
                return False
            vis.add(c)
            for p in g[c]:
                if not dfs(p, vis):
                    return False
            return True
        for i in range(numCourses):
            if not dfs(i, set()):
                return False
        return True
