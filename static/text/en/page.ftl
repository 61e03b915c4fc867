## The frame of the page

language-name = English
language = Language
menu = Menu
display = Display
examples = Examples
all-algorithms = All algorithms
examples-of = Examples of
search-examples = Search all examples
no-examples = No example has all of those words.
files = Open and save
edit-scenario = Edit scenario
share = Share
close = Close
open-in-lab = Open in Mutex Lab
panels = Panels
panel-stage = Stage
panel-timeline = Timeline
panel-sentence = Explanation
panel-readouts = Readouts
panel-details = Code, state and log
panel-code = Code
voting-matrix = Matrix
resize-side = Width of the side column
resize-lanes = Height of the timeline
help = Help
teach = Teach

## Settings

algorithm = Algorithm
nodes = Nodes
node-count = Number of nodes
nodes-unit = nodes
fewer-nodes = Remove a node
more-nodes = Add a node
node-range = Choose from 2 to { $most } nodes.
voting-sets = Voting sets
tree = Tree
family-plane = Projective plane
family-grid = Grid
family-cyclic = Cyclic
family-majority = Majority
family-binary = Binary tree
family-line = Line
family-star = Star
family-own = Your own
hold = Time in the critical section
hold-for = Exit after { $time }
hold-manual = Exit by hand
break-it = { $count ->
    [0] Break it
    [one] 1 mistake
   *[other] { $count } mistakes
}
mistakes = Common mistakes
mistakes-hint = Tick any number of them. Each also sets the nodes and the bounds at which Check shows what it does. The pseudocode shows each changed line beside the right one.
mistake-setting = The system is now set for "{ $mistake }".
see-it-fail = See it fail
mistake-tag = mistake

## Node buttons and the transport

button-enter = Enter
    .label = Enter { $node }
button-exit = Exit
    .label = Exit { $node }
button-waiting = Why wait?
button-crashed = Crashed
    .label = { $node } crashed: actions
button-paused = Paused
    .label = { $node } paused: actions
button-serves = Serves
    .label = { $node } serves: actions
why-waiting = Why is { $node } waiting?
node-actions = Actions for { $node }
everyone-asks = Everyone requests
nobody-can-ask = No node can make a request now.
new-run = New run
to-start = To the start
back = Back
play = Play
pause = Pause
step = Step
speed = Speed
narrated = Narrated
narrated-large = 1× (large)
timeline-view = View
true-time = True time
true-time-hint = With true time, equal distances are equal times. Without it, events are evenly spaced, and waiting takes no room.
scrubber = Position in the run
network = Network
network-automatic = Network: automatic
network-manual = Network: by hand
branch = Branch
branch-number = Branch { $number }
follow = Follow the present
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Show the whole run
only-later = A message can only be dragged later. To have it arrive now, tap it and choose Deliver.

## Readouts

formula = Formula: { $formula }
formula-without-faults = With no mistake or failure: { $formula }
so-far-note = Some requests are still being served. Their messages are counted too, so the total is divided by the entries plus the waiting requests.
more-readouts = Delays
liveness-was-broken = Liveness broke at t = { $time }: nothing was left that could let { $nodes } enter. A later step changed that, but the algorithm cannot rely on such a step.
so-far = so far
mean = mean
inside-now = In the critical section
most-ever = most ever
lost-count = { $count ->
    [0] {""}
   *[other] { $count } lost
}
delays-meaningless = Delivery by hand takes no time
client-delay-none = Client delay runs from a request to its entry. There is none to show on the timeline yet.
sync-delay-none = Synchronization delay runs from an exit to the entry of a node that was already waiting. There is none to show on the timeline yet.
standing-fine = so far
standing-open = waiting
standing-broken = broken
standing-overtaken = not promised
properties = The three properties
verdicts-note = These verdicts are about this run only. Another order of events may go differently.
total = All
column-kind = Kind
column-sent = Sent
column-per-entry = Per entry
messages-note = Entries: { $entries }. Not counted: messages to oneself, application messages ({ $application }) and heartbeats ({ $heartbeats }).
account-rule = The account opens with { $opening }. A node reads it on entry, and on exit writes back what it read plus { $deposit }.
account-state = Deposits made: { $deposits }. It should hold { $expected }, and it holds { $balance }.

## Explaining

prompt-enter = Press Enter on a node.
prompt-play = Press Play or Step.
announce-inside = { $count ->
    [0] No node is in the critical section.
   *[other] In the critical section: { $nodes }.
}
tab-explain = Code
tab-state = State
tab-log = Log
its-lesson = Lesson
all-lines = Show all lines
state-partition = The network is partitioned: { $sides }
state-voting-set = voting set
show-stamps = Timestamps
invariant-holds = ✓ Invariant, now:
invariant-broken = ✗ Invariant broken:
line-struck = (the right line, left out)
line-wrong = (the mistake)
notes-may-say = Your notes may say
show-me = Show me
log-empty = Nothing has happened yet.
log-hint = Choose an event to go there and see its causal past and future.
log-earlier = Earlier events
log-later = Later events
causal-past = causal past
causal-future = causal future

## Playing the network

message-route = { $kind } from { $from } to { $to }
deliver = Deliver
drop = Drop
duplicate = Duplicate
delay-one = Delay 1
delay-by = Delay by
delay-amount = Length of the delay
crash = Crash
restart = Restart
pause-node = Pause node
resume-node = Resume node
fire-timer = Fire its timer
tell = Send application message to
tell-whom = Receiver
fifo = Channels are FIFO
node-faults = A node
only-to-node = Of { $total } messages in flight, these are the ones to { $node }. Choose another node below.
partition = Partition
cut-off = Cut these off
heal = Heal
partition-needs-sides = Tick at least one node, and leave at least one.

## The editor

tab-requests = Requests
tab-timing = Timing
tab-text = Text
done = Done
title = Title
column-at = Requests at
column-hold = Exits after
column-repeat = Times
column-think = Again after
column-stamp = Timestamp
column-waited = Waited
column-name = Name
column-clock = Starting clock
column-parent = Toward the token
column-set-of = Set of
column-from = From
column-to = To
remove = Remove
remove-request = Remove request
remove-link = Remove link
add-request = Add a request
add-link = Add a link
requests-hint = Or tap a lane of the timeline. Drag a ▷ to move its request.
rest-in-text = The rest are in the Text view.
everyone = Everyone
until-exit = manual
answer = Who enters when
answer-empty = No node has requested yet.
answer-refused = There is no answer until that timestamp is possible.
answer-messages = Messages, with those for the last exit: { $messages }, which is { $each } per entry.
token-starts = The token starts at
starts-inside = Starts in the critical section
no-node = No node
coordinator = Coordinator
separate-node = A separate node
has-token = has the token
tree-pick-child = Tap a node to give it another neighbour.
tree-pick-parent = Now tap the node that { $node } should point at.
matrix-cell = { $voter } is in the set of { $node }
matrix-hint = Each row is one node's set. Sets that do not intersect still run: try it.
hold-time = Exact time in the critical section
timeout = Timeout
seed = Seed
latency-least = Least latency
latency-most = Most latency
latency-hint = Each message's latency is drawn between the two, from the seed.
links = Links with a latency of their own
any-kind = Any
undo = Undo
redo = Redo
lost-settings = This change removed: { $parts }.
lost-part-names = { $count ->
    [1] a named node
   *[other] { $count } named nodes
}
lost-part-sets = { $count ->
    [1] a voting set of your own
   *[other] { $count } voting sets of your own
}
lost-part-tree = nodes of your own tree
lost-part-token = where the token starts
lost-part-inside = the node that starts in the critical section
lost-part-requests = { $count ->
    [1] a timed request
   *[other] { $count } timed requests
}
lost-part-links = { $count ->
    [1] a link's latency
   *[other] { $count } latencies of links
}
lost-part-clocks = { $count ->
    [1] a starting clock
   *[other] { $count } starting clocks
}
lost-part-goal = the goal
lost-part-hints = { $count ->
    [1] a hint
   *[other] { $count } hints
}
lost-part-order = { $count ->
    [1] a place in the goal's order
   *[other] { $count } places in the goal's order
}
lost-part-mistakes = { $count ->
    [1] a mistake
   *[other] { $count } mistakes
}
lost-part-steps = steps that you took
older-versions = Older versions ({ $count })
lost-steps = { $count ->
    [1] One of your steps was removed.
   *[other] { $count } of your steps were removed.
}
lost-run = Your steps were cleared.
lost-branches = Your steps and their branches were cleared.
lost-draft = Your text with the mistake was put aside.
lost-everything = Your earlier work was replaced.
lost-stored = "{ $name }" was deleted.
with-draft = text with a mistake
step-count = { $count ->
    [1] one step
   *[other] { $count } steps
}
save-draft = Save the text with the mistake
recent-full = The browser would not store your work. Save it as a file, or delete some work under "Open and save".
recent-lacks-latest = The browser's storage is full, so your latest work is not in this list.
own-steps = Your steps by hand
own-steps-hint = These steps also count in the answer below.
column-step = Step
column-time = Time
remove-step = Remove step
remove-steps = Remove all steps
scenario-text = Scenario text
text-hint = This is the scenario file. It runs as you type.
discard-draft = Return to the last good text
draft-left-out = The text in the editor has a mistake. This is the scenario from before that mistake.

## Opening, saving and sharing

open-file = Open a file
save-file = Save as a file
drop-hint = You can also drop a .toml or .py file on the page.
file-unreadable = The browser could not read { $path }.
in-browser = Kept in this browser
keep = Keep
kept = Kept.
delete = Delete
recent = Recent work
storage-full = The browser would not store it. Save it as a file.
storage-blocked = This page may not store anything here. Save a file, or copy the link under Share.
no-download = Nothing downloaded? Take it from here.
file-content = The file's content
copy = Copy
copied = Copied.
copy-by-hand = The text is selected: copy it with Ctrl+C or ⌘C.
tab-link = Link
tab-embed = Embed
tab-export = Export
link-hint = The link holds the scenario's text, the steps taken and the present moment. No server sees any of it.
public-address = Public address of this page
public-address-why = Other people cannot open this page's own address. Where will others find it?
lock-settings = Lock the settings
autoplay = Play from the start
caption = Caption
controls = Controls
controls-all = All
controls-replay = One Replay button
controls-none = None: a still picture
embed-unknown = This figure has nothing called "{ $word }". { $advice }
controls-captions = Back and Next, by caption
events = Events
events-hint = Left empty, the figure ends at the present event.
events-unreadable = "{ $text }" is not a range of events. Write one number, or the first and the last, such as 3-9.
excerpt-beyond = There is no event { $event }: this run has { $count }.
readout-messages = Messages per entry
readout-inside = In the critical section
readout-verdicts = The three properties
readout-delays = Delays
readout-account = Account
replay = Replay
present = Present
add-caption = Add a caption here
edit-caption = Edit
caption-hint = It is shown while the events after this moment play, until the next caption. Empty the box to remove it.
next-caption = Next: { $words }
automatic = The reader's own
embed-code = Embed code
preview = Preview of the embed
export-hint = Each shows the run up to the present moment.
export-timeline = Timeline
export-stage = Stage
export-csv = Event log for a spreadsheet
export-shiviz = Event log for ShiViz

## Display

theme = Theme
theme-light = Light
theme-dark = Dark
large-type = Large type, for a projector
keys = Keys
letter-keys = Use letters, digits and signs as keys
column-key = Key
column-does = Does
key-play = Play or pause
key-scrub = One unit of time back or on
key-ends = To the start or the end
key-nodes = Enter or Exit on that node
key-escape = Close a dialog or the editor

## Checking

tab-check = Check
check-every-order = Check every order
check-hint = One run proves nothing. This tries every order of events within the bounds below, and shows the shortest way to fail if there is one.
check-from = Where to check from
use-these-settings = Use these settings
from-start = from the start
from-present = from the present moment
checking = checking…
cancel = Cancel
worker-failed = The work could not go on in the background: it could not be downloaded, this site forbids it, or memory ran out.
bounds = Bounds
who-asks = Who requests
endless = endless
bound-rounds = Times each
bound-drops = Drops
bound-duplicates = Duplicates
bound-crashes = Crashes
bound-restarts = Restarts
bound-app_messages = Application messages
bound-timeouts = Timeouts
time-limit = Time limit
memory-limit = Memory limit
seconds = { $count } s
prompt-go-on = Press Play to see what follows.
prompt-deliver = Nothing arrives until you tap a message and deliver it.
loading = Loading…
fetch-failed = This part could not be downloaded. Check the connection; if it is fine, reload the page.
try-again = Try again
