class Solution:
    def findOrder(self, n: int, pre: List[List[int]]) -> List[int]:
        g=[[] for _ in range(n)]
        for a,b in pre: g[a].append(b)
        st=[0]*n; out=[]
        def f(u):
            if st[u]==1: return True
            if st[u]==2: return True
            st[u]=1
            for v in g[u]:
                if not f(v): return False
            st[u]=2; out.append(u)
            return True
        return out if all(f(u) for u in range(n)) else []
