class Solution:
    def removeNthFromEnd(self, head, n):
        length, node = 0, head
        while node:
            length, node = length + 1, node.next
        node = dummy = ListNode(0, head)
        for _ in range(length - n):
            node = node.next
        node.next = node.next.next
        return dummy.next
