class Solution:
    def countBits(self, n):
        return [bin(i).count("1") for i in range(n + 1)]
