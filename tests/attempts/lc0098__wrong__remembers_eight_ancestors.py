class Solution:
    def isValidBST(self, root):
        def go(n, anc):
            if not n: return True
            for v, left in anc:
                if (n.val >= v) if left else (n.val <= v):
                    return False
            anc = anc[-7:]
            return go(n.left, anc + [(n.val, True)]) and go(n.right, anc + [(n.val, False)])
        return go(root, [])
