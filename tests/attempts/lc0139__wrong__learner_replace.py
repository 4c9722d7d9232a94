class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        wordDict.sort(key=len, reverse=True)
        for w in wordDict:
            if w in s:
                s = s.replace(w, "")
        if s == "":
            return True
        else:
            return False
