## Programs in Python

python = Your own, in Python
    .idea = Every node runs its own copy of the program. Press Enter on a node to call its request method.
    .invariant = The critical section holds only nodes that may be there together.
    .client-delay = no formula
    .sync-delay = no formula
    .caveat = A lease can end while its holder is still in the critical section.

## A step

python-starts = { $me } runs **{ $method }**.
python-requests = { $me } requests the critical section, and runs **request**.
python-releases = { $me } exits the critical section, and runs **release**.
python-receives = { $me } receives { $message } from { $j }, and runs **{ $method }**.
python-times-out = The timer "{ $name }" of { $me } fires, and { $me } runs **timeout**.
python-changes = It sets { $changes }.
python-sends = It sends **{ $message }** to { $j }.
python-sends-more = It sends { $count } more.
python-enters = **{ $me } enters** the critical section.
python-sets-timer = It sets the timer "{ $name }" to fire after { $after }.
python-cancels-timer = It cancels the timer "{ $name }".
python-prints = { $me } prints "{ $words }".
python-waits = Its program has not called enter() yet.

## A program that does not compile

at-program-line = This is line { $line } of the program. { $what }
code-without-python = The key "code" needs algorithm = "python".
python-not-here = The Python interpreter has not been downloaded yet.
python-too-long = A program may have up to { $limit } kB.
python-too-many-nodes = A program can run on up to { $limit } nodes.
python-too-many-kinds = A program may have up to { $limit } methods whose names start with on_.
python-app = APP is the application's own message. Give this kind of message another name.
python-syntax = Python cannot read this: { $detail }.
python-lookalike = Python cannot read { $found }. Type punctuation in its plain English form, not curly or full-width.
python-unclosed = A bracket opens in this line and is never closed.
python-not-called = { $name } is a function, so it needs brackets. Write { $name }().
python-no-such-word = { $name }() never returns that word. It returns one of these: { $words }.
python-unset = self.{ $name } has not been set. Check its spelling, and set it in __init__. That name has two underscores on each side.
python-not-of-self = { $name } does not belong to self. Write { $name }, not self.{ $name }.
python-unnamed-field = Each field of a message needs a name, as in send(to, "REQUEST", timestamp=self.clock).
python-parameters = The method's parameters do not fit the call. Its first line should be "{ $code }".
python-too-deep = This is nested too deeply. Split it into several statements.
python-no-node = The program needs a class named Node. Its line is "class Node:", with no space before it.
python-name-clash = { $name } is the name of both a method and a variable. Give one of them another name.
python-lacks = { $what ->
    [del] This Python has no del. Write items.pop(key) for a list or a dict, or set the variable to None.
    [delattr] This Python has no delattr. Set the variable to None.
    [inheritance] This Python has no inheritance. Write "class Node:", and put all the methods in that class.
    [super] This Python has no inheritance, and so no super(). Put all the methods in the class Node.
    [set-comparison] This Python cannot compare sets with <= or >=. Write a.issubset(b) or a.issuperset(b).
    [set-update] This Python has no difference_update or intersection_update. Write a -= set(b) or a &= set(b).
    [next] next() needs an iterator, and in this Python a generator expression is a list. Write next(iter(items), None).
    [slice-assignment] This Python cannot assign to a slice. Build a new list, and assign that.
    [percent] This Python cannot format a string with %. Write an f-string.
    [dict-union] This Python has no | for dicts. Write a.update(b).
    [bool-arithmetic] This Python cannot calculate with True and False. Write int(condition).
    [method-value] This Python cannot pass a built-in method as a value. Write a lambda, such as lambda key: table[key].
    [match] This Python has no match. Write if, elif and else.
    [yield] This Python has no yield. Build a list and return it.
    [async] A handler cannot wait, so there is no async. Do the rest of the work in the handler of the next message.
    [decorator] This Python has no decorators such as @property or @staticmethod. Write a plain method.
    [nonlocal] Nothing outside self lasts from one step to the next, so there is no nonlocal. Keep the value in self.
    [setattr] There is no setattr here. Write self.name = value, or keep the values in a dict.
    [vars] There is no vars() here. Name each variable, as in self.clock.
    [globals] There is no globals() here. Keep a node's variables in self.
    [id] There is no id() here. A node's own id is me.
    [hash] There is no hash() here. Compare the values themselves.
    [pow] There is no pow() here. Multiply, or use Python's operator for powers.
    [open] A program cannot use files. Keep its data in self, and show it with print().
    [input] A program cannot read input. It learns things only from messages.
   *[other] A program cannot use { $what }. Write the same thing with plain statements.
}
python-lacks-module = { $module ->
    [heapq] This Python has no heapq. Keep a list, call its sort() after each append, and take its first item with pop(0).
    [bisect] This Python has no bisect. Append to the list, and then call its sort().
    [queue] This Python has no queue module. Use a list, with append(item) and pop(0).
    [enum] This Python has no enum. Use strings, such as "FREE".
    [copy] This Python has no copy module. Write list(items) or dict(table). A message's fields are copied already.
    [dataclasses] A node cannot keep objects, so there are no dataclasses. Use a tuple or a dict.
    [random] There is no random, because a run must be the same every time. Decide by id, such as with me or min(nodes).
    [time] A node has no real clock. Use set_timer(name, after), or keep a logical clock in self.
    [datetime] A node has no real clock. Use set_timer(name, after), or keep a logical clock in self.
    [threading] There are no threads or locks. The lab calls one handler at a time.
    [socket] There are no sockets. Write send(to, kind).
   *[other] There is no module { $module } here. A program may import collections, functools, itertools, math and typing.
}

## A handler that fails

handler-failed-at = **The code of { $node } failed at line { $line }.** { $reason } Everything in this step is undone, and the run stops here.
python-exception = { $summary }.
python-endless = It was still running after the limit of { $limit } instructions, or it was stuck in one very long operation. Look for a loop that never ends.
python-recursion = Its calls are nested too deeply. Look for a function that calls itself without end.
python-memory = It needs more than 1 MB of memory. Look for a list or a number that grows very large.
python-shared = It changed { $name }, which is not a variable of this node. Nodes share nothing, and only the variables of self last until the next step. Set such a variable in __init__, and change that.
python-types = Use None, booleans, numbers and strings, and tuples, lists, deques, sets and dicts of these.
python-unkeepable = A node cannot keep { $value } in self.{ $name }. { $advice }
python-unsendable = One of these values cannot leave the node: { $value }. { $advice }
python-too-large = Its variables, or its messages, would take more than { $limit } characters to print.
python-crash = The interpreter had to be stopped, because one operation took too long or needed too much memory.
python-no-method = The class Node has no method { $method }. Add one.
python-no-handler = It sent { $kind }, but the class Node has no method { $method } to receive it.
python-bad-kind = A message's kind must be a string such as "REQUEST", not { $value }.
python-nobody = It sent a message to { $value }, which is not a node. The nodes are the numbers 1 to { $last }.
python-bad-timer = { $value } cannot name a timer. A name is one word that is written in the program, such as "retry". A node's number may follow it.
python-bad-time = A timer cannot run for { $value }. Give a number from 0 to { $most }.

## Readers, writers and k holders

unknown-mode = There is no mode "{ $word }". { $advice }
event-read = The request of { $node } is to **read**.
breach-capacity = **Too many nodes are in the critical section:** { $entrant } has entered, so { $count } are there. The capacity is { $capacity }.
breach-writer = **A writer is not alone:** { $entrant } has entered while { $holder } is still there, and { $writer } is a writer.
section-for = Critical section for { $capacity }
section-readers = { $count } readers share it
state-reading = reading
state-waiting-to-read = to read
given-own-mode = (to read)
capacity = Capacity
column-mode = Mode
mode-write = write
mode-read = read
button-read = Read
    .label = Read { $node }
bounds-modes = Each request may be to read or to write.

## Cases

goal-program = Write a program that passes { $count ->
    [one] the case.
   *[other] all { $count } cases.
}
cases-without-python = A goal with cases needs algorithm = "python", with the starting program in "code".
cases-missing = This scenario is no programming challenge: its goal has no cases.
program-missing = This file holds no Python program.
untouched-program = The program is still the one that the challenge starts with.
too-many-cases = A goal may have up to { $limit } cases.
task-too-long = A task may have up to { $limit } characters.
unknown-property = There is no property "{ $word }". { $advice }
case-mixed = A case is one of two things. It checks at least one of "properties", and has no "request". Or it plays its "request" list once, and may have "max_messages" and "min_holders".
case-numbered = Case { $number }: { $what }
case-nodes = { $count } nodes.
case-capacity = The capacity is { $capacity }.
case-steps = First: { $steps }.
case-everyone = each node
case-rounds = Requests: { $rounds ->
    [endless] without end
   *[other] up to { $rounds }
} by { $askers }.
case-properties = These must hold in every order of events: { $properties }.
case-run = One timed run must safely serve { $count ->
    [one] 1 request.
   *[other] { $count } requests.
}
case-budget = Messages per entry: at most { $most }.
case-sharing = At some moment, { $least } nodes must be in the critical section together.
case-passes = It passes.
case-does-not-compile = The program does not compile.
case-failed = The code fails.
case-failed-at = The code fails at line { $line }.
case-violated = { $property ->
    [safety] Safety is violated.
    [liveness] Liveness is violated.
   *[ordering] Fairness is violated.
}
case-undecided = Unknown, which is no pass. The program has too many states to search, or waits for more timeouts than this case allows. With endless requests, a counter that keeps rising makes every state new.
case-unserved = A request is not served.
case-steps-refused = The case's first steps are not possible with this program.
case-messages = It needs { $messages } messages per entry.
case-holders = The most nodes in the critical section together is { $count }.
cases-tally = Cases passed: { $passed } of { $count }.
grades-case = case { $number }
grading-programs = Programs tried: { $done } of { $count }.
lost-part-program = the program
lost-part-cases = { $count ->
    [one] 1 case
   *[other] { $count } cases
}

## The page

edit-in-python = Edit in Python
edit-program = Edit the program
tab-python = Python
program-text = Python program
program-hint = The run follows as you type. Tab indents, and Esc leaves the editor.
python-reference = Reference
help-python = Python
save-program = Save as .py
python-loading = Fetching Python…
task-and-cases = Task and cases
task = Task
cases = Cases
case-trying = Trying…
cases-trying = Trying the cases…
starting-program = Start again
aim-program = Write a program
add-case = Add this system as a case
remove-case = Remove case
cases-hint = Students start from the program as it now stands. The Text tab can give a case more settings, such as a budget of messages.
line-number = Line { $line }:
teach-programming = Set a programming task
    .how = Write the starting program, and choose "Write a program" under Edit scenario, Goal. Add its cases, and give out the link. The grader below marks each case.

## Programming challenges

preset-finish-ricart-agrawala = Finish Ricart-Agrawala
    .about = This program replies to every request at once. Two parts of it are left for you to write.
    .hint-1 = Compare (self.timestamp, me) with (timestamp, sender).
    .hint-2 = After an exit, replied and deferred must both be empty.
    .task =
        The program has two gaps. Each has a comment that starts with "To do".

        1. In `on_request`, decide whether to reply now or to defer the reply. Defer it if this node is HELD. Also defer it if this node is WANTED and its own request has the higher priority.
        2. In `release`, send the deferred replies. Then reset the variables for the next request.

        The request with the smaller pair (timestamp, id) has the higher priority. Python compares two pairs in just this way.
preset-find-the-bug = Find the bug
    .about = This Suzuki-Kasami program has one wrong line. Find that line and correct it.
    .hint-1 = Watch LN when the holder of the token enters without sending a REQUEST.
    .hint-2 = Can a node's number in LN ever be larger than its number in RN?
    .task =
        This program is meant to be the Suzuki-Kasami algorithm. One of its lines is wrong.

        Open a case that fails, and go through its run one step at a time. Watch the variables. Find the first step in which a variable gets a value that it should never have. Then correct the line that did it.
preset-k-holders = Admit k holders
    .about = A pool has k licences, so up to k nodes may be in the critical section together. This coordinator admits only one.
    .hint-1 = The coordinator needs a set of holders, not just one.
    .hint-2 = After each REQUEST and each RELEASE, test whether there is room.
    .task =
        Some resources can serve several users at once, such as a pool of k licences. Up to k nodes may then be in the critical section together.

        Your program reads k from the name `capacity`. The program that you start with is safe, but it admits only one node at a time. Change it so that it admits up to `capacity` nodes, and never more.
preset-readers-and-writers = Let readers share
    .about = Nodes that only read may be in the critical section together. A node that writes must be alone.
    .hint-1 = When do two requests not conflict at all?
    .hint-2 = A reader can reply to another reader at once, even while it is HELD.
    .task =
        Each request is either to read or to write. Any number of readers may be in the critical section together. A writer must be there alone.

        `mode()` gives `"read"` or `"write"` for this node's own request. The program that you start with is Ricart-Agrawala. Its REQUEST already carries the sender's mode, in the field `wants`. But it treats every request as a write.

        Change it so that readers share the critical section. Use no more messages than it uses now.
preset-cure-the-deadlock = Cure Maekawa's deadlock
    .about = This program collects votes, and it can deadlock. Change it so that it cannot.
    .hint-1 = A deadlock needs a cycle of waiting nodes. What would keep a cycle from forming?
    .hint-2 = One short cure is to request the votes one at a time, in order of id.
    .task =
        A node enters when it has the vote of every node in its `voting_set`. In this program, each of several nodes can hold a vote that another one needs. They then wait for ever.

        Change the program so that no order of events leads to a deadlock. A node must still need only the nodes in its own voting set.

        Maekawa's cure gives each request a timestamp, and adds the messages FAILED, INQUIRE and RELINQUISH. Any other cure that passes the cases is also right.
preset-naimi-trehel = Write Naimi-Trehel
    .about = Write a token-based algorithm from its description. Its tree changes shape with every request.
    .hint-1 = In a forwarded REQUEST, sender and requester are different nodes.
    .hint-2 = The last sentence of rule 2 applies in all three cases.
    .task =
        The Naimi-Trehel algorithm has one token, and only its holder may enter. Node 1 has the token at the start. Each node has two pointers.

        - `last` is the node that it believes made the latest request. It is `None` if the node believes that it is that node itself.
        - `next` is the node that gets the token after it, or `None`.

        These are the rules.

        1. __To request.__ If `last` is `None`, the node has the token, so it enters. Otherwise it sends REQUEST to `last`, naming itself as the requester. Then it sets `last` to `None`.
        2. __On a REQUEST.__ If `last` is not `None`, the node forwards the REQUEST to `last`, with the same requester. If `last` is `None` and the node is RELEASED, it sends the TOKEN to the requester. Otherwise it sets `next` to the requester. In all three cases, it then sets `last` to the requester.
        3. __On the TOKEN.__ The node enters.
        4. __On exit.__ If `next` is not `None`, the node sends the TOKEN to `next` and sets `next` to `None`.
