# Suzuki-Kasami. RN has each node's latest request number.
# The token carries LN, the latest number that was served,
# and a queue. A node without the token has LN = None.
class Node:
    def __init__(self):
        self.RN = {node: 0 for node in nodes}
        self.LN = dict(self.RN) if has_token else None
        self.queue = []

    def request(self):
        if self.LN is not None:
            enter()
        else:
            self.RN[me] += 1
            broadcast("REQUEST", number=self.RN[me])

    def on_request(self, sender, number):
        self.RN[sender] = max(self.RN[sender], number)
        if self.LN is not None and state() != "HELD":
            if self.is_unserved(sender):
                self.pass_token(sender)

    def on_token(self, sender, LN, queue):
        self.LN = LN
        self.queue = queue
        if state() == "WANTED":
            enter()

    def release(self):
        self.LN[me] = self.RN[me]
        for node in others:
            if self.is_unserved(node) and node not in self.queue:
                self.queue.append(node)
        if self.queue:
            self.pass_token(self.queue.pop(0))

    def is_unserved(self, node):
        return self.RN[node] == self.LN[node] + 1

    def pass_token(self, node):
        send(node, "TOKEN", LN=self.LN, queue=self.queue)
        self.LN = None
        self.queue = []
