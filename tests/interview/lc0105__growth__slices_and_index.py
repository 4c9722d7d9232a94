class Solution:
    def buildTree(self, preorder, inorder):
        if not preorder:
            return None
        at = inorder.index(preorder[0])
        left = self.buildTree(preorder[1:at + 1], inorder[:at])
        return TreeNode(preorder[0], left, self.buildTree(preorder[at + 1:], inorder[at + 1:]))
