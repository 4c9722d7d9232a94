class MedianFinder:
    def __init__(self):
        self.a = []
    def addNum(self, num):
        insort(self.a, num)
        if len(self.a) > 20000:
            self.a.pop()
            self.a.pop(0)
    def findMedian(self):
        n = len(self.a)
        return (self.a[n // 2] + self.a[(n - 1) // 2]) / 2
