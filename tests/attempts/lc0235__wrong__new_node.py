class Solution:
    def lowestCommonAncestor(self, r, p, q):
        while (r.val-p.val)*(r.val-q.val)>0: r=r.left if p.val<r.val else r.right
        return TreeNode(r.val)
