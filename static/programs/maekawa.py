# Maekawa's algorithm, free of deadlock. A request is a
# pair (timestamp, id), and the smaller has priority.
# Each message has the timestamp of the request concerned.
class Node:
    def __init__(self):
        self.clock = 0
        self.votes = set()
        self.voted_for = None
        self.queue = set()
        self.timestamp = None
        self.failed = False
        self.inquiries = set()
        self.top_waiter = None

    # The node as a requester.
    def request(self):
        self.clock += 1
        self.timestamp = self.clock
        for voter in voting_set:
            send(voter, "REQUEST", timestamp=self.timestamp)

    def on_vote(self, sender, timestamp):
        if self.is_waiting_with(timestamp):
            self.votes.add(sender)
            self.enter_or_relinquish()

    def on_failed(self, sender, timestamp):
        if self.is_waiting_with(timestamp):
            self.failed = True
            self.enter_or_relinquish()

    def on_inquire(self, sender, timestamp):
        if self.is_waiting_with(timestamp):
            self.inquiries.add(sender)
            self.enter_or_relinquish()

    def is_waiting_with(self, timestamp):
        return state() == "WANTED" and timestamp == self.timestamp

    def enter_or_relinquish(self):
        if len(self.votes) == len(voting_set):
            self.failed = False
            self.inquiries = set()
            enter()
        elif self.failed:
            for voter in sorted(self.inquiries & self.votes):
                self.votes.remove(voter)
                self.inquiries.remove(voter)
                send(voter, "RELINQUISH", timestamp=self.timestamp)

    def release(self):
        for voter in voting_set:
            send(voter, "RELEASE", timestamp=self.timestamp)
        self.timestamp = None
        self.votes = set()

    # The node as a voter. It has one vote.
    def on_request(self, sender, timestamp):
        self.clock = max(self.clock, timestamp)
        newcomer = (timestamp, sender)
        if self.voted_for is None:
            self.vote_for(newcomer)
            return
        best = min(self.queue | {self.voted_for})
        self.queue.add(newcomer)
        if best <= newcomer:
            self.answer(newcomer, "FAILED")
            return
        if self.top_waiter is None:
            self.answer(self.voted_for, "INQUIRE")
        else:
            self.answer(self.top_waiter, "FAILED")
        self.top_waiter = newcomer

    def on_relinquish(self, sender, timestamp):
        if self.voted_for == (timestamp, sender):
            self.queue.add(self.voted_for)
            self.vote_again()

    def on_release(self, sender, timestamp):
        if self.voted_for == (timestamp, sender):
            self.vote_again()

    def vote_again(self):
        self.voted_for = None
        self.top_waiter = None
        if self.queue:
            best = min(self.queue)
            self.queue.remove(best)
            self.vote_for(best)

    def vote_for(self, request):
        self.voted_for = request
        self.answer(request, "VOTE")

    def answer(self, request, kind):
        timestamp, node = request
        send(node, kind, timestamp=timestamp)
