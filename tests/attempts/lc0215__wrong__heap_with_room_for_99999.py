class Solution:
    def findKthLargest(self, nums, k: int) -> int:
        return heapq.nlargest(min(k, 99_999), nums)[-1]
