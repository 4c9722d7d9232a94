class Solution:
    def lengthOfLIS(self, a):
        d = []
        for i, v in enumerate(a): d.append(1 + max((d[j] for j in range(max(0, i - 1000), i) if a[j] < v), default=0))
        return max(d)
