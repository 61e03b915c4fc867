# Lamport's algorithm. Every node keeps a queue of
# the requests, ordered by (timestamp, id).
class Node:
    def __init__(self):
        self.clock = 0
        self.timestamp = None
        self.queue = []
        self.replied = set()

    def request(self):
        self.clock += 1
        self.timestamp = self.clock
        self.add_request(self.timestamp, me)
        broadcast("REQUEST", timestamp=self.timestamp)

    def on_request(self, sender, timestamp):
        self.clock = max(self.clock, timestamp) + 1
        self.add_request(timestamp, sender)
        send(sender, "REPLY", clock=self.clock)

    def on_reply(self, sender, clock):
        self.clock = max(self.clock, clock) + 1
        if state() == "WANTED":
            self.replied.add(sender)
            self.enter_if_first()

    def release(self):
        self.clock += 1
        self.remove_request(me)
        self.timestamp = None
        self.replied = set()
        broadcast("RELEASE", clock=self.clock)

    def on_release(self, sender, clock):
        self.clock = max(self.clock, clock) + 1
        self.remove_request(sender)
        if state() == "WANTED":
            self.enter_if_first()

    def enter_if_first(self):
        is_first = self.queue[0] == (self.timestamp, me)
        if is_first and len(self.replied) == len(others):
            enter()

    def add_request(self, timestamp, node):
        if (timestamp, node) not in self.queue:
            self.queue.append((timestamp, node))
            self.queue.sort()

    def remove_request(self, node):
        for timestamp, owner in self.queue:
            if owner == node:
                self.queue.remove((timestamp, owner))
                return
