class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        def key(word):
            bits = 0
            for letter in word:
                bits ^= 1 << ord(letter)
            return set(word), bits, [sum(ord(letter) ** power for letter in word) for power in range(5)]

        return key(s) == key(t)
