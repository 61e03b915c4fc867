## Pseudocode. A rule's value is its sentence, and its .code is its lines, with one test or one action on each.
## A decision also has a .bubble: the reason, as the deciding node would say it.

itself = 自己
on-enter = 请求进入时：
on-exit = 退出时：
on-request = 收到 j 的 REQUEST 时：
on-stamped-request = 收到 j 的 REQUEST(t) 时：
on-numbered-request = 收到 j 的 REQUEST(n) 时：
on-reply = 收到 j 的 REPLY 时：
on-stamped-reply = 收到 j 的 REPLY(c, t) 时：
on-release = 收到 j 的 RELEASE 时：
on-grant = 收到 GRANT 时：
on-vote = 收到 j 的 VOTE 时：
on-token = 收到 TOKEN 时：
on-any-message = 收到 j 的任何消息（时间戳为 t）时：
on-answer = 收到 j 的 VOTE、FAILED 或 INQUIRE 时：
on-return = 收到 j 的 RELINQUISH 或 RELEASE 时：
on-event = 每个事件发生时：
on-timeout = 请求的计时器到期时：
on-token-overdue = 第一个进程等待令牌超时后：
coordinator-on-request = 协调者收到 j 的 REQUEST 时：
coordinator-on-release = 协调者收到 RELEASE 时：
once-all-replied = 然后，若 WANTED 且其他进程都已回复：
then-with-token = 然后，若 holder = 自己且 queue 非空：
then-without-token = 然后，若 holder ≠ 自己且 queue 非空：
to-reply = 回复 j 的 REQUEST(t) 时：
take-stamp =
    clock ← clock + 1
    timestamp ← clock
advance-clock = clock ← max(clock, t) + 1
advance-clock-on-reply = clock ← max(clock, c) + 1
catch-up-clock = clock ← max(clock, t)

## No lock

none-enter = 没有锁，{ $me } 直接**进入临界区**。
    .code =
        进入临界区
        读取余额
    .bubble = 没有锁，所以我直接进入。
none-exit = { $me } **退出临界区**，把读到的余额加上自己的存款后写回。
    .code = 写回：读到的余额 + 存款

## Coordinator

central-ask = { $me } 向 { $j } **请求锁**。
    .code = 向协调者发送 REQUEST
central-enter = { $me } 收到 GRANT，于是**进入临界区**。
    .code =
        若 WANTED：
          进入临界区
    .bubble = 我收到了 GRANT，所以进入。
central-ignore = { $me } 并未等待，因此**忽略**这条 GRANT。
    .code =
        否则：
          忽略该消息
central-exit = { $me } **退出临界区**，并向 { $j } 发送 RELEASE。
    .code = 向协调者发送 RELEASE
    .bubble = 我已执行完毕，所以释放锁。
central-grant = { $me } 的记录中没有持有者，因此**把锁授予** { $j }。
    .code =
        若 holder = 无：
          holder ← j
          向 j 发送 GRANT
    .bubble = 据我所知锁空闲，所以授予 { $j }。
central-queue = { $me } 已把锁授予 { $holder }，因此把 { $j } 的请求**加入队列**，排在第 { $place } 位。
    .code =
        否则：
          把 j 加到 queue 末尾
    .bubble = 锁已授予 { $holder }，{ $j } 必须等待。
central-grant-next = { $me } 收到 { $j } 的 RELEASE，**把锁授予**队首的 { $next }。
    .code =
        若 queue 非空：
          holder ← 取出 queue 的队首
          向 holder 发送 GRANT
    .bubble = { $next } 排在队首，所以把锁授予它。
central-free = { $me } 收到 { $j } 的 RELEASE。队列为空，因此**把锁记为空闲**。
    .code =
        否则：
          holder ← 无
    .bubble = 队列为空，所以我把锁记为空闲。

## Token ring

ring-ask = { $me } 想进入临界区，于是**等待令牌**到达。
    .code = 等待令牌
ring-enter = 正在等待的 { $me } 收到令牌，于是**进入临界区**。
    .code =
        若 WANTED：
          保留令牌
          进入临界区
    .bubble = 我持有令牌，所以进入。
ring-pass = { $me } 并未等待，因此**把令牌传给** { $next }。
    .code =
        否则：
          向 next 发送 TOKEN
ring-exit = { $me } **退出临界区**，并把令牌传给 { $next }。
    .code = 向 next 发送 TOKEN
    .bubble = 我已执行完毕，把令牌传给 { $next }。

## Lamport

lamport-ask = { $me } 把自己的请求 { $mine } 加入队列，并**发给其他所有进程**。
    .code =
        把 (timestamp, 自己) 加入 queue
        向其他所有进程发送 REQUEST(timestamp)
lamport-queue = { $me } 把请求 { $theirs } **加入队列**，排在第 { $place } 位，并立即回复 { $j }。
    .code =
        若是 REQUEST：
          把 (t, j) 加入 queue
          向 j 发送 REPLY(clock)
    .bubble = 我总是立即回复，先后由队列决定。
lamport-release = { $me } 收到 { $j } 的 RELEASE，{ $found ->
    [true] 于是把 { $theirs } **移出队列**。
   *[false] 但队列中**没有** { $j } 的请求。
}
    .code =
        否则若是 RELEASE：
          从 queue 移除 j 最早的请求
lamport-count = { $me } **记下** { $j } 的回复：{ $have } / { $need }。
    .code =
        否则若是 REPLY 且处于 WANTED：
          把 j 加入 replied
lamport-ignore = { $me } 并未等待，因此**忽略** { $j } 的 REPLY。
    .code =
        否则：
          忽略这条 REPLY
lamport-enter = { $me } 已收齐回复，且 { $mine } 位于队首，于是**进入临界区**。
    .code =
        若 (timestamp, 自己) 位于队首：
          进入临界区
    .bubble = 回复已收齐，我又在队首，所以进入。
lamport-not-first = { $me } 已收齐回复，但队列中 { $head } 排在 { $mine } 之前，因此**继续等待**。
    .code =
        否则：
          继续等待
    .bubble = { $head } 先于 { $mine }，我须等待。
lamport-exit = { $me } **退出临界区**，把自己的请求移出队列，并向其他所有进程发送 RELEASE。
    .code =
        clock ← clock + 1
        从 queue 移除 (timestamp, 自己)
        清空 replied
        向其他所有进程发送 RELEASE(clock)
lamport-paper-note = last_sent ← clock
lamport-paper-queue = { $me } 把请求 { $theirs } **加入队列**，排在第 { $place } 位。
    .code =
        若是 REQUEST：
          把 (t, j) 加入 queue
lamport-paper-reply = 它还没有向 { $j } 发送过排在其后的 REQUEST 或 RELEASE，因此**发送回复**。
    .code =
        {"  "}若 (last_sent, 自己) < (t, j)：
        {"  "}  向 j 发送 REPLY(clock)
lamport-paper-omit = 它**不发送 REPLY**。它已经向 { $j } 发送过消息 { $sent }，该消息排在 { $theirs } 之后。
    .code =
        {"  "}否则：
        {"  "}  不发送 REPLY
    .bubble = 我的消息 { $sent } 已经算作回复。
lamport-paper-count = 这条 { $kind } { $theirs } 排在 { $mine } 之后，因此 { $me } 把它**记为** { $j } 的回复：{ $have } / { $need }。
    .code =
        若 WANTED 且 (timestamp, 自己) < (t, j) 且 j 不在 replied 中：
          把 j 加入 replied
lamport-paper-ignore = { $me } **忽略** { $j } 的 REPLY，因为它并未等待这条回复。
    .code =
        否则若是 REPLY：
          忽略这条 REPLY

## Ricart-Agrawala

ra-ask = { $me } 向其他所有进程**发送请求** { $mine }。得到每个进程的许可后，它才能进入。
    .code = 向其他所有进程发送 REQUEST(timestamp)
ra-defer-inside = { $me } 正在临界区内，因此**延迟回复** { $j }，直到自己退出。
    .code =
        若 HELD：
          把 j 加入 deferred
    .bubble = 我正在临界区内，{ $j } 必须等待。
ra-reply = { $me } 不想进入临界区，因此立即**回复** { $j }。回复即表示许可。
    .code =
        否则若 RELEASED：
          回复 j
    .bubble = 我不想进入，所以给 { $j } 许可。
ra-defer = { $me } **延迟回复** { $j }，因为自己的请求 { $mine } 比 { $theirs } 优先级更高：{ $tie ->
    [true] 时间戳相同，进程 ID 较小者优先。
   *[false] 自己的时间戳更小。
}
    .code =
        否则若 (timestamp, 自己) < (t, j)：
          把 j 加入 deferred
    .bubble = { $mine } 先于 { $theirs }，{ $j } 须等待。
ra-yield = { $me } **回复** { $j }，因为 { $theirs } 比自己的请求 { $mine } 优先级更高：{ $tie ->
    [true] 时间戳相同，进程 ID 较小者优先。
   *[false] { $j } 的时间戳更小。
}
    .code =
        否则：
          回复 j
    .bubble = { $theirs } 先于 { $mine }，我给 { $j } 许可。
ra-stamp-reply = 向 j 发送 REPLY(clock, t)
ra-count = { $me } **记下** { $j } 的回复：进入需要 { $need } 个，已记 { $have } 个。
    .code =
        若 WANTED 且 t = timestamp：
          把 j 加入 replied
ra-ignore = { $me } **忽略** { $j } 的 REPLY，因为它并未等待这条回复。
    .code =
        否则：
          忽略该消息
ra-enter = 回复已计满，于是 { $me } **进入临界区**。
    .code =
        若 WANTED 且已记下 N−1 个回复：
          进入临界区
    .bubble = 回复已计满，所以我进入。
ra-exit = { $me } **退出临界区**{ $count ->
    [0] 。它没有被延迟的回复需要发送。
   *[other] ，并回复此前被延迟的进程：{ $deferred }。
}
    .code =
        对 deferred 中的每个 j：
          回复 j
        清空 deferred
        清空 replied
ra-paper-take-stamp = timestamp ← clock + 1
ra-paper-count = { ra-count }
    .code =
        若 WANTED：
          replies ← replies + 1
ra-paper-exit = { ra-exit }
    .code =
        对 deferred 中的每个 j：
          回复 j
        清空 deferred
        replies ← 0

## Carvalho-Roucairol

cr-reenter = { $me } 仍持有全部许可，因此无需发送消息，直接**进入临界区**。
    .code =
        若不缺任何许可：
          进入临界区
    .bubble = 我仍持有全部许可，所以直接进入。
cr-ask = { $me } 缺少 { $missing } 的许可，因此向其**发送请求** { $mine }。
    .code =
        否则：
          对不在 permissions 中的其他进程 j：
            向 j 发送 REQUEST(timestamp)
cr-give = { $me } 不想进入临界区，因此**把许可交给** { $j }。
    .code =
        否则若 RELEASED：
          向 j 发送 REPLY
          从 permissions 移除 j
    .bubble = 我不想进入，所以给 { $j } 许可。
cr-yield = { $me } **把许可交给** { $j }，因为 { $theirs } 比自己的请求 { $mine } 优先级更高。
    .code =
        否则：
          向 j 发送 REPLY
          从 permissions 移除 j
    .bubble = { $theirs } 先于 { $mine }，我给 { $j } 许可。
cr-ask-again = { $me } 因此失去了 { $j } 的许可，需要**重新请求**。
    .code =
        {"  "}若 j 原本在 permissions 中：
        {"  "}  向 j 发送 REQUEST(timestamp)
cr-count = { $me } **记下** { $j } 的许可：{ $have } / { $need }。
    .code =
        若 WANTED：
          把 j 加入 permissions
cr-ignore = { $me } 并未等待，因此**忽略** { $j } 的 REPLY。
    .code =
        否则：
          忽略该消息
cr-enter = { $me } 已持有全部许可，于是**进入临界区**。
    .code =
        若 WANTED 且不缺任何许可：
          进入临界区
    .bubble = 我已持有全部许可，所以进入。
cr-exit = { $me } **退出临界区**{ $count ->
    [0] 。它没有延迟任何回复，因此保留全部许可。
   *[other] ，并把许可交给此前被延迟的进程：{ $deferred }。
}
    .code =
        对 deferred 中的每个 j：
          向 j 发送 REPLY
          从 permissions 移除 j
        清空 deferred

## Maekawa, both forms

votes-vote = { $me } 的票尚未投出，因此**投票给 { $j }**。
    .code =
        若 voted_for = 无：
          voted_for ← j 的请求
          向 j 发送 VOTE
    .bubble = 我的票尚未投出，所以投给 { $j }。
votes-enter = { $me } 已收齐投票集的全部票，于是**进入临界区**。
    .code =
        若 votes 包含整个投票集：
          进入临界区
    .bubble = 投票集的票已收齐，所以我进入。
votes-exit = { $me } **退出临界区**，并向投票集发送 RELEASE：{ $voters }。
    .code =
        向投票集发送 RELEASE
        清空 votes
    .bubble = 我已执行完毕，所以释放所得的票。
basic-ask = { $me } 向自己的投票集**请求投票**：{ $voters }。
    .code = 向投票集发送 REQUEST
basic-queue = { $me } 仅有的一票已投给 { $holder }，因此把 { $j } 的请求**加入队列**。
    .code =
        否则：
          把 j 的请求加到 queue 末尾
    .bubble = 我仅有的一票已投给 { $holder }，{ $j } 必须等待。
basic-count = { $me } **得到** { $j } 的票：{ $have } / { $need }。
    .code =
        若 WANTED：
          把 j 加入 votes
basic-ignore-vote = { $me } 并未等待，因此**忽略** { $j } 的 VOTE。
    .code =
        否则：
          忽略该消息
          结束处理
basic-ignore-release = { $me } **忽略** { $j } 的 RELEASE，因为发送者并未持有它的票。
    .code =
        若自己的票不在 j 处：
          忽略该消息
          结束处理
basic-vote-next = { $me } 收到 { $j } 的 RELEASE，**投票给**排在队首的 { $next }。
    .code =
        若 queue 非空：
          voted_for ← 取出 queue 的队首
          向 voted_for 发送 VOTE
    .bubble = { $next } 排在队首，所以我投票给它。
basic-free = { $me } 收到 { $j } 的 RELEASE。队列为空，因此它的**票恢复空闲**。
    .code =
        否则：
          voted_for ← 无
    .bubble = 队列为空，所以我的票恢复空闲。
maekawa-ask = { $me } 向自己的投票集**发送请求** { $mine }：{ $voters }。
    .code = 向投票集发送 REQUEST(timestamp)
maekawa-fail = { $me } 把 { $theirs } 加入队列，并向 { $j } **发送 FAILED**，因为该请求的优先级不高于 { $best }。
    .code =
        否则若 min(voted_for, queue) ≤ (t, j)：
          把 (t, j) 加入 queue
          向 j 发送 FAILED
    .bubble = { $theirs } 不先于 { $best }，我发 FAILED。
maekawa-inquire = { $me } 已投票给 { $holder }，但 { $theirs } 优先级更高，因此向 { $j } **发送 INQUIRE**，询问能否交还这一票。
    .code =
        否则若 top_waiter = 无：
          把 (t, j) 加入 queue
          top_waiter ← (t, j)
          向 voted_for 发送 INQUIRE
    .bubble = { $theirs } 先于 { $holder }，能把票交还我吗？
maekawa-displace = { $theirs } 取代 { $displaced } 成为优先级最高的等待请求，因此 { $me } 向 { $j } **发送 FAILED**。
    .code =
        否则：
          把 (t, j) 加入 queue
          向 top_waiter 发送 FAILED
          top_waiter ← (t, j)
    .bubble = { $theirs } 先于 { $displaced }，向 { $j } 发 FAILED。
maekawa-ignore = { $me } **忽略** { $j } 的 { $kind }，因为{ $inside ->
    [true] 它已在临界区内。
   *[false] 这条消息针对的请求已经结束。
}
    .code =
        若它针对的不是自己正在等待的请求：
          忽略该消息
          结束处理
maekawa-count = { $me } **得到** { $j } 的票：{ $have } / { $need }。
    .code =
        若是 VOTE：
          把 j 加入 votes
maekawa-failed = { $me } **记下** { $j } 的 FAILED。在进入之前，哪个投票者发来 INQUIRE，它就交还哪一票。
    .code =
        否则若是 FAILED：
          failed ← true（进入时复位）
maekawa-inquired = { $me } **记下** { $j } 的 INQUIRE{ $failed ->
    [true] 。
   *[false] 。它尚未收到 FAILED，因此暂不交还任何票。
}
    .code =
        否则若是 INQUIRE：
          把 j 加入 inquiries（进入时清空）
maekawa-relinquish = { $me } 收到过 FAILED，因此发送 RELINQUISH，**把票交还给** { $j }。
    .code =
        否则若 failed：
          对同在 inquiries 和 votes 中的每个 k：
            从 votes 移除 k
            从 inquiries 移除 k
            向 k 发送 RELINQUISH
    .bubble = 我收到过 FAILED，所以把票交还 { $j }。
maekawa-ignore-return = { $me } **忽略** { $j } 的 { $kind }，因为该请求并未持有它的票。
    .code =
        若它针对的请求不是 voted_for：
          忽略该消息
          结束处理
maekawa-requeue = { $me } 收到 { $j } 交还的票，把 { $theirs } **重新加入队列**。
    .code =
        若是 RELINQUISH：
          把 voted_for 加入 queue
          voted_for ← 无
          top_waiter ← 无
maekawa-released = { $me } 收到 { $j } 的 RELEASE，它的**票被释放**。
    .code =
        否则若是 RELEASE：
          voted_for ← 无
          top_waiter ← 无
maekawa-vote-next = { $me } **投票给 { $j }**，因为 { $best } 是队列中优先级最高的请求。
    .code =
        若 queue 非空：
          voted_for ← min(queue)
          从 queue 移除 voted_for
          向 voted_for 发送 VOTE
    .bubble = { $best } 排在队首，所以我投给 { $j }。

## Raymond

raymond-ask = { $me } 想进入临界区，于是**把自己加入自己的队列**。
    .code =
        若是自己请求进入：
          把自己加到 queue 末尾
raymond-queue = { $me } 把邻居 { $j } 的 REQUEST **加入队列**。
    .code =
        否则若是 j 的 REQUEST：
          把 j 加到 queue 末尾
raymond-token = { $me } 从 { $j } **收到令牌**。
    .code =
        否则若是 TOKEN：
          holder ← 自己
raymond-exit = { $me } **退出临界区**{ $count ->
    [0] 。它的队列为空，无需发送消息。
   *[other] 。
}
    .code =
        否则若是自己退出：
          state ← RELEASED
raymond-keep = { $me } 正在临界区内，因此暂时**保留令牌**。
    .code =
        若 HELD：
          保留令牌
          结束处理
    .bubble = 我正在临界区内，所以保留令牌。
raymond-dequeue =
    holder ← 取出 queue 的队首
    asked ← false
raymond-enter = { $me } 持有令牌，且自己位于队首，于是**进入临界区**。
    .code =
        若 holder = 自己：
          进入临界区
    .bubble = 我持有令牌，又在队首，所以进入。
raymond-pass = { $j } 位于队首，因此 { $me } **把令牌发给** { $j }，并把指针改为指向它。
    .code =
        否则：
          向 holder 发送 TOKEN
    .bubble = { $j } 排在队首，所以我把令牌发给它。
raymond-already-asked = { $me } **已向 { $j } 请求过令牌**，因此不再发送 REQUEST。
    .code =
        若 asked：
          等待令牌
    .bubble = 我已向 { $j } 请求过令牌，只需等待。
raymond-forward = { $me } 的队列中有 { $head } 的请求，因此它向 { $j } **请求令牌**。
    .code =
        否则：
          向 holder 发送 REQUEST
          asked ← true

## Suzuki-Kasami

sk-reenter = { $me } 已持有令牌，因此无需发送消息，直接**进入临界区**。
    .code =
        若持有令牌：
          进入临界区
    .bubble = 我已持有令牌，所以直接进入。
sk-ask = { $me } 没有令牌，因此**广播**自己的第 { $number } 号请求。
    .code =
        否则：
          RN[自己] ← RN[自己] + 1
          向其他所有进程发送 REQUEST(RN[自己])
sk-raise = RN[j] ← max(RN[j], n)
sk-note = { $me } **记下** RN[{ $j }] = { $rn }。{ $inside ->
    [true] 它正在临界区内，因此保留令牌。
   *[false] 它没有令牌。
}
    .code =
        若 HELD 或没有令牌：
          不发送消息
sk-hand-over = { $me } **把空闲的令牌发给** { $j }。RN = { $rn } 比 LN = { $ln } 大 1，说明这是新请求。
    .code =
        否则若 RN[j] = LN[j] + 1：
          向 j 发送 TOKEN
    .bubble = 令牌空闲，{ $j } 的请求又是新的，我发给它。
sk-outdated = { $me } **保留令牌**。{ $j } 的 RN = { $rn } 不等于 LN = { $ln } 加 1，因此该请求被视为过时。
    .code =
        否则：
          保留令牌
    .bubble = { $j } 的 RN ≠ LN + 1，所以我保留令牌。
sk-enter = { $me } 从 { $j } 收到令牌，于是**进入临界区**。
    .code =
        若 WANTED：
          进入临界区
    .bubble = 我持有令牌，所以进入。
sk-idle-token = { $me } 收到 { $j } 发来的令牌。它并未等待，因此**只保留令牌**。
    .code =
        否则：
          保留令牌
    .bubble = 我并未等待，所以只保留令牌。
sk-mark-served = LN[自己] ← RN[自己]
sk-gather =
    对不在 queue 中的每个 j：
      若 RN[j] = LN[j] + 1：
        把 j 加到 queue 末尾
sk-pass = { $me } **退出临界区**，把令牌发给令牌队列队首的 { $next }{ $count ->
    [0] 。
   *[other] 。仍在排队：{ $rest }。
}
    .code =
        若 queue 非空：
          j ← 取出 queue 的队首
          向 j 发送 TOKEN
    .bubble = { $next } 排在队首，所以我把令牌发给它。
sk-keep = { $me } **退出临界区**并保留令牌，因为据它所知没有等待中的请求。
    .code =
        否则：
          保留令牌
