class Solution:
    def groupAnagrams(self, strs):
        groups = defaultdict(list)
        for word in strs:
            counts = [word.count(letter) for letter in string.ascii_lowercase]
            lowest = min(counts)
            groups[tuple(count - lowest for count in counts)].append(word)
        return list(groups.values())
