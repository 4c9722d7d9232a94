class Solution:
    def countComponents(self, n: int, edges: List[List[int]]) -> int:
        par = [i for i in range(n)]
        def find(x):
            if par[x] != x:
                par[x] = find(par[x])
            return par[x]
        for u, v in edges:
            ru = find(u)
            rv = find(v)
            if ru != rv:
                par[rv] = ru
        return len(set(par))
