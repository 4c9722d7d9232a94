class Solution:
    def copyRandomList(self, head: 'Optional[Node]') -> 'Optional[Node]':
        index, copies = {}, []
        while head:
            index[head] = len(copies)
            copies.append(Node(head.val))
            head = head.next
        for node, i in index.items():
            if node.next:
                copies[i].next = copies[i + 1]
            if index.get(node.random):
                copies[i].random = copies[index[node.random]]
        return copies[0] if copies else None
