class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        arr = sorted(nums)
        a, b = 0, len(arr)-1
        while a < b:
            tot = arr[a]+arr[b]
            if tot == target:
                return [nums.index(arr[a]), nums.index(arr[b])]
            elif tot > target:
                b -= 1
            else:
                a += 1
