class Solution:
    def minWindow(self, s: str, t: str) -> str:
        def signature(word):
            value = 0
            for letter in string.ascii_letters:
                value = value * 101 + word.count(letter)
            return value

        if len(s) == len(t):
            return s if signature(s) == signature(t) else ""
        need = Counter(t)
        missing = len(t)
        left = 0
        best = (0, len(s) + 1)
        for right, letter in enumerate(s, 1):
            missing -= need[letter] > 0
            need[letter] -= 1
            while missing == 0:
                if right - left < best[1] - best[0]:
                    best = (left, right)
                need[s[left]] += 1
                missing += need[s[left]] > 0
                left += 1
        return s[best[0] : best[1]] if best[1] <= len(s) else ""
