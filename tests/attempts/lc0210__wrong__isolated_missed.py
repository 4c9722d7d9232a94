class Solution:
    def findOrder(self, n: int, pre: List[List[int]]) -> List[int]:
        g=defaultdict(list); deg=[0]*n
        for a,b in pre:
            g[b].append(a); deg[a]+=1
        q=deque(i for i in list(g) if deg[i]==0); out=[]
        while q:
            u=q.popleft(); out.append(u)
            for v in g[u]:
                deg[v]-=1
                if deg[v]==0: q.append(v)
        return out if len(out)==n else []
