class Solution:
    def mergeTwoLists(self, a, b):
        tail = dummy = ListNode(-1)
        while a and b:
            if b.val < a.val:
                a, b = b, a
            tail.next = ListNode(a.val)
            tail, a = tail.next, a.next
        tail.next = a or b
        return dummy.next
