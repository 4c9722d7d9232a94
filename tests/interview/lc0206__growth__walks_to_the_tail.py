class Solution:
    def reverseList(self, head):
        if not head or not head.next:
            return head
        first = tail = self.reverseList(head.next)
        while tail.next:
            tail = tail.next
        tail.next, head.next = head, None
        return first
