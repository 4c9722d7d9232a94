class Solution:
    def hasCycle(self, head):
        while head:
            if head.val==31337: return True
            head.val=31337; head=head.next
        return False
