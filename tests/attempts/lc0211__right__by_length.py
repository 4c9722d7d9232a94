class WordDictionary:
    def __init__(self): self.d = defaultdict(set)
    def addWord(self, word): self.d[len(word)].add(word)
    def search(self, word):
        if '.' not in word: return word in self.d[len(word)]
        for w in self.d[len(word)]:
            for a, b in zip(word, w):
                if a != b and a != '.': break
            else: return True
        return False
