## Posing a question

kind = { $kind ->
    [order] Order of entry
    [entry-times] Entry times
    [messages] Message count
    [client-delay] Client delay
    [sync-delay] Synchronization delay
    [balance] Final balance
    [timestamps] Timestamps
    [clocks] Clocks
    [queues] Queues
    [deferred] Deferred replies
    [holders] Holder pointers
    [rn-ln] RN and LN
    [voting-sets] Valid voting sets
    [deadlock] Deadlock
   *[decisions] You are the node
}
topic = { $algorithm } · { $kind } · level { $level }
goal-table = { $what ->
    [entry-times] At what time does each node enter the critical section?
    [timestamps] What is the timestamp of each request?
    [clocks] What is the value of each node's clock?
    [queues] Which requests are in each queue?
    [deferred] To which nodes has each node deferred its reply?
    [holders] Where does the holder pointer of each node point?
    [rn-ln] What are the arrays RN and LN?
    [voting-sets] Are these voting sets valid?
    [deadlock] Is this state a deadlock?
   *[decisions] You are { $node }. What do you do when each message arrives?
}
question-at = Answer for t = { $at }, after all the events of that time.
question-at-end = Answer for the end of the run, when every message has arrived.
question-note = { $what ->
    [client-delay] A client delay is the time from a node's request to its entry.
    [sync-delay] A synchronization delay is the time from one node's exit to the entry of the next node, if that node was already waiting.
    [entry-times] Write one number in each box. For a request that is not granted, write "none".
    [queues] List the nodes in queue order, the first node first. For an empty queue, write "none".
    [deferred] List only the nodes that still wait for that reply, in any order. If there are no such nodes, write "none".
    [holders] Write one node in each box.
    [rn-ln] Each row is one array. The token carries LN, even while it travels.
    [voting-sets] List nodes in any order. If there are no such nodes, write "none".
    [deadlock] List nodes in any order.
    [decisions] The table lists your events in the order in which they happen.
   *[other] Write one number in each box.
}
rules = Rules for this question:
rules-central = The coordinator serves REQUESTs in the order in which they arrive. A node enters when GRANT arrives, and sends RELEASE when it exits. The holder of the lock is not in the queue.
rules-token-ring = The token goes round in the order of the ids, and from the last node to the first. A node that is waiting when the token arrives enters. Any other node passes it on at once. If nobody starts in the critical section, the first holder receives the token at t = 0, and that is not a message. Count messages up to the one that is sent at the last exit.
rules-lamport = A node adds 1 to its clock when it requests and when it exits. Each message carries the sender's clock. On any message with timestamp t, a node sets clock = max(clock, t) + 1. It answers each REQUEST with a REPLY at once, and that does not move its clock again. It enters when it has a REPLY from every other node and its own request is first in its queue. A queue is in order of priority. A request stays in it until its exit or its RELEASE.
rules-lamport-paper = A node adds 1 to its clock when it requests and when it exits. Each message carries the sender's clock. On any message with timestamp t, a node sets clock = max(clock, t) + 1. It answers a REQUEST with a REPLY at once, and that does not move its clock again. It sends no REPLY if it has already sent a REQUEST or RELEASE that ranks after that request. It enters when its own request is first in its queue and every other node has sent it a message that ranks after that request. A queue is in order of priority. A request stays in it until its exit or its RELEASE.
rules-ricart-agrawala = To request, a node adds 1 to its clock and uses the result as its timestamp. A REPLY carries the sender's clock. On any message with timestamp t, a node sets clock = max(clock, t) + 1. Replying and exiting do not move its clock. It defers a reply while it is in the critical section, or while its own request has higher priority, and sends those replies when it exits. It enters when every other node has replied.
rules-ricart-agrawala-paper = A node's clock is the highest timestamp that it has seen in another node's REQUEST, or its starting value if that is higher. A request's timestamp is clock + 1, and making it does not move the clock. A REPLY carries no timestamp. A node defers a reply while it is in the critical section, or while its own request has higher priority, and sends those replies when it exits. It enters when every other node has replied.
rules-carvalho-roucairol = To request, a node adds 1 to its clock and uses the result as its timestamp. On a REQUEST with timestamp t, it sets clock = max(clock, t). A REPLY is a permission, and does not move a clock. A node enters when it holds every permission. It defers a reply while it is in the critical section, or while its own request has higher priority, and sends those replies when it exits. It keeps a permission until it sends a REPLY to that node. It sends REQUEST only to the nodes whose permission it lacks. If a waiting node gives up a permission that it held, it sends its REQUEST to that node again. At the start, a node in the critical section holds every permission, and other nodes hold none.
rules-maekawa-basic = A node sends REQUEST to its voting set, and enters when all of that set have sent VOTE. It sends RELEASE to the set when it exits. A voter has one vote. It queues other requests in the order in which they arrive, and the request that holds its vote is not in the queue. What a node sends to itself arrives at once, and is not a message.
rules-maekawa = To request, a node adds 1 to its clock and sends that timestamp to its voting set. On a REQUEST with timestamp t, a node sets clock = max(clock, t). It enters when all of its set have sent VOTE, and sends them RELEASE when it exits. A voter has one vote, and queues other requests by priority. The request that holds its vote is not in the queue. If a new request has higher priority than the holder and all that are queued, the voter sends INQUIRE to the holder, once for each vote. If it has already done so, it sends FAILED to the request that was first in its queue. Any other new request that it queues gets FAILED. A waiting node that has received any FAILED for its request answers each INQUIRE with RELINQUISH, even an earlier one. On RELINQUISH, a voter queues that request again. After RELINQUISH or RELEASE, it votes for the first in its queue. What a node sends to itself arrives at once, and is not a message.
rules-raymond = A node's holder pointer names its neighbour toward the token. The node that has the token points to itself. A node puts its own request, and each neighbour that sends REQUEST, at the end of its queue. It sends one REQUEST for its whole queue. When it has the token and is not in the critical section, it takes the first node from its queue. If that is itself, it enters. Otherwise it sends the token there, points there, and sends REQUEST after it if its queue is not empty.
rules-suzuki-kasami = RN and LN start at 0. A node without the token adds 1 to its own RN and broadcasts REQUEST. On REQUEST(n) from j, a node sets RN[j] = max(RN[j], n). If it has the idle token and RN[j] = LN[j] + 1, it sends the token to j. A waiting node enters when the token arrives. A node with the idle token enters without a message, and its RN does not change. On exit, a node sets its own LN to its own RN. Then, in the order of the ids, it appends each node that has RN = LN + 1 and is not yet in the token's queue. It takes the first node from that queue and sends it the token. If the queue is empty, it keeps the token.
rules-priority = The smaller timestamp has the higher priority. With equal timestamps, the smaller id wins.
rules-inside = The request of { $node } has timestamp 0, and it has moved no clock. Every message for that request has already arrived.
rules-instant = Handling a message takes no time, and no message is lost.
rules-voting-sets = Voting sets are valid if every two of them share a node, and each node is in its own set.
rules-deadlock = A node enters when it holds the vote of every member of its set. It keeps those votes until it exits. No message is on its way. A deadlock is a cycle of waiting nodes, in which each waits for a vote that the next one holds.
given-state = { $count ->
    [0] Nobody is in the critical section.
   *[other] In the critical section: { $held }.
} Waiting: { $waiting }.
given-vote = { $node } for { $holder }
given-votes = Votes that are given: { $votes }. Any other vote is free.
given-no-clocks = All clocks start at 0.
figure-lanes = A lane for each node, with only its requests marked
figure-sets = Which voters are in which set
figure-tree = The tree at the start
figure-request = requests
figure-set-of = Set of { $node }
question-not-for-algorithm = This algorithm has nothing of the kind that the question is about. Choose another question.
question-not-at-rest = A question about deadlock needs a moment at which some node waits and no message is on its way.
question-has-no-table = This run gives no table to fill in: it never ends, it has no such event, or the table would have more than 120 boxes.
flaw-ties = Two events reach one node at the same instant, and the answer depends on which comes first. Change a time or a latency.
key-not-for-aim = "{ $key }" has no meaning for this goal.
not-practised = There are no practice questions for "{ $word }". { $advice }
not-askable = This algorithm has no question "{ $word }". { $advice }
bad-width = The width must be a number of centimetres from { $least } to { $most }.
aim-ask = Question: { $kind }
question-moment = At time
question-end = the end
question-node = Deciding node

## Its table

sheet-heading = { $kind ->
    [entry-times] Enters at
    [timestamps] Timestamp
    [clocks] Clock
    [queues] Queue
    [deferred] Deferred
    [holders] Holder
   *[rn-ln] Array
}
column-event = Event
column-decision = What you do
row-request = { $node }, request { $number }
row-rn = RN of { $node }
row-ln = LN of the token
row-token = The token
row-disjoint = Nodes whose set shares no member with some other set
row-not-own = Nodes that are not in their own set
row-valid = Are the sets valid?
row-load = The largest number of sets that one node is in
row-waits-for = Nodes that hold a vote which { $node } needs
row-deadlock = Is there a deadlock?
row-cargo = { $name } = [{ $value }]
row-receive = { $message } arrives from { $from }{ $count ->
    [0] .
   *[other] , with { $cargo }.
}
row-you-request = You request the critical section.
row-you-request-stamped = You request the critical section, with timestamp { $stamp }.
row-you-exit = You exit the critical section.
row-your-timer = Your timer runs out.
choice-yes = Yes
choice-no = No
choice-nothing = Send nothing, and do not enter
choice-enter = Enter the critical section
choice-message = { $kind } to { $to }
choice-send = Send { $messages }{ $enters ->
    [true] , and enter
   *[false] {""}
}
blank-name = { $row }: { $column }
in-blank = Look at the box "{ $blank }". { $what }
answer-nothing = none
answer-not-choice = That is not one of the choices.
answer-too-long = The answer is longer than { $limit } characters.
boxes-right = Boxes that are right: { $right } of { $count }.
fill-table = Fill in the table

## Its solution

solution-goes-on = The run goes on in the same way.
solution-messages = Messages sent: { $count }. So far: { $total }.
solution-now = { $kind ->
    [queues] The queue of { $owner } is now: { $value }.
    [deferred] The deferred list of { $owner } is now: { $value }.
    [holders] The holder pointer of { $owner } is now { $value }.
   *[rn-ln] At { $owner }, RN[{ $of }] is now { $value }.
}
solution-token-now = { $kind ->
    [queues] The token's queue is now: { $value }.
   *[rn-ln] In the token, LN[{ $of }] is now { $value }.
}
solution-receives = { $node } receives { $message } from { $from }.
solution-exits = { $node } exits.
solution-requests = { $node } requests.
solution-clock = Its clock goes from { $before } to { $after }.
solution-kind = { $count } × { $kind }
solution-total = In all there are { $total } messages: { $kinds }.
solution-mean = The mean of these is { $mean }.
solution-waits = { $node } is waiting.
solution-cycle = These nodes wait for each other in a cycle: { $cycle }. None of them can ever enter, so this is a deadlock.
solution-no-cycle = No cycle of nodes wait for each other, so this state is not a deadlock.
solution-client-delay = { $node } requests at t = { $from } and enters at t = { $until }. Its client delay is { $delay }.
solution-sync-delay = { $leaver } exits at t = { $from }, and { $entrant } enters at t = { $until }. That synchronization delay is { $delay }.

## Why an answer is wrong. Each .summary names the slip for a teacher.

slip-other = You answered: { $given }. The right answer is: { $right }.
    .summary = Another wrong value
slip-decision = You chose "{ $given }". The algorithm does something else here.
    .summary = A wrong decision at a message
slip-waits-for = Look again at the votes that { $node } still needs.
    .summary = The wrong holders of the missing votes
slip-entry-count = There are { $count } entries in this run, and you listed { $given }.
    .summary = Too few or too many entries
slip-real-time = You ordered the nodes by the real time of their requests. The nodes cannot see real time.
    .summary = Ordered by real time
slip-larger-id = You put { $loser } before { $winner }, although { $winner } has the smaller id.
    .summary = Equal timestamps, and the larger id first
slip-order = You put { $loser } before { $winner }.
    .summary = Two nodes in the wrong order
slip-exit-time = At t = { $given }, { $node } exits. The question is about its entry.
    .summary = The time of exit in place of entry
slip-too-late = You let { $node } enter at t = { $given }, but it can enter earlier.
    .summary = An entry that is too late
slip-too-early = You let { $node } enter at t = { $given }, but it cannot enter yet.
    .summary = An entry that is too early
slip-no-receipts = You used the starting clock of { $node }. Messages have moved that clock before it requests.
    .summary = Received messages did not move the clock
slip-one-short = Your timestamp for { $node } is 1 too small. Check each place where the rules add 1.
    .summary = A timestamp that is 1 too small
slip-time-as-timestamp = You gave the real time at which { $node } requests. A timestamp comes from its logical clock.
    .summary = Real time in place of a timestamp
slip-forgot-kind = Your count is { $count } too small. { $kinds ->
    [1] That is the number of { $kind } messages.
   *[other] That is the number of messages of one kind, such as { $kind }.
} Did you leave them out?
    .summary = One kind of message left out
slip-broadcast = You counted each broadcast as one message. It counts once for each receiver.
    .summary = A broadcast counted as one message
slip-last-exit = You left out the messages that are sent at the last exit.
    .summary = The last exit's messages left out
slip-hops = You counted the messages on the way. Multiply by the time that one message takes.
    .summary = Messages counted in place of time
slip-sum = You gave the sum of the delays. Divide it by their number to get the mean.
    .summary = The sum in place of the mean
slip-earlier-value = You answered: { $given }. That is an earlier value, which changes at t = { $at }. The right answer is: { $right }.
    .summary = The value of an earlier moment
slip-later-value = You answered: { $given }. That value comes only later, at t = { $at }. The right answer is: { $right }.
    .summary = The value of a later moment
slip-queue-order = You have the right nodes, but their order is: { $right }.
    .summary = The right nodes in the wrong order
reason-not-requesting = At t = { $at }, { $node } has no open request.
reason-still-waits = At t = { $at }, { $node } is still waiting.
reason-enters = { $node } enters at t = { $at }.
reason-tie = { $winner } and { $loser } both have timestamp { $stamp }, so the smaller id wins.
reason-timestamps = { $winner } has timestamp { $first }, and { $loser } has { $second }. The smaller timestamp wins.
reason-unchanged = No event has changed this value since the start.
reason-requests-later = { $node } does not request until t = { $at }.
reason-message = { $message } from { $from }
reason-on-the-way = At t = { $at }, these have not yet reached { $node }: { $messages }.
slip-place = Look at the box "{ $blank }".
answer-ambiguous = That could be two nodes, or one request with its timestamp. Write the names of the nodes, such as P1.
reason-at = At t = { $at }:

## The Practice page

practice = Practice
practice-kind = Question
practice-level = Level
check-answer = Check my answer
show-solution = Show the solution
new-question = New question
next-level = Go to the next level
practice-wrong = ✗ That is not right.
practice-gave-up = Here is the solution. This question does not count as right.
practice-streak = Right answers in a row at this level: { $count }. With { $needed }, you have mastered it.
practice-mastered = You have mastered this level.
the-run = The run
solution-hint = Press a step to see it in the run.
progress-with = Your progress: { $algorithm }
progress-dots = A filled dot is a level that you have mastered. Progress is kept only in this browser.
next-question = Next question
level-1 = 1: easy
level-2 = 2: medium
level-3 = 3: hard
mastered-levels = Mastered: { $count } of { $levels } levels
choose-one = Choose…

## Figures for paper

export-width = Width in cm
export-any-width = any
export-first = From event
export-last = To event
export-mono = Black and white
