class Solution:
    def by_sorting(self, nums):
        return sorted(nums)

    def longestConsecutive(self, nums):
        values, best = set(nums), 0
        for first in values:
            if first - 1 not in values:
                end = first
                while end in values:
                    end += 1
                best = max(best, end - first)
        return best
