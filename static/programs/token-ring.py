# The token ring. One token goes from node to node,
# and only its holder may enter.
class Node:
    def start(self):
        # The first holder acts as soon as the run begins.
        if has_token:
            set_timer("begin", 0)

    def timeout(self, name):
        self.on_token(me)

    def request(self):
        # There is nothing to send. The token will come.
        pass

    def on_token(self, sender):
        if state() == "WANTED":
            enter()
        else:
            self.pass_token()

    def release(self):
        self.pass_token()

    def pass_token(self):
        successor = me % len(nodes) + 1
        send(successor, "TOKEN")
