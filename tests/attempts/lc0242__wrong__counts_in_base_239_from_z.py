class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        def key(word):
            return len(word), sum(239 ** (ord(letter) - 97) for letter in word)

        return key(s) == key(t)
