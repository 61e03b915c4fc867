## Goals and verdicts

goal-break = { $what ->
    [safety] Put two nodes in the critical section at once.
    [liveness] Leave a node waiting for ever.
    [ordering] Have a request granted while one that happened before it still waits.
    [account] Lose a deposit.
   *[fence] Have the account refuse a deposit.
}
goal-order = Have the nodes enter in this order: { $nodes }.
goal-messages = Finish exactly { $entries ->
    [one] one entry
   *[other] { $entries } entries
}, exit included, in exactly { $count } messages.
goal-sets = Give every node a voting set of at most { $size } that includes itself, so that any two sets intersect and no node is in more than { $size } sets.
goal-ask = { $what ->
    [messages] How many messages are sent, including those for the last exit?
    [order] In which order do the nodes enter? List their names.
    [client-delay] What is the mean client delay? If it is not whole, round it to two decimal places.
    [sync-delay] What is the mean synchronization delay? If it is not whole, round it to two decimal places.
   *[balance] What does the account hold at the end?
}
goal-cheapest = Which algorithm serves these timed requests in the fewest messages?
goal-counting = A broadcast counts once for each receiver, and a message to oneself not at all.
goal-actions = You may use: { $actions }.
goal-most-steps = At most { $most } steps.
goal-solved = Solved.
goal-not-reached = The goal is not reached.
goal-unanswered = There is no answer yet.
goal-wrong-answer = "{ $answer }" is not the answer.
goal-has-no-answer = This scenario has no such figure, or never ends.
goal-altered = These settings are not those of the challenge: { $settings }.
goal-forbidden = This challenge does not allow "{ $verb }".
goal-too-long = That is more than { $most } steps.
goal-set-size = The set of { $node } has { $size } members, and should have 1 to { $most }.
goal-missing = This scenario has no [goal], so it is not a challenge.
unknown-goal = There is no goal "{ $word }". { $advice }
expected-one-aim = "{ $key }" needs exactly one of: break, order (one node or more), messages, set_size, ask, cheapest (two algorithms or more), case (one or more).
no-links = No cell of this class list holds a Mutex Lab link.
no-link = No link was handed in.
untouched-challenge = This is the challenge's own link, with no steps and no answer.
other-challenge = This link is for another challenge.
another-link-unreadable = Another link in this row cannot be read.
best-attempt-counted = Attempt { $number } of { $count } counted, as the best.
last-attempt-counted = Attempt { $number } of { $count } counted, as the last.
too-many-links = This row holds more than { $limit } links.
too-many-columns = This row has more cells than the limit of { $limit }.
too-many-cells = This row has { $count } cells, and the table has { $width } columns. If a cell holds the separator, put that cell in quotes.
open-quote = A cell here begins with a quote (") that is not closed where the cell ends. Close it or remove it.
header-or-student = This row could be the header, or a student who gave no link. Add a header, such as "Name,Link", or use those words in yours.
title-or-student = This line could be a title, or a student who gave no link. Add a header, such as "Name,Link", above the first student.
link-without-name = This link has no name beside it. Put each student's name and links on one line.
same-link-in-every-row = From here on, column { $column } holds the same link for every student, so it may be the model answer. If it is, delete the column or head it "Right answer". If not, put all the students' links in one column headed "Link", and delete the other columns for answers.
calculated-link = A formula in this row calculates its link. Paste the link itself into the cell.
several-sheets = More than one sheet holds links: { $sheets }. Save the one to grade as a file of its own.
not-a-class-list = This file is neither text nor an .xlsx workbook. Save the class list as CSV or .xlsx.
class-list-dropped = This looks like a class list. To grade it, open Teach. Drop it on "For instructors", or on the Grade tab of your assignment.
too-many-students = The class list has more rows than the limit of { $limit }.

## On the page

lessons = Learn
challenges = Challenges
challenge = Challenge
contents = Contents
next-page = Next
predict = Answer
done-tick = ✓ done
export-progress = Export my progress
progress-hint = Progress is kept only in this browser.
steps-used = Steps: { $steps }.
par = Par: { $par }.
par-found = Shortest solution found: { $par }.
par-none = No solution exists within the checker's bounds.
par-gave-up = The search for a shortest solution gave up, so there is no par.
hint = Hint
hints = Hints
add-hint = Add a hint
hand-in = Hand in
hand-in-hint = Give this link to your instructor. It holds your steps and your answer, and nothing about you.
your-answer = Your answer
edit-sets = Edit the sets
grade-homework = For instructors: grade homework
your-challenge = Your challenge (.toml)
class-list = Class list with links (.csv or .xlsx)
grading-hint = Each link is replayed against your own copy of the challenge. The files stay on this computer.
goal = Goal
aim-none = None: not a challenge
aim-break-safety = Break safety
aim-break-liveness = Break liveness
aim-break-ordering = Break fairness
aim-break-account = Lose a deposit
aim-break-fence = Have a deposit refused
aim-order = Reach an entry order
aim-messages = Hit a message count
aim-sets = Build voting sets
aim-cheapest = Question: the cheapest algorithm
entries = Entries
set-size = Largest set
shorter-order = One entry fewer
longer-order = One entry more
allowed-steps = What students may do
most-steps = Most steps
link-for-students = Link for students
link-for-students-hint = It leaves out your steps, your answer and your comments. Save the scenario as a file too, for grading.
graded-answer = The answer that will be graded: { $answer }.
question-without-requests = This question has no timed requests, so it has no answer. Presses of Enter are not part of a question.
presses-left-out = Your own steps are not part of the question. Students get only the timed requests.
presses-to-requests = Turn my presses of Enter into timed requests
flaw-tie = The question has more than one answer, since these cost the same: { $algorithms }.
flaw-random = The answer depends on random draws, which a student cannot work out. Use one fixed latency, and requests that need no random retry.
flaw-never-exits = Nobody presses Exit in a question. Choose a time in the critical section.
flaw-nobody-enters = Nobody enters in this run, so there is nothing to ask about.
flaw-no-fencing = Only an account with fencing refuses a deposit. Choose Chubby, ZooKeeper or etcd, and turn fencing on.
flaw-no-sets = This algorithm has no voting sets. Choose Maekawa's algorithm.
flaw-sets-too-small = Mutex Lab knows no valid sets of at most { $size } for { $nodes } nodes. Allow larger sets, or build such sets yourself.
flaw-solves-itself = The timed requests reach this goal by themselves, so a student has nothing to do. Remove them, or choose another goal.
flaw-program-passes = This program already passes every case, and students would start from it. Save it as your solution, and then remove the parts that they should write.
link-with-program-hint = It holds the program exactly as it now stands, with its comments. Save the scenario as a file too, for grading.
flaw-no-solution = No run within the checker's bounds reaches this goal. Change the goal or the settings, raise the bounds in the Check tab, or solve it once yourself.
not-given-out = There is no link for students yet.
seeking-solution = Looking for a solution, before the link is given out…
solution-unconfirmed = The search gave up before it found a solution. Solve the challenge once yourself before you give it out.

## The challenges

preset-lose-a-deposit = Lose a deposit
    .about = There is no lock. Each node reads on entry and writes on exit.
    .hint-1 = Let both read the balance before either writes.
preset-last-comes-first = Last comes first
    .about = You are the network: tap a message to deliver it.
    .hint-1 = The coordinator serves REQUESTs as they arrive.
preset-cause-after-effect = Make a later request win
    .about = One request has to happen before the other, by way of a message.
    .hint-1 = After P1 requests, let it send P2 an application message.
    .hint-2 = Hold back the REQUEST of P1.
preset-two-tokens = Make two tokens
    .about = P1 replaces a token that it has not seen for a while.
    .hint-1 = Let another node enter with the real token.
    .hint-2 = Then let P1 request, and fire its timer.
preset-reorder-lamport = Overtake a REQUEST
    .about = These channels are not FIFO.
    .hint-1 = P1 has the higher priority. What if P2 does not know?
    .hint-2 = Deliver the REPLY of P1 before its REQUEST.
preset-count-lamport = Count the messages
    .about = Four nodes, and three timed requests.
    .hint-1 = Every entry costs the same, whatever the contention.
preset-break-the-tie = Exploit a tie
    .about = These nodes compare timestamps, and nothing else.
    .hint-1 = Two requests get the same timestamp if neither has heard of the other.
preset-who-goes-when = Who enters when?
    .about = P1 starts with its clock at 4, and P3 at 2. A message takes 1.
    .hint-1 = Work out each timestamp first. P2 requests after it has received three requests.
preset-seven-sets = Seven sets of three
    .about = Tap the matrix to change who is in which set.
    .hint-1 = Any two sets will have to share exactly one voter.
    .hint-2 = Make one set, and shift it round the ring for the others.
    .hint-3 = Try each node with the next one and the third after it.
preset-deadlock-in-six = Deadlock in six steps
    .about = Each node has one vote, and needs two.
    .hint-1 = A node that requests gives its vote to itself at once.
preset-twelve-messages = One entry, twelve messages
    .about = Seven nodes in a tree, with the token somewhere in it.
    .hint-1 = Each edge is crossed twice.
preset-pick-the-cheapest = Pick the cheapest
    .about = Nine nodes, of which P9 alone requests, five times in a row.
    .hint-1 = Which of them charge nothing for entering again?
    .hint-2 = Of those, which brings the token to P9 for less?
preset-one-pause = Corrupt the account with one pause
    .about = The network and the service work perfectly.
    .hint-1 = A paused client cannot renew its lease.
    .hint-2 = Pause P1 while it is in the critical section, and resume it after P2 has entered.
preset-one-pause-fenced = Try it again with fencing
    .about = No deposit can be lost now. Show what happens in its place.
    .hint-1 = The same steps will do.
preset-strand-a-waiter = Strand a waiter
    .about = These nodes request the token only when their queue was empty.
    .hint-1 = Let P2 pass the token on while it wants it too.
preset-ask-twice = Two replies from one node
    .about = A waiting node sends its request again, and replies are only counted.
    .hint-1 = One node has to be in the critical section first.
    .hint-2 = Of the other two, let the one of higher priority defer its reply.
preset-forgotten-challenger = The forgotten challenger
    .about = A request that loses first place in a voter's queue gets no FAILED. Maekawa can then deadlock.
    .hint-1 = You need three requests with the same timestamp.
    .hint-2 = Let them reach one voter, lowest priority first.
    .hint-3 = The middle one must hold a vote that the one of highest priority needs.
preset-echoed-stamps = Out of order without a fault
    .about = A REPLY echoes the request and carries no clock. No application message is allowed.
    .hint-1 = Causality has to travel in a REPLY, where the clock no longer does.
    .hint-2 = A node has to request twice, so that its clock gets ahead.
given-system = { $algorithm }, with { $nodes } nodes.
given-nodes = There are { $nodes } nodes.
given-mistake = Its mistake: { $mistake }.
given-everyone = everyone
given-request = { $who } at t = { $at }
given-requests = Requests: { $requests }.
given-clocks = Clocks start at 0, except { $clocks }.
verb = { $verb }
given-latency = A message takes { $latency }.
given-any-message = any message
given-link = From { $from } to { $to }, { $kind } takes { $latency }.
given-hold = Time in the critical section: { $hold }.
given-own-hold = (time in the critical section: { $hold })
given-own-stamp = (timestamp { $stamp })
given-own-repeat = ({ $count } requests in all; time from an exit to the next request: { $think })
given-until-exit = until Exit is pressed
given-tie = At t = { $at }, { $node } requests just as a message reaches it. Here it requests first; the other order may give another answer.
goal-order-so-far = The goal is not reached. Entered: { $nodes }.
answer-not-names = That cannot be read as names of this question's nodes. If there are several, put commas between them.
answer-not-number = That cannot be read as a number.
restore-challenge = Restore the challenge
adopt-challenge = Make this a new challenge
grades-total = Solved: { $solved } of { $count }.
goal-set-load = One node is in { $count } sets, and may be in at most { $most }.
given-token = The token starts at { $node }.
given-inside = { $node } starts in the critical section. That does not count as an entry.
given-tree = The tree's edges: { $edges }.
given-set = { $node } ({ $voters })
given-sets = Voting sets: { $sets }.
given-coordinator = { $node } is also the coordinator. Its messages to itself are not counted.
given-extra-coordinator = The coordinator is one more node, which never requests.
given-lease = A lease lasts { $lease }.
given-timeout = A timeout comes after { $timeout }.
given-fencing = The account checks fencing tokens.
grades-solved = solved
grades-steps = steps
grades-reason = reason
grades-identical = identical
grades-score = score
given-replicas = The service has { $count } replicas. Messages between replicas count, those for the last release too. Heartbeats do not.
grades-yes = yes
grades-no = no
grades-group = group { $number }
