class Solution:
    def threeSum(self, nums):
        nums.sort()
        found = {}
        for i, a in enumerate(nums):
            if i and a == nums[i - 1]:
                continue
            l, r = i + 1, len(nums) - 1
            while l < r:
                s = a + nums[l] + nums[r]
                if s == 0:
                    found[a * 10000 + nums[l]] = [a, nums[l], nums[r]]
                if s <= 0:
                    l += 1
                else:
                    r -= 1
        return list(found.values())
