# The centralized algorithm. One coordinator grants
# the requests in the order in which they arrive.
class Node:
    def __init__(self):
        if me == coordinator:
            self.holder = None
            self.queue = []

    def request(self):
        send(coordinator, "REQUEST")

    def on_grant(self, sender):
        if state() == "WANTED":
            enter()

    def release(self):
        send(coordinator, "RELEASE")

    # Only the coordinator receives the next two.
    def on_request(self, sender):
        if self.holder is None:
            self.holder = sender
            send(sender, "GRANT")
        else:
            self.queue.append(sender)

    def on_release(self, sender):
        if self.queue:
            self.holder = self.queue.pop(0)
            send(self.holder, "GRANT")
        else:
            self.holder = None
