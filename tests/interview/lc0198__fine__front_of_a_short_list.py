class Solution:
    def rob(self, nums):
        last_two = [0, 0]
        for num in nums:
            last_two.append(max(last_two[1], last_two[0] + num))
            last_two.pop(0)
        return last_two[1]
