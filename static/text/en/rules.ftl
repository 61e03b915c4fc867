## Pseudocode. A rule's value is its sentence, and its .code is its lines, with one test or one action on each.
## A decision also has a .bubble: the reason, as the deciding node would say it.

itself = itself
on-enter = to enter:
on-exit = on exit:
on-request = on REQUEST from j:
on-stamped-request = on REQUEST(t) from j:
on-numbered-request = on REQUEST(n) from j:
on-reply = on REPLY from j:
on-stamped-reply = on REPLY(c, t) from j:
on-release = on RELEASE from j:
on-grant = on GRANT:
on-vote = on VOTE from j:
on-token = on TOKEN:
on-any-message = on any message from j, with timestamp t:
on-answer = on VOTE, FAILED or INQUIRE from j:
on-return = on RELINQUISH or RELEASE from j:
on-event = on each event:
on-timeout = when my request's timer runs out:
on-token-overdue = first node, when the token is overdue:
coordinator-on-request = coordinator, on REQUEST from j:
coordinator-on-release = coordinator, on RELEASE:
once-all-replied = then, if WANTED and all have replied:
then-with-token = then, if holder = me and queue is not empty:
then-without-token = then, if holder ≠ me and queue is not empty:
to-reply = to reply to j's REQUEST(t):
take-stamp =
    clock ← clock + 1
    timestamp ← clock
advance-clock = clock ← max(clock, t) + 1
advance-clock-on-reply = clock ← max(clock, c) + 1
catch-up-clock = clock ← max(clock, t)

## No lock

none-enter = There is no lock, so { $me } **enters the critical section** at once.
    .code =
        enter the critical section
        read the balance
    .bubble = There is no lock, so I enter at once.
none-exit = { $me } **exits**. It writes the balance that it read, plus its deposit.
    .code = write the balance read + the deposit

## Coordinator

central-ask = { $me } **requests the lock** from { $j }.
    .code = send REQUEST to the coordinator
central-enter = { $me } receives GRANT, so it **enters the critical section**.
    .code =
        if WANTED:
          enter the critical section
    .bubble = I have received GRANT, so I enter.
central-ignore = { $me } is not waiting, so it **ignores** the GRANT.
    .code =
        else:
          ignore the message
central-exit = { $me } **exits** and sends RELEASE to { $j }.
    .code = send RELEASE to the coordinator
    .bubble = I have finished, so I release the lock.
central-grant = { $me } knows of no holder, so it **grants the lock** to { $j }.
    .code =
        if holder = nobody:
          holder ← j
          send GRANT to j
    .bubble = I know of no holder, so { $j } gets the lock.
central-queue = { $me } has granted the lock to { $holder }, so it **queues the request** from { $j }, in position { $place }.
    .code =
        else:
          append j to queue
    .bubble = I have granted the lock to { $holder }, so { $j } must wait.
central-grant-next = { $me } receives RELEASE from { $j }. It **grants the lock** to { $next }, the first in its queue.
    .code =
        if queue is not empty:
          holder ← take the first from queue
          send GRANT to holder
    .bubble = { $next } is first in my queue, so it gets the lock.
central-free = { $me } receives RELEASE from { $j }. Its queue is empty, so it **marks the lock as free**.
    .code =
        else:
          holder ← nobody
    .bubble = My queue is empty, so I mark the lock as free.

## Token ring

ring-ask = { $me } wants to enter, so it **waits for the token** to arrive.
    .code = wait for the token
ring-enter = { $me } is waiting and receives the token, so it **enters the critical section**.
    .code =
        if WANTED:
          keep the token
          enter the critical section
    .bubble = I have the token, so I enter.
ring-pass = { $me } is not waiting, so it **passes the token** to { $next }.
    .code =
        else:
          send TOKEN to next
ring-exit = { $me } **exits** and passes the token to { $next }.
    .code = send TOKEN to next
    .bubble = I have finished, so I pass the token to { $next }.

## Lamport

lamport-ask = { $me } queues its own request { $mine } and **sends it to all other nodes**.
    .code =
        add (timestamp, me) to queue
        send REQUEST(timestamp) to all others
lamport-queue = { $me } **queues the request** { $theirs }, in position { $place }, and replies to { $j } at once.
    .code =
        if REQUEST:
          add (t, j) to queue
          send REPLY(clock) to j
    .bubble = I always reply at once. The queue decides the order.
lamport-release = { $me } receives RELEASE from { $j }, { $found ->
    [true] so it **removes** { $theirs } from its queue.
   *[false] but its queue has **no request** from { $j } to remove.
}
    .code =
        else if RELEASE:
          remove j's oldest request from queue
lamport-count = { $me } **counts the reply** from { $j }: { $have } of { $need }.
    .code =
        else if REPLY and WANTED:
          add j to replied
lamport-ignore = { $me } is not waiting, so it **ignores** the REPLY from { $j }.
    .code =
        else:
          ignore the REPLY
lamport-enter = { $me } has every reply and { $mine } is first in its queue, so it **enters the critical section**.
    .code =
        if (timestamp, me) is first in queue:
          enter the critical section
    .bubble = I have every reply and am first in my queue. I enter.
lamport-not-first = { $me } has every reply, but { $head } is before { $mine } in its queue, so it **keeps waiting**.
    .code =
        else:
          keep waiting
    .bubble = { $head } comes before { $mine }, so I must wait.
lamport-exit = { $me } **exits**, removes its request from its queue and sends RELEASE to all other nodes.
    .code =
        clock ← clock + 1
        remove (timestamp, me) from queue
        empty replied
        send RELEASE(clock) to all others
lamport-paper-note = last_sent ← clock
lamport-paper-queue = { $me } **queues the request** { $theirs }, in position { $place }.
    .code =
        if REQUEST:
          add (t, j) to queue
lamport-paper-reply = It has sent { $j } no later REQUEST or RELEASE, so it **replies**.
    .code =
        {"  "}if (last_sent, me) < (t, j):
        {"  "}  send REPLY(clock) to j
lamport-paper-omit = It **sends no REPLY**. It has already sent { $j } a message { $sent }, which comes after { $theirs }.
    .code =
        {"  "}else:
        {"  "}  send no REPLY
    .bubble = My message { $sent } already counts as my reply.
lamport-paper-count = This { $kind } { $theirs } comes after { $mine }, so { $me } **counts it as the reply** of { $j }: { $have } of { $need }.
    .code =
        if WANTED and (timestamp, me) < (t, j) and j is not in replied:
          add j to replied
lamport-paper-ignore = { $me } **ignores** the REPLY from { $j }, because it is not waiting for that reply.
    .code =
        else if REPLY:
          ignore the REPLY

## Ricart-Agrawala

ra-ask = { $me } **sends its request** { $mine } to all other nodes. To enter, it needs permission from each.
    .code = send REQUEST(timestamp) to all others
ra-defer-inside = { $me } is in the critical section, so it **defers its reply** to { $j } until it exits.
    .code =
        if HELD:
          add j to deferred
    .bubble = I am in the critical section, so { $j } must wait.
ra-reply = { $me } does not want to enter, so it **replies** to { $j } at once. The reply is its permission.
    .code =
        else if RELEASED:
          reply to j
    .bubble = I do not want to enter, so { $j } has my permission.
ra-defer = { $me } **defers its reply** to { $j }, because its own request { $mine } has higher priority than { $theirs }. { $tie ->
    [true] The timestamps are equal, so the smaller id wins.
   *[false] Its own timestamp is smaller.
}
    .code =
        else if (timestamp, me) < (t, j):
          add j to deferred
    .bubble = { $mine } comes before { $theirs }, so { $j } must wait.
ra-yield = { $me } **replies** to { $j }, because { $theirs } has higher priority than its own request { $mine }. { $tie ->
    [true] The timestamps are equal, so the smaller id wins.
   *[false] The timestamp of { $j } is smaller.
}
    .code =
        else:
          reply to j
    .bubble = { $theirs } comes before { $mine }, so { $j } has my permission.
ra-stamp-reply = send REPLY(clock, t) to j
ra-count = { $me } **counts the reply** from { $j }: { $have } of the { $need } that it needs to enter.
    .code =
        if WANTED and t = timestamp:
          add j to replied
ra-ignore = { $me } **ignores** the REPLY from { $j }, because it is not waiting for that reply.
    .code =
        else:
          ignore the message
ra-enter = Its count of replies is complete, so { $me } **enters the critical section**.
    .code =
        if WANTED and N−1 replies are counted:
          enter the critical section
    .bubble = My count of replies is complete, so I enter.
ra-exit = { $me } **exits**{ $count ->
    [0] . It has no deferred replies to send.
   *[other] {" "}and now replies to the nodes that it kept waiting: { $deferred }.
}
    .code =
        for each j in deferred:
          reply to j
        empty deferred
        empty replied
ra-paper-take-stamp = timestamp ← clock + 1
ra-paper-count = { ra-count }
    .code =
        if WANTED:
          replies ← replies + 1
ra-paper-exit = { ra-exit }
    .code =
        for each j in deferred:
          reply to j
        empty deferred
        replies ← 0

## Carvalho-Roucairol

cr-reenter = { $me } still holds every permission, so it **enters the critical section** without a message.
    .code =
        if no permission is missing:
          enter the critical section
    .bubble = I still hold every permission, so I enter at once.
cr-ask = { $me } **sends its request** { $mine } to the nodes whose permission it lacks: { $missing }.
    .code =
        else:
          for each other j not in permissions:
            send REQUEST(timestamp) to j
cr-give = { $me } does not want to enter, so it **gives its permission** to { $j }.
    .code =
        else if RELEASED:
          send REPLY to j
          remove j from permissions
    .bubble = I do not want to enter, so { $j } has my permission.
cr-yield = { $me } **gives its permission** to { $j }, because { $theirs } has higher priority than its own request { $mine }.
    .code =
        else:
          send REPLY to j
          remove j from permissions
    .bubble = { $theirs } comes before { $mine }, so { $j } has my permission.
cr-ask-again = { $me } has just lost the permission of { $j }, so it **requests it again**.
    .code =
        {"  "}if j was in permissions:
        {"  "}  send REQUEST(timestamp) to j
cr-count = { $me } **counts the permission** of { $j }: { $have } of { $need }.
    .code =
        if WANTED:
          add j to permissions
cr-ignore = { $me } is not waiting, so it **ignores** the REPLY from { $j }.
    .code =
        else:
          ignore the message
cr-enter = { $me } holds every permission, so it **enters the critical section**.
    .code =
        if WANTED and no permission is missing:
          enter the critical section
    .bubble = I hold every permission, so I enter.
cr-exit = { $me } **exits**{ $count ->
    [0] . It has deferred no reply, so it keeps all its permissions.
   *[other] {" "}and gives its permission to the nodes that it kept waiting: { $deferred }.
}
    .code =
        for each j in deferred:
          send REPLY to j
          remove j from permissions
        empty deferred

## Maekawa, both forms

votes-vote = The vote of { $me } is free, so it **votes for { $j }**.
    .code =
        if voted_for = nobody:
          voted_for ← j's request
          send VOTE to j
    .bubble = My vote is free, so I vote for { $j }.
votes-enter = Its whole voting set has voted for it, so { $me } **enters the critical section**.
    .code =
        if my whole voting set is in votes:
          enter the critical section
    .bubble = My whole voting set has voted for me, so I enter.
votes-exit = { $me } **exits** and sends RELEASE to its voting set: { $voters }.
    .code =
        send RELEASE to my voting set
        empty votes
    .bubble = I have finished, so I release the votes.
basic-ask = { $me } **requests votes** from its voting set: { $voters }.
    .code = send REQUEST to my voting set
basic-queue = { $me } has given its only vote to { $holder }, so it **queues the request** from { $j }.
    .code =
        else:
          append j's request to queue
    .bubble = My one vote is with { $holder }. { $j } must wait.
basic-count = { $me } **receives a vote** from { $j }: { $have } of { $need }.
    .code =
        if WANTED:
          add j to votes
basic-ignore-vote = { $me } is not waiting, so it **ignores** the VOTE from { $j }.
    .code =
        else:
          ignore the message
          stop here
basic-ignore-release = { $me } **ignores** the RELEASE from { $j }, because the sender does not hold its vote.
    .code =
        if my vote is not with j:
          ignore the message
          stop here
basic-vote-next = { $me } receives RELEASE from { $j }. It **votes for { $next }**, the first in its queue.
    .code =
        if queue is not empty:
          voted_for ← take the first from queue
          send VOTE to voted_for
    .bubble = { $next } is first in my queue, so it gets my vote.
basic-free = { $me } receives RELEASE from { $j }. Its queue is empty, so its **vote is free**.
    .code =
        else:
          voted_for ← nobody
    .bubble = My queue is empty, so my vote is free.
maekawa-ask = { $me } **sends its request** { $mine } to its voting set: { $voters }.
    .code = send REQUEST(timestamp) to my voting set
maekawa-fail = { $me } queues { $theirs } and **sends FAILED** to { $j }, because that request does not have higher priority than { $best }.
    .code =
        else if min(voted_for, queue) ≤ (t, j):
          add (t, j) to queue
          send FAILED to j
    .bubble = { $theirs } does not come before { $best }. I send FAILED.
maekawa-inquire = { $me } has voted for { $holder }, but { $theirs } has higher priority. So it **sends INQUIRE** to { $j }, to request its vote back.
    .code =
        else if top_waiter = nobody:
          add (t, j) to queue
          top_waiter ← (t, j)
          send INQUIRE to voted_for
    .bubble = { $theirs } comes before { $holder }. May I have my vote back?
maekawa-displace = { $theirs } replaces { $displaced } as the waiting request of highest priority, so { $me } **sends FAILED** to { $j }.
    .code =
        else:
          add (t, j) to queue
          send FAILED to top_waiter
          top_waiter ← (t, j)
    .bubble = { $theirs } comes before { $displaced }, so { $j } gets FAILED.
maekawa-ignore = { $me } **ignores** the { $kind } from { $j }, because { $inside ->
    [true] it is already in the critical section.
   *[false] the message is about a request that has ended.
}
    .code =
        if it is not about my waiting request:
          ignore the message
          stop here
maekawa-count = { $me } **receives a vote** from { $j }: { $have } of { $need }.
    .code =
        if VOTE:
          add j to votes
maekawa-failed = { $me } **notes the FAILED** from { $j }. Until it enters, it will give back any vote for which it receives INQUIRE.
    .code =
        else if FAILED:
          failed ← true (until I enter)
maekawa-inquired = { $me } **notes the INQUIRE** from { $j }{ $failed ->
    [true] .
   *[false] . It has received no FAILED, so it gives no vote back for now.
}
    .code =
        else if INQUIRE:
          add j to inquiries (until I enter)
maekawa-relinquish = { $me } has received FAILED, so it **gives the vote back** to { $j } with RELINQUISH.
    .code =
        else if failed:
          for each k in inquiries and in votes:
            remove k from votes
            remove k from inquiries
            send RELINQUISH to k
    .bubble = I have received FAILED, so I give { $j }'s vote back.
maekawa-ignore-return = { $me } **ignores** the { $kind } from { $j }, because that request does not hold its vote.
    .code =
        if it is not about voted_for:
          ignore the message
          stop here
maekawa-requeue = { $me } gets its vote back from { $j }, and **queues { $theirs } again**.
    .code =
        if RELINQUISH:
          add voted_for to queue
          voted_for ← nobody
          top_waiter ← nobody
maekawa-released = { $me } receives RELEASE from { $j }, so its **vote is free**.
    .code =
        else if RELEASE:
          voted_for ← nobody
          top_waiter ← nobody
maekawa-vote-next = { $me } **votes for { $j }**, because { $best } has the highest priority in its queue.
    .code =
        if queue is not empty:
          voted_for ← min(queue)
          remove voted_for from queue
          send VOTE to voted_for
    .bubble = { $best } is first in my queue, so { $j } gets my vote.

## Raymond

raymond-ask = { $me } wants to enter, so it **adds itself to its own queue**.
    .code =
        if I request to enter:
          append me to queue
raymond-queue = { $me } **queues the REQUEST** from its neighbour { $j }.
    .code =
        else if REQUEST from j:
          append j to queue
raymond-token = { $me } **receives the token** from { $j }.
    .code =
        else if TOKEN:
          holder ← me
raymond-exit = { $me } **exits**{ $count ->
    [0] . Its queue is empty, so it sends nothing.
   *[other] .
}
    .code =
        else if I exit:
          state ← RELEASED
raymond-keep = { $me } is in the critical section, so it **keeps the token** for now.
    .code =
        if HELD:
          keep the token
          stop here
    .bubble = I am in the critical section, so I keep the token.
raymond-dequeue =
    holder ← take the first from queue
    asked ← false
raymond-enter = { $me } has the token and is first in its own queue, so it **enters the critical section**.
    .code =
        if holder = me:
          enter the critical section
    .bubble = I have the token and am first in my queue. I enter.
raymond-pass = { $j } is first in the queue, so { $me } **sends the token** to { $j } and now points to it.
    .code =
        else:
          send TOKEN to holder
    .bubble = { $j } is first in my queue, so it gets the token.
raymond-already-asked = { $me } **has already requested** the token from { $j }, so it sends no second REQUEST.
    .code =
        if asked:
          wait for the token
    .bubble = I have already sent a REQUEST to { $j }, so I wait.
raymond-forward = { $me } has queued a request from { $head }, so it **requests the token** from { $j }.
    .code =
        else:
          send REQUEST to holder
          asked ← true

## Suzuki-Kasami

sk-reenter = { $me } already has the token, so it **enters the critical section** without a message.
    .code =
        if I have the token:
          enter the critical section
    .bubble = I already have the token, so I enter at once.
sk-ask = { $me } does not have the token, so it **broadcasts its request** number { $number }.
    .code =
        else:
          RN[me] ← RN[me] + 1
          send REQUEST(RN[me]) to all others
sk-raise = RN[j] ← max(RN[j], n)
sk-note = { $me } **notes** RN[{ $j }] = { $rn }. { $inside ->
    [true] It is in the critical section, so it keeps the token.
   *[false] It does not have the token.
}
    .code =
        if HELD or I do not have the token:
          send nothing
sk-hand-over = { $me } **sends the idle token** to { $j }. The request is new, because RN = { $rn } is one more than LN = { $ln }.
    .code =
        else if RN[j] = LN[j] + 1:
          send TOKEN to j
    .bubble = My token is idle and { $j }'s request is new, so I send it.
sk-outdated = { $me } **keeps the token**. For { $j }, RN = { $rn } is not one more than LN = { $ln }, so it treats the request as outdated.
    .code =
        else:
          keep the token
    .bubble = For { $j }, RN is not LN + 1, so I keep the token.
sk-enter = { $me } receives the token from { $j } and **enters the critical section**.
    .code =
        if WANTED:
          enter the critical section
    .bubble = I have the token, so I enter.
sk-idle-token = { $me } receives a token from { $j }. It is not waiting, so it **only keeps the token**.
    .code =
        else:
          keep the token
    .bubble = I am not waiting, so I only keep the token.
sk-mark-served = LN[me] ← RN[me]
sk-gather =
    for each j not in queue:
      if RN[j] = LN[j] + 1:
        append j to queue
sk-pass = { $me } **exits** and sends the token to { $next }, the first in the token's queue{ $count ->
    [0] .
   *[other] . Still queued: { $rest }.
}
    .code =
        if queue is not empty:
          j ← take the first from queue
          send TOKEN to j
    .bubble = { $next } is first in the queue, so it gets the token.
sk-keep = { $me } **exits** and keeps the token, because it knows of no waiting request.
    .code =
        else:
          keep the token
