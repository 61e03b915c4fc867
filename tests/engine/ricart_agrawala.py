class Node:
    def __init__(self):
        self.clock = 0
        self.stamp = None
        self.replies = set()
        self.deferred = []

    def request(self):
        self.clock += 1
        self.stamp = self.clock
        broadcast("REQUEST", stamp=self.stamp)

    def on_request(self, sender, stamp):
        self.clock = max(self.clock, stamp) + 1
        if state() == "HELD" or state() == "WANTED" and (self.stamp, me) < (stamp, sender):
            self.deferred.append(sender)
        else:
            send(sender, "REPLY", clock=self.clock)

    def on_reply(self, sender, clock):
        self.clock = max(self.clock, clock) + 1
        self.replies.add(sender)
        if len(self.replies) == len(others):
            enter()

    def release(self):
        for node in self.deferred:
            send(node, "REPLY", clock=self.clock)
        self.stamp, self.replies, self.deferred = None, set(), []
