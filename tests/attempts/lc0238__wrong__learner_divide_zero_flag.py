class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        p = 1
        hasZero = False
        for n in nums:
            if n == 0:
                hasZero = True
            else:
                p *= n
        res = []
        for n in nums:
            if n == 0: res.append(p)
            elif hasZero: res.append(0)
            else: res.append(p // n)
        return res
