class Solution:
    def copyRandomList(self, head: 'Optional[Node]') -> 'Optional[Node]':
        cur = head
        while cur:
            cur.next = Node(cur.val, cur.next)
            cur = cur.next.next
        dummy = tail = Node(0)
        cur = head
        while cur:
            tail.next = tail = cur.next
            if cur.random:
                tail.random = cur.random.next
            cur.next = cur = tail.next
        return dummy.next
