class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        if head.next == None:
            return None
        cnt = 0
        t = head
        while t:
            cnt += 1
            t = t.next
        t = head
        for i in range(cnt - n - 1):
            t = t.next
        t.next = t.next.next
        return head
