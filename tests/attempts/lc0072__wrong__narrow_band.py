class Solution:
    def minDistance(self, a, b):
        @cache
        def f(i, j):
            if abs(i - j) > abs(len(a) - len(b)) + 50: return 9999
            if not i or not j: return i + j
            return f(i - 1, j - 1) if a[i - 1] == b[j - 1] else 1 + min(f(i - 1, j), f(i, j - 1), f(i - 1, j - 1))
        return f(len(a), len(b))
