# Raymond's algorithm. The nodes form a tree, and each
# node's `holder` points toward the token.
class Node:
    def __init__(self):
        self.holder = me if has_token else parent
        self.queue = []
        self.asked = False

    def request(self):
        self.queue.append(me)
        self.go_on()

    def on_request(self, sender):
        self.queue.append(sender)
        self.go_on()

    def on_token(self, sender):
        self.holder = me
        self.go_on()

    def release(self):
        self.go_on()

    def go_on(self):
        # With an idle token, serve the head of the queue.
        if self.queue and self.holder == me and state() != "HELD":
            self.holder = self.queue.pop(0)
            self.asked = False
            if self.holder == me:
                enter()
            else:
                send(self.holder, "TOKEN")
        # Without the token, request it once for the queue.
        if self.queue and self.holder not in (me, None):
            if not self.asked:
                self.asked = True
                send(self.holder, "REQUEST")
