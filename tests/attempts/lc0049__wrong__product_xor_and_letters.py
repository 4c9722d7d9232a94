class Solution:
    def groupAnagrams(self, strs):
        groups = defaultdict(list)
        for word in strs:
            codes = [ord(letter) for letter in word]
            bits = 0
            for code in codes:
                bits ^= code
            groups[len(word), sum(codes), math.prod(codes), bits, frozenset(word)].append(word)
        return list(groups.values())
