class Solution:
    def countComponents(self, n, edges):
        label = list(range(n))
        for a, b in edges:
            old, new = label[a], label[b]
            if old != new:
                label = [new if own == old else own for own in label]
        return len(set(label))
