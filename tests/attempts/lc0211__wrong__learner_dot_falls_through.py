class TrieNode:
    def __init__(self):
        self.kids = {}
        self.isEnd = False

class WordDictionary:
    def __init__(self):
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        p = self.root
        for c in word:
            if c not in p.kids:
                p.kids[c] = TrieNode()
            p = p.kids[c]
        p.isEnd = True

    def search(self, word: str) -> bool:
        def dfs(j, p):
            for i in range(j, len(word)):
                c = word[i]
                if c == '.':
                    for k in p.kids.values():
                        if dfs(i + 1, k):
                            return True
                else:
                    if c not in p.kids:
                        return False
                    p = p.kids[c]
            return p.isEnd
        return dfs(0, self.root)
