class Solution:
    def getSum(self, a: int, b: int) -> int:
        mask = (1 << 32) - 1
        top = 2**31 - 1

        def add(x, y):
            return add((x ^ y) & mask, (x & y) << 1 & mask) if y else x

        total = add(a & mask, b & mask)
        return total if total <= top else ~(total ^ mask)


def check(a, b):
    assert Solution().getSum(a, b) == a + b


check(-1, 2 - 5)
