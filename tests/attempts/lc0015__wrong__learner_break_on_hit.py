class Solution:
    def threeSum(self, nums: List[int]) -> List[List[int]]:
        nums.sort()
        ans = []
        for a in range(len(nums)-2):
            b = a+1
            c = len(nums)-1
            while b < c:
                t = nums[a]+nums[b]+nums[c]
                if t > 0: c -= 1
                elif t < 0: b += 1
                else:
                    if [nums[a],nums[b],nums[c]] not in ans:
                        ans.append([nums[a],nums[b],nums[c]])
                    break
        return ans
