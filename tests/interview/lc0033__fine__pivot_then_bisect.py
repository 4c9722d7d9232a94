class Solution:
    def search(self, nums, target):
        pivot = 0
        high = len(nums) - 1
        while pivot < high:
            middle = (pivot + high) // 2
            if nums[middle] > nums[high]:
                pivot = middle + 1
            else:
                high = middle
        for low, high in (0, pivot), (pivot, len(nums)):
            at = bisect_left(nums, target, low, high)
            if at < high and nums[at] == target:
                return at
        return -1
