# Every node collects its votes one at a time, in order
# of id. So a node that waits for a voter holds only the
# votes of smaller ids, and no cycle can form.
class Node:
    def __init__(self):
        self.votes = 0
        self.voted_for = None
        self.queue = []

    # The node as a requester.
    def request(self):
        self.request_next_vote()

    def on_vote(self, sender):
        self.votes += 1
        if self.votes == len(voting_set):
            enter()
        else:
            self.request_next_vote()

    def request_next_vote(self):
        send(sorted(voting_set)[self.votes], "REQUEST")

    def release(self):
        self.votes = 0
        for voter in voting_set:
            send(voter, "RELEASE")

    # The node as a voter. It has one vote.
    def on_request(self, sender):
        if self.voted_for is None:
            self.vote_for(sender)
        else:
            self.queue.append(sender)

    def on_release(self, sender):
        if self.voted_for == sender:
            self.voted_for = None
            if self.queue:
                self.vote_for(self.queue.pop(0))

    def vote_for(self, node):
        self.voted_for = node
        send(node, "VOTE")
