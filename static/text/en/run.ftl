## What the network and the faults do

event-tell = { $from } **sends an application message** to { $to }. It is not counted, but it carries causality.
event-hear = { $to } **hears from { $from }**. Whatever { $to } does next happens after what { $from } had done.
event-hear-stamped = { $to } **hears from { $from }**, and moves its clock past the message's timestamp.
event-lost = The { $kind } from { $from } **is lost**: { $to } has crashed.
event-drop = The network **drops** the { $kind } from { $from } to { $to }.
event-duplicate = The network **duplicates** the { $kind } from { $from } to { $to }.
event-delay = The network **delays** the { $kind } from { $from } to { $to } by { $by }.
event-crash = { $node } **crashes**. It forgets what it knew, and whatever reaches it is lost.
event-restart = { $node } **restarts**, with no memory of what it requested or held.
event-pause = { $node } **pauses**. It keeps its state, and its messages wait.
event-resume = { $node } **resumes**, unaware that any time has passed.
event-partition = The network **splits**: { $group } cannot reach { $others } until it heals.
event-heal = The network **heals**, and the messages that waited move on.
event-loop = The steps **from here on repeat** for ever.
event-forever = The pauses and the partition in force **never end**.

## Properties

safety = Safety
    .meaning = At most one node is in the critical section at a time. Books also call this ME1.
liveness = Liveness
    .meaning = Every request is eventually granted. A long wait is not a violation. Books also call this ME2.
ordering = Fairness
    .meaning = No request is granted while a request that happened before it still waits. Books also call this ordering, or ME3.
verdict-holds = holds
verdict-violated = violated
verdict-unknown = unknown
verdict-within-bounds = not for this run
verdict-overtaken = overtaken (not promised)
breach-overlap = **Two nodes are in the critical section:** { $entrant } has entered while { $holder } is still there.
breach-stuck = **Stuck:** { $nodes } { $count ->
    [one] waits
   *[other] wait
}, but no node is in the critical section and no message is on its way.
breach-cycle = **Deadlock:** each waits for the next in { $path }, and no message is on its way.
breach-blocked = **Blocked:** { $nodes } { $count ->
    [one] waits
   *[other] wait
} for ever. Nothing can happen while the pause or the partition lasts.
breach-starving = **Starvation:** other nodes have entered, and everything is back where the loop began. If these events repeat for ever, { $nodes } never { $count ->
    [one] enters
   *[other] enter
}.
breach-looping = **Livelock:** everything is back where the loop began, nothing was put off, and { $nodes } still { $count ->
    [one] waits
   *[other] wait
}.
breach-overtaking = **Out of order:** { $entrant } has entered, while the request of { $earlier }, which happened before its own, still waits.
remark-overtaking = { $entrant } has overtaken { $earlier }, whose request happened before its own. This algorithm does not promise fairness.
limit-events = The run was stopped at its limit of { $limit } events.
limit-in-flight = The run was stopped with more than { $limit } messages in flight.

## Measures

messages = Messages
messages-per-entry = Messages per entry
max-concurrency = Most in the critical section
client-delay = Client delay
sync-delay = Sync delay
account = Account
lost-updates = Lost updates
column-node = Node
column-requested = Requested
column-entered = Entered
column-exited = Exited
transcript-heading = { $algorithm }, { $nodes } nodes
transcript-more = … and { $count } more
transcript-state = Variables at t = { $time }{ $count ->
    [0] {""}
    [one] , with 1 message still on its way
   *[other] , with { $count } messages still on their way
}
transcript-empty = No node requests the critical section. Add a [[request]], or an enter step.
transcript-open-loop = The steps after "loop" do not come back fairly to the same state with a node waiting, so they show no livelock.

## Pictures

state-waiting = WANTED
state-inside = HELD
state-crashed = crashed
state-paused = paused
state-progress = { $have } of { $need }
partition-side = side { $side }
legend-permits = gave permission to
legend-waits-at = waits at
legend-points-to = toward the token
stage-description = The system now. In the critical section: { $inside }. Waiting: { $waiting }. Messages in flight: { $count }. The State tab has each node's variables.
timeline-description = The message timeline up to time { $time }. Messages: { $messages }. Entries: { $entries }. The Log tab lists each event.
timeline-read = read { $read }
timeline-wrote = read { $read }, wrote { $wrote }
timeline-overlap = two at once
timeline-stuck = waits for ever
timeline-partition = partition
timeline-loop = repeats from here
timeline-sample = 1 arrow in { $stride } is drawn
sets-k-equals-m = K = M = { $k }
sets-k-and-m = K = { $k }, M = { $m }
sets-intersect = Every two sets share a voter.
sets-disjoint = The sets of { $a } and { $b } share no voter, so both can be in the critical section at once{ $count ->
    [0] .
    [one] . So can one other pair.
   *[other] . So can { $count } other pairs.
}
sets-own = Each node is in its own set.
sets-not-own = Not in their own set: { $nodes }.
sets-size = Voters in a set: K = { $range }.
sets-load = Sets that a node votes in: M = { $range }.
event-overwrite = { $node } writes { $balance } from a balance that it read too early: **a deposit is lost**, for there should be { $expected }.

## Checking every order

check-holds = No order of events breaks it within these bounds. The search was exhaustive: { $states } states.
check-shortest = { $count ->
    [one] One step breaks it.
   *[other] { $count } steps break it, and no fewer do.
}
check-found = A run of { $count } steps breaks it. There may be a shorter one.
check-already = The steps already taken break it.
check-not-promised = This algorithm does not promise it.
check-no-time = Time ran out.
check-no-memory = The memory limit was reached.
check-no-timeouts = Some runs end with a node still waiting and a timer still armed, because the bound "timeouts" lets only { $timeouts } fire. Such a node may never enter.
check-needs-no-mistake = The same steps also break the algorithm without the mistake.
check-run-differs = The run on screen goes beyond the bounds below, and breaks it. No run within them does.
mistake-hidden = "{ $mistake }" breaks { $property }, which this check has not shown. A check with these settings shows it.
mistake-cost = "{ $mistake }" breaks no property, but it wastes messages. When { $nodes } nodes request at once, it sends { $wrong } messages. Without the mistake, they send { $right }.
check-cancelled = The check was stopped.
check-extent = No violation among { $states } states, which cover every run of up to { $depth } steps.
check-hunted = Nor in { $runs } random runs.
bounds-requests = Bounds: { $nodes } nodes, of which { $askers } may each request { $rounds ->
    [endless] again and again, without end
    [one] once
   *[other] { $rounds } times
}.
bounds-fifo = Channels are FIFO.
bounds-any = Messages may overtake each other.
bounds-no-faults = Nothing fails.
bounds-no-more-faults = Nothing more fails.
bounds-no-restarts = A crashed node stays down.
bounds-inside = { $node } starts in the critical section, which counts as one of its requests.
bounds-restarts = A crashed node may restart, or stay down. Restarts: at most { $count }.
bounds-down = { $nodes } { $count ->
    [one] has
   *[other] have
} crashed.
bounds-crashed = { $nodes } { $count ->
    [one] has crashed, and stays
   *[other] have crashed, and stay
} down.
bounds-paused = { $nodes } { $count ->
    [one] is paused, and is
   *[other] are paused, and are
} never resumed. A paused node's own request is left out of liveness.
bounds-partitioned = The partition { $sides } never heals.
bounds-faults = At most: drops { $drops }, duplicates { $duplicates }, crashes { $crashes }, application messages { $app }.
bounds-timeouts = Timers fire at any moment, at most { $timeouts } in all.
bounds-after-steps = It starts where the steps end.
legend-set = set of { $node }
check-overtaken = No node can starve. Between a node's request and its entry, the most entries by others is { $count }.
check-overtaken-without-bound = No node can starve, but waiting has no bound. While one message is slow, others can enter any number of times.
check-endless = With endless requests, the search ends only if states repeat. A counter or a timestamp that keeps rising makes every state new.
check-endless-shifted = With endless requests, the search ends only if states repeat. All timestamps were shifted down together, and new states still came. There may be too many, or one clock may fall behind without limit.
check-no-cycles = Every one of { $states } states was visited, but the search for a loop among them did not finish.
check-only-here = The algorithm does not promise it beyond them.
handler-failed = **The code of { $node } failed.** { $reason } Nothing in this step was carried out, and the run stops here.
failure-nobody = It sent { $kind } to a node that does not exist. The nodes run from { $first } to { $last }, and that one would be { $beyond } after the last.
failure-entry = { $inside ->
    [true] It tried to enter the critical section while it was already there.
   *[false] It tried to enter the critical section without a request.
}
failure-endless = It kept sending itself { $kind }, and the step never ended.
failure-kind = It sent a message of kind number { $number }, which the algorithm does not declare.
failure-timer = It set timer number { $number }, which the algorithm does not declare.
failure-unexpected = It has no rule for the message from { $j }.
check-failed = { $count ->
    [0] The algorithm's code has already failed.
    [1] The algorithm's code fails after one step.
   *[other] The algorithm's code fails after { $count } steps.
} No property can be said to hold until that is mended.
