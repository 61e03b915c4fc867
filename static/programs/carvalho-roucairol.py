# Carvalho-Roucairol. A node keeps each permission
# until the giver requests it back.
class Node:
    def __init__(self):
        self.clock = 0
        self.timestamp = None
        self.permissions = set()
        self.deferred = []

    def request(self):
        self.clock += 1
        self.timestamp = self.clock
        for node in others:
            if node not in self.permissions:
                self.ask(node)
        self.enter_if_permitted()

    def on_request(self, sender, timestamp):
        self.clock = max(self.clock, timestamp)
        if state() == "HELD":
            self.deferred.append(sender)
        elif state() == "RELEASED":
            self.give_permission(sender)
        elif (self.timestamp, me) < (timestamp, sender):
            self.deferred.append(sender)
        else:
            had_it = sender in self.permissions
            self.give_permission(sender)
            if had_it:
                self.ask(sender)

    def on_reply(self, sender):
        if state() == "WANTED":
            self.permissions.add(sender)
            self.enter_if_permitted()

    def release(self):
        for node in self.deferred:
            self.give_permission(node)
        self.timestamp = None
        self.deferred = []

    def ask(self, node):
        send(node, "REQUEST", timestamp=self.timestamp)

    def give_permission(self, node):
        self.permissions.discard(node)
        send(node, "REPLY")

    def enter_if_permitted(self):
        if len(self.permissions) == len(others):
            enter()
