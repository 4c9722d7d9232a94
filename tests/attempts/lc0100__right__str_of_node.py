class Solution:
    def isSameTree(self, p, q):
        return str(p) == str(q)
