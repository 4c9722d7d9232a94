class Codec:
    def serialize(self, root):
        if not root:
            return "N"
        return str(root.val) + self.serialize(root.left) + self.serialize(root.right)
    def deserialize(self, data):
        self.i = 0
        def build():
            ch = data[self.i]
            self.i += 1
            if ch == "N":
                return None
            nd = TreeNode(int(ch))
            nd.left = build()
            nd.right = build()
            return nd
        return build()
