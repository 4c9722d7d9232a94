class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        memo = {}
        def go(i, j):
            if i == len(word1) or j == len(word2):
                return len(word1) - i + len(word2) - j
            key = i * 499 + j
            if key not in memo:
                if word1[i] == word2[j]:
                    memo[key] = go(i + 1, j + 1)
                else:
                    memo[key] = 1 + min(go(i + 1, j), go(i, j + 1), go(i + 1, j + 1))
            return memo[key]
        return go(0, 0)
