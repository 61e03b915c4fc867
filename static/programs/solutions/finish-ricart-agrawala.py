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
            self.deferred.append(sender)
        elif state() == "WANTED" and mine < theirs:
            self.deferred.append(sender)
        else:
            send(sender, "REPLY")

    def on_reply(self, sender):
        self.replied.add(sender)
        if len(self.replied) == len(others):
            enter()

    def release(self):
        for node in self.deferred:
            send(node, "REPLY")
        self.timestamp = None
        self.replied = set()
        self.deferred = []
