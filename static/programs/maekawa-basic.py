# Maekawa's idea, which can deadlock. A node needs the
# vote of every member of its voting set.
class Node:
    def __init__(self):
        self.votes = set()
        self.voted_for = None
        self.queue = []

    # The node as a requester.
    def request(self):
        for voter in voting_set:
            send(voter, "REQUEST")

    def on_vote(self, sender):
        if state() == "WANTED":
            self.votes.add(sender)
            if len(self.votes) == len(voting_set):
                enter()

    def release(self):
        self.votes = set()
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
