class Node:
    def __init__(self, x: int, next: 'Node' = None, random: 'Node' = None):
        self.val = int(x)
        self.next = next
        self.random = random

class Solution:
    def __init__(self):
        self.seen = {}

    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        if head is None:
            return None
        if head not in self.seen:
            self.seen[head] = node = Node(x=head.val)
            node.next = self.copyRandomList(head.next)
            node.random = self.copyRandomList(head.random)
        return self.seen[head]
