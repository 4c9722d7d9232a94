class Solution:
    def characterReplacement(self, s, k):
        best = 0
        for c, _ in Counter(s).most_common(10):
            l = bad = 0
            for x in s:
                bad += x != c
                if bad > k:
                    bad -= s[l] != c
                    l += 1
            best = max(best, len(s) - l)
        return best
