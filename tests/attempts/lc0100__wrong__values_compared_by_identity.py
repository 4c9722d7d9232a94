class Solution:
    def isSameTree(self, p, q):
        if not p or not q: return p is q
        return p.val is q.val and self.isSameTree(p.left,q.left) and self.isSameTree(p.right,q.right)
