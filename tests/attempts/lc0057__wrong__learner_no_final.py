class Solution:
    def insert(self, intervals: List[List[int]], newInterval: List[int]) -> List[List[int]]:
        if not intervals:
            return [newInterval]
        res = []
        for i, cur in enumerate(intervals):
            if cur[1] < newInterval[0]:
                res.append(cur)
            elif cur[0] > newInterval[1]:
                res.append(newInterval)
                return res + intervals[i:]
            else:
                newInterval = [min(cur[0], newInterval[0]), max(cur[1], newInterval[1])]
        return res
