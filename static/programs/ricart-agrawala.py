# Ricart-Agrawala. A node needs a reply from all others.
# The smaller (timestamp, id) has the higher priority.
class Node:
    def __init__(self):
        self.clock = 0
        self.timestamp = None
        self.replied = set()
        self.deferred = []

    def request(self):
        self.clock += 1
        self.timestamp = self.clock
        broadcast("REQUEST", timestamp=self.timestamp)

    def on_request(self, sender, timestamp):
        self.clock = max(self.clock, timestamp) + 1
        mine = (self.timestamp, me)
        theirs = (timestamp, sender)
        if state() == "HELD":
            self.deferred.append(theirs)
        elif state() == "WANTED" and mine < theirs:
            self.deferred.append(theirs)
        else:
            self.reply(timestamp, sender)

    def on_reply(self, sender, clock, answers):
        self.clock = max(self.clock, clock) + 1
        # A reply to an earlier request does not count.
        if state() == "WANTED" and answers == self.timestamp:
            self.replied.add(sender)
            if len(self.replied) == len(others):
                enter()

    def release(self):
        for timestamp, node in self.deferred:
            self.reply(timestamp, node)
        self.timestamp = None
        self.replied = set()
        self.deferred = []

    def reply(self, timestamp, node):
        send(node, "REPLY", clock=self.clock, answers=timestamp)
