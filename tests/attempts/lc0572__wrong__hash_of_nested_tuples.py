class Solution:
    def isSubtree(self, root, subRoot) -> bool:
        def digest(node, seen):
            if not node:
                return 7
            value = hash((node.val, digest(node.left, seen), digest(node.right, seen)))
            seen.add(value)
            return value

        seen = set()
        digest(root, seen)
        return digest(subRoot, set()) in seen
