# Every node runs its own copy of this class.
class Node:
    def __init__(self):
        # Give the node its variables here.
        pass

    def request(self):
        # Enter was pressed. Call enter() when it is safe.
        broadcast("REQUEST")

    def on_request(self, sender):
        # A REQUEST has arrived from the node `sender`.
        pass

    def release(self):
        # The node has left the critical section.
        pass
