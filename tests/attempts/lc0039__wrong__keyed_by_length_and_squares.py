class Solution:
    def combinationSum(self, candidates, target):
        found = {}

        def search(start, left, chosen):
            if left == 0:
                found[len(chosen), sum(value * value for value in chosen)] = chosen
            for at in range(start, len(candidates)):
                if candidates[at] <= left:
                    search(at, left - candidates[at], chosen + [candidates[at]])

        search(0, target, [])
        return list(found.values())
