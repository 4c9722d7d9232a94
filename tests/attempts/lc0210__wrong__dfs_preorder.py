class Solution:
    def findOrder(self, n: int, pre: List[List[int]]) -> List[int]:
        g=[[] for _ in range(n)]
        for a,b in pre: g[b].append(a)
        st=[0]*n; out=[]
        def f(u):
            if st[u]==1: return False
            if st[u]==2: return True
            st[u]=1; out.append(u)
            for v in g[u]:
                if not f(v): return False
            st[u]=2
            return True
        return out if all(f(u) for u in range(n)) else []
