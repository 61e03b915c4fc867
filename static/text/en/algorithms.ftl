## Algorithms: name, idea, invariant, and the textbook's delays in units of one message's latency

none = No lock
    .idea = Nodes enter the critical section at any time, so deposits can be lost.
    .invariant = Nothing stops a second node from entering.
    .client-delay = 0 always
    .sync-delay = no node ever waits
central = Coordinator
    .idea = A coordinator grants the lock in the order that requests arrive.
    .invariant = At most one grant exists at a time.
    .client-delay = 2 hops without contention
    .sync-delay = 2 hops, via the coordinator
token-ring = Token ring
    .idea = One token travels around the ring. Only its holder may enter the critical section.
    .invariant = There is exactly one token.
    .client-delay = 0 to N hops without contention
    .sync-delay = 1 to N−1 hops
lamport = Lamport
    .idea = Every node keeps its own copy of the request queue, ordered by timestamp.
    .invariant = The node in the critical section has a smaller (timestamp, id) than every other requester.
    .client-delay = 2 hops without contention
    .sync-delay = 1 hop with one waiter
ricart-agrawala = Ricart-Agrawala
    .idea = A node needs a reply from all others. A node that is HELD, or has higher priority, defers its reply.
    .invariant = The node in the critical section has a smaller (timestamp, id) than every other requester.
    .client-delay = 2 hops without contention
    .sync-delay = 1 hop with one waiter
lamport-paper = Lamport (1978)
    .idea = Lamport's own rule: any message that comes after my request counts as its sender's reply. So some replies are not sent.
    .invariant = { lamport.invariant }
    .client-delay = { lamport.client-delay }
    .sync-delay = { lamport.sync-delay }
ricart-agrawala-paper = Ricart-Agrawala (1981)
    .idea = The original rules: clock is the largest timestamp in any REQUEST received. A REPLY carries no timestamp.
    .invariant = { ricart-agrawala.invariant }
    .client-delay = { ricart-agrawala.client-delay }
    .sync-delay = { ricart-agrawala.sync-delay }
carvalho-roucairol = Carvalho-Roucairol
    .idea = As in Ricart-Agrawala, but a node keeps each permission until the giver requests it back.
    .invariant = Of any two nodes, at most one holds the other's permission.
    .client-delay = 0 or 2 hops without contention
    .sync-delay = 1 hop with one waiter
maekawa-basic = Maekawa (can deadlock)
    .idea = A node needs every vote of its voting set. Any two sets share a voter, and each voter has one vote.
    .invariant = No vote is counted by two nodes at once.
    .client-delay = 2 hops without contention
    .sync-delay = 2 hops via a third voter, else 1
maekawa = Maekawa (deadlock-free)
    .idea = A node needs every vote of its voting set. A voter may request its vote back for a request of higher priority.
    .invariant = No vote is counted by two nodes at once.
    .client-delay = 2 hops without contention
    .sync-delay = 2 hops via a third voter, else 1
raymond = Raymond's tree
    .idea = Every edge of a tree points toward the token. Requests follow the arrows. The token reverses each arrow that it crosses.
    .invariant = There is exactly one token.
    .client-delay = 2d hops alone, at distance d
    .sync-delay = d hops, at distance d
suzuki-kasami = Suzuki-Kasami
    .idea = A node broadcasts a numbered request. The token records which requests have been served.
    .invariant = There is exactly one token.
    .client-delay = 2 hops alone; 0 for the holder
    .sync-delay = 1 hop with one waiter

## Messages per entry, by formula

none-cost = 0 always
central-cost = 3 for every entry
central-cost-shared = 3; 0 for the coordinator itself
ring-cost = 1 if all request; N = { $n } per round
lamport-cost = 3(N−1) = { $cost } for every entry
lamport-paper-cost = 3(N−1) = { $cost } at most
ra-cost = 2(N−1) = { $cost } for every entry
cr-cost = 2(N−1) = { $cost } at most; 0 to enter again
votes-cost = 3(K−1) = { $cost } without contention
votes-cost-uneven = 3 per other voter = { $range } without contention
raymond-cost = 2d alone, at distance d
sk-cost = N = { $cost }; 0 for the idle holder

## The invariants' present values

evidence-inside = In the critical section: { $count }.
evidence-grants = Grants in transit, in use or being returned: { $count }.
evidence-stamps = In the critical section: { $inside }. Smallest waiting: { $smallest }.
evidence-permissions = Permissions held: { $count }, among { $pairs } { $pairs ->
    [one] pair
   *[other] pairs
} of nodes.
evidence-permission-twice = { $a } and { $b } each hold the other's permission.
evidence-votes = Votes given: { $given } of { $voters }.
evidence-vote-twice = The vote of { $node } is counted by { $nodes }.
evidence-token-held = { $node } holds the token.
evidence-token-travelling = The token is on its way from { $from } to { $to }.
evidence-tokens = Tokens now: { $count }.

## Why a node is waiting

wait-travelling = The { $kind } from { $from } is still on its way to { $to }.
wait-in-vain = It needs a { $kind } from { $node }. No such message is on its way, and { $node } has no record that it must send one.
wait-coordinator = { $node } has granted the lock to { $holder }. The waiting node is number { $place } in the queue.
wait-deferred-inside = { $node } is in the critical section, and defers its REPLY until it exits.
wait-deferred-priority = { $node } has deferred its REPLY: its request { $theirs } has higher priority than { $mine }.
wait-deferred-wrongly = { $node } has deferred its REPLY, although its request { $theirs } has lower priority than { $mine }.
wait-queued-behind = In its queue, { $theirs } is before { $mine }. That request stays there until a RELEASE arrives from { $node }.
wait-vote = It needs the vote of { $node }, which has voted for { $holder }.
wait-token-inside = { $node } has the token and is in the critical section.
wait-token-idle = { $node } has the token and is not using it.
wait-token-lost = The token is lost: no node has it and no message carries it.
wait-path = Its request is queued along { $path }.
wait-heard = { $node } has received this request.
wait-unheard = { $node } has no request from { $j }, and none is on its way.
wait-looks-served = Its request has number { $number }, but the token records that request { $ln } has already been served.
wait-timer = It is waiting for its timer to run out.
wait-not-let-in = The algorithm has not allowed it to enter yet.
wait-crashed = { $node } has crashed.
wait-paused = { $node } is paused.
wait-cut = The network partition blocks the message.
verbatim = { $text }
    .code = { $text }
no-formula = no formula
