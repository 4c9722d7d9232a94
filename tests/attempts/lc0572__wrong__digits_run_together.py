class Solution:
    def isSubtree(self, p, q):
        f=lambda n: str(n.val)+f(n.left)+f(n.right) if n else '#'
        g=lambda n: bool(n) and (f(n)==t or g(n.left) or g(n.right))
        t=f(q)
        return g(p)
