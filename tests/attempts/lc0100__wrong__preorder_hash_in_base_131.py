class Solution:
    def isSameTree(self, p, q) -> bool:
        def digest(node, value=0):
            if not node:
                return value * 131 + 10**9
            return digest(node.right, digest(node.left, value * 131 + node.val))

        return digest(p) == digest(q)
