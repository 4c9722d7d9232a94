class Solution:
    def findRedundantConnection(self, edges: List[List[int]]) -> List[int]:
        s = set()
        ans = []
        for a, b in edges:
            if a in s and b in s:
                ans = [a, b]
            s.add(a)
            s.add(b)
        return ans
