## Steps that cannot be taken

refuse-never-asks = { $node } only serves others, and never requests the critical section.
refuse-already-waiting = { $node } is already waiting.
refuse-already-inside = { $node } is already in the critical section.
refuse-not-inside = { $node } is not in the critical section.
refuse-crashed = { $node } has crashed. Restart it first.
refuse-paused = { $node } is paused. Resume it first.
refuse-not-crashed = { $node } has not crashed.
refuse-not-paused = { $node } is not paused.
refuse-not-partitioned = The network is not partitioned.
refuse-tell-self = { $node } cannot send an application message to itself.
refuse-no-timer = { $node } has no such timer running.
refuse-no-such-node = That node is not in this scenario.
refuse-message-gone = That message is no longer in flight.
refuse-cut = The partition lies between { $from } and { $to }. Heal it first.
refuse-fifo = Channels are FIFO, so the older { $kind } from { $from } to { $to } must arrive first.
refuse-nothing-in-flight = No message is in flight.
refuse-empty-channel = No message is in flight from { $from } to { $to }. There is one from { $other_from } to { $other_to }.
refuse-no-such-message = No such message is in flight from { $from } to { $to }. Oldest first, there are: { $kinds }.
refuse-nothing-due = Nothing is going to happen by itself.
refuse-too-few-events = Only { $found } of these { $count } events can happen.
refuse-not-blocked = "forever" needs a node that waits while nothing more can happen.
stamp-too-low = At t = { $at }, { $node } cannot give its request the timestamp { $stamp }. Its clock already reads { $clock }, { $risen ->
    [true] because messages that it received or its own earlier events raised it.
   *[false] because it starts there.
} A clock never goes back, so the smallest possible timestamp is { $least }. { $risen ->
    [true] Make the request earlier, delay those messages, or choose a larger timestamp.
   *[false] Lower the starting clock, or choose a larger timestamp.
}

## Files and links

at-line = Line { $line }: { $what }
too-large = This file is larger than the limit of { $limit } MB.
not-unicode = This is not a text file, or its text is damaged. Save it as UTF-8 text and try again.
too-deep = Brackets are nested more than { $limit } deep here. No scenario needs that.
too-many-requests-for-page = The page plays up to { $limit } timed requests, and this scenario has { $count }. The mutexlab command can run it.
too-much-backlog-to-check = A check starts from at most { $limit } duplicates, and at most { $limit } messages in one channel.
not-toml = This is not valid TOML: { $detail }. Text needs quotes round it, as in algorithm = "lamport".
lookalike = { $found } is a curly or full-width character. Type a plain { $plain } in its place.
newer-version = This scenario has format version { $found }, and this Mutex Lab reads up to version { $known }. Open it in a newer one.
link-newer = This link comes from a newer Mutex Lab. Open it in a newer one.
link-cut = This link is cut short or damaged, as chat apps often leave long links. Ask for the whole link, or for the file.
link-empty = This link holds no scenario.
unknown-key = There is no key "{ $word }" here. { $advice }
unknown-algorithm = There is no algorithm "{ $word }". { $advice }
unknown-mistake = There is no mistake "{ $word }". { $advice }
unknown-family = There is no family "{ $word }". { $advice }
unknown-order = There is no channel order "{ $word }". { $advice }
unknown-kind = There is no kind of message "{ $word }". { $advice }
unknown-timer = There is no timer "{ $word }". { $advice }
no-timers = This algorithm has no timers.
unknown-step = There is no step "{ $word }". { $advice }
unknown-node = There is no node "{ $word }". { $advice }
did-you-mean = Did you mean "{ $nearest }"?
choose-from = The choices are: { $choices }.
choose-node-from = The nodes run from { $first } to { $last }.
foreign-mistake = "{ $word }" is a mistake of the algorithm "{ $owner }".
unknown-variant = There is no variant "{ $word }". { $advice }
no-variants = Only these algorithms have a "variant": { $owners }.
variant-with-mistake = The mistakes belong to the usual form of the algorithm. Remove "variant" or "mistake".
inside-not-classic = A node cannot start in the critical section under a lock service, Redlock or a program. Let it request first.
inside-without-token = The node that starts in the critical section has the token. Remove "token".
needs-a-set-to-hold = { $node } starts in the critical section, so it needs a voting set.
malformed-step = "{ $line }" is not complete, or has too much. Write it like "{ $example }".
partition-twice = "{ $word }" appears twice in this partition.
missing-key = The key "{ $key }" is missing.
key-twice = "{ $key }" appears twice. Letter case makes no difference.
expected-text = "{ $key }" must be text in quotes.
expected-table = "{ $key }" must be a table of keys and values.
expected-whole = "{ $key }" must be a whole number from { $least } to { $most }.
expected-hold = "{ $key }" must be a time, a range like [1, 3], or "manual".
expected-range = "{ $key }" must be a time, or a range with the smaller end first, like [1, 5].
bad-time = { $word } is not a time. Write a number from 0 to { $most }, with a point and at most three decimal places.
bad-time-range = { $word } is not a time. Write a number from 0 to { $most }, or a range with the smaller end first, like 1-3.
bad-whole = { $word } does not fit here. Write a whole number from { $least } to { $most }.
bad-number = { $word } does not fit here. Write a number from { $least } to { $most }, with a point and no comma.
bad-name = "{ $word }" cannot be a name. A name is not empty or "all", and has no space, #, / or arrow.
name-too-long = The name "{ $word }" is longer than { $limit } characters.
name-twice = Two nodes are called "{ $word }". Letter case makes no difference.
title-too-long = The title is longer than { $limit } characters.
too-few-nodes = A scenario needs at least two nodes.
too-many-steps = There are more steps than the limit of { $limit }.
too-many-requests = There are more timed requests than the limit of { $limit }.
too-large-for-page = The page draws up to { $limit } nodes, and this scenario has { $count }. The mutexlab command can run it.
no-plane = Mutex Lab has no projective plane of { $count } nodes. Nearest sizes: { $sizes }. "grid" and "cyclic" fit any number.
tree-cycle = The tree has a cycle: { $path }.
tree-two-roots = Neither { $a } nor { $b } has a neighbour toward the token. Only one node may be left without.
needs-a-set = { $node } has a timed request, so it needs at least one voter.
root-has-no-parent = { $node } has the token, so it points at nobody. Move the token first.
would-make-cycle = { $parent } reaches the token through { $node }, so that would make a cycle.
cannot-read = Cannot read { $path }: { $reason }
too-large-to-check = The checker takes up to { $limit } nodes, counting any coordinator.
unknown-rounds = "rounds" takes a number or "endless", and not "{ $word }". { $advice }
