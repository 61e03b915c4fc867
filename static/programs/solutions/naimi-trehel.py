# Naimi-Trehel. The `last` pointers form a tree whose root
# is the latest requester. The `next` pointers form a queue.
class Node:
    def __init__(self):
        self.last = None if has_token else 1
        self.next = None

    def request(self):
        if self.last is None:
            enter()
        else:
            send(self.last, "REQUEST", requester=me)
            self.last = None

    def on_request(self, sender, requester):
        if self.last is not None:
            send(self.last, "REQUEST", requester=requester)
        elif state() == "RELEASED":
            send(requester, "TOKEN")
        else:
            self.next = requester
        self.last = requester

    def on_token(self, sender):
        enter()

    def release(self):
        if self.next is not None:
            send(self.next, "TOKEN")
            self.next = None
