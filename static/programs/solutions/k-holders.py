# A coordinator that admits up to `capacity` holders.
class Node:
    def __init__(self):
        if me == coordinator:
            self.holders = set()
            self.queue = []

    def request(self):
        send(coordinator, "REQUEST")

    def on_grant(self, sender):
        enter()

    def release(self):
        send(coordinator, "RELEASE")

    # Only the coordinator receives the next two.
    def on_request(self, sender):
        self.queue.append(sender)
        self.grant_if_free()

    def on_release(self, sender):
        self.holders.remove(sender)
        self.grant_if_free()

    def grant_if_free(self):
        if self.queue and len(self.holders) < capacity:
            node = self.queue.pop(0)
            self.holders.add(node)
            send(node, "GRANT")
