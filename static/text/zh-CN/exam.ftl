## 出题

kind = { $kind ->
    [order] 进入顺序
    [entry-times] 进入时刻
    [messages] 消息数
    [client-delay] 客户端延迟
    [sync-delay] 同步延迟
    [balance] 最终余额
    [timestamps] 时间戳
    [clocks] 逻辑时钟
    [queues] 队列
    [deferred] 延迟回复
    [holders] holder 指针
    [rn-ln] RN 与 LN
    [voting-sets] 投票集是否有效
    [deadlock] 死锁判断
   *[decisions] 你来当进程
}
topic = { $algorithm } · { $kind } · 第 { $level } 级
goal-table = { $what ->
    [entry-times] 各进程分别在什么时刻进入临界区？
    [timestamps] 各个请求的时间戳是多少？
    [clocks] 各进程的时钟值是多少？
    [queues] 各个队列中有哪些请求？
    [deferred] 各进程延迟了对哪些进程的回复？
    [holders] 各进程的 holder 指针指向谁？
    [rn-ln] 数组 RN 和 LN 的值是多少？
    [voting-sets] 这组投票集有效吗？
    [deadlock] 这个状态是死锁吗？
   *[decisions] 你是 { $node }。每条消息到达时，你该怎么做？
}
question-at = 请按 t = { $at } 的所有事件都发生之后的状态作答。
question-at-end = 请按运行结束、所有消息都已到达时的状态作答。
question-note = { $what ->
    [client-delay] 客户端延迟是从进程发出请求到它进入临界区的时间。
    [sync-delay] 同步延迟是从一个进程退出，到下一个已在等待的进程进入的时间。
    [entry-times] 每格填一个数。未获准的请求填“无”。
    [queues] 按队列顺序写出进程，队首在前。空队列填“无”。
    [deferred] 只写仍在等待该回复的进程，顺序不限。没有则填“无”。
    [holders] 每格填一个进程。
    [rn-ln] 每行是一个数组。LN 由令牌携带，令牌在途中时也是如此。
    [voting-sets] 进程的顺序不限。没有则填“无”。
    [deadlock] 进程的顺序不限。
    [decisions] 表中按发生顺序列出了你的事件。
   *[other] 每格填一个数。
}
rules = 本题约定：
rules-central = 协调者按 REQUEST 到达的顺序提供服务。进程收到 GRANT 后进入，退出时发送 RELEASE。持锁者不在队列中。
rules-token-ring = 令牌按进程 ID 的顺序传递，最后一个进程再传给第一个。令牌到达时，正在等待的进程进入临界区，其他进程立即把令牌传下去。如果开始时无人在临界区，第一个持有者在 t = 0 得到令牌，这不算一条消息。消息数算到最后一次退出时发出的那条为止。
rules-lamport = 进程在请求和退出时把时钟加 1。每条消息都带有发送方的时钟值。收到时间戳为 t 的任何消息时，令 clock = max(clock, t) + 1。收到 REQUEST 后立即发送 REPLY，发送时时钟不再增加。进程收齐其他所有进程的 REPLY，且自己的请求位于队首时进入。队列按优先级排序。请求在退出或收到相应的 RELEASE 之前一直留在队列中。
rules-lamport-paper = 进程在请求和退出时把时钟加 1。每条消息都带有发送方的时钟值。收到时间戳为 t 的任何消息时，令 clock = max(clock, t) + 1。收到 REQUEST 后立即发送 REPLY，发送时时钟不再增加。如果此前已发出过排在该请求之后的 REQUEST 或 RELEASE，则不发送 REPLY。自己的请求位于队首，且从其他每个进程都收到过排在该请求之后的消息时，进程进入。队列按优先级排序。请求在退出或收到相应的 RELEASE 之前一直留在队列中。
rules-ricart-agrawala = 请求时，进程把时钟加 1，并以结果作为时间戳。REPLY 带有发送方的时钟值。收到时间戳为 t 的任何消息时，令 clock = max(clock, t) + 1。回复和退出不改变时钟。进程在临界区内，或自己的请求优先级更高时，延迟回复，退出时再发出这些回复。收齐其他所有进程的回复后进入。
rules-ricart-agrawala-paper = 进程的时钟是它在其他进程的 REQUEST 中见过的最大时间戳；若初始值更大，则保持初始值。请求的时间戳是 clock + 1，发出请求不改变时钟。REPLY 不带时间戳。进程在临界区内，或自己的请求优先级更高时，延迟回复，退出时再发出这些回复。收齐其他所有进程的回复后进入。
rules-carvalho-roucairol = 请求时，进程把时钟加 1，并以结果作为时间戳。收到时间戳为 t 的 REQUEST 时，令 clock = max(clock, t)。REPLY 就是许可，它不改变时钟。进程持有全部许可时进入。它在临界区内，或自己的请求优先级更高时，延迟回复，退出时再发出这些回复。进程得到某个进程的许可后一直保留，直到向对方发送 REPLY。进程只向尚缺许可的进程发送 REQUEST。等待中的进程若交出了原本持有的许可，就再向对方发送一次 REQUEST。开始时，在临界区内的进程持有全部许可，其他进程没有任何许可。
rules-maekawa-basic = 进程向自己的投票集发送 REQUEST，收齐其中所有成员的 VOTE 后进入，退出时向投票集发送 RELEASE。每个投票者只有一票。其他请求按到达顺序排队，已得票的请求不在队列中。进程发给自己的内容立即到达，不算消息。
rules-maekawa = 请求时，进程把时钟加 1，并把这个时间戳发给自己的投票集。收到时间戳为 t 的 REQUEST 时，令 clock = max(clock, t)。收齐投票集中所有成员的 VOTE 后进入，退出时向它们发送 RELEASE。每个投票者只有一票，其他请求按优先级排队，已得票的请求不在队列中。如果新请求的优先级高于得票者和队列中的所有请求，投票者向得票者发送 INQUIRE，每投一次票只发一次；若已经发过，则改为向原来的队首发送 FAILED。其余入队的新请求都会收到 FAILED。等待中的进程只要本次请求收到过 FAILED，就对每个 INQUIRE（包括此前收到的）回以 RELINQUISH。投票者收到 RELINQUISH 后把该请求重新入队；收到 RELINQUISH 或 RELEASE 后，把票投给队首。进程发给自己的内容立即到达，不算消息。
rules-raymond = holder 指针指向通往令牌的邻居，持有令牌的进程指向自己。进程把自己的请求和发来 REQUEST 的邻居加到队尾，整个队列只发送一次 REQUEST。进程持有令牌且不在临界区时取出队首：若是自己则进入；否则把令牌发给对方并指向对方，如果队列仍不为空，再紧接着发送 REQUEST。
rules-suzuki-kasami = RN 和 LN 的初值都是 0。没有令牌的进程把自己的 RN 加 1，并广播 REQUEST。收到 j 的 REQUEST(n) 时，令 RN[j] = max(RN[j], n)；若自己持有空闲令牌且 RN[j] = LN[j] + 1，就把令牌发给 j。等待中的进程在令牌到达时进入。持有空闲令牌的进程不发消息直接进入，RN 不变。退出时，进程令自己的 LN 等于自己的 RN，再按进程 ID 的顺序，把满足 RN = LN + 1 且不在令牌队列中的进程加入队尾，然后取出队首并把令牌发给它；队列为空则保留令牌。
rules-priority = 时间戳越小，优先级越高；时间戳相同时，进程 ID 较小者优先。
rules-inside = { $node } 的请求的时间戳为 0，它没有改变任何时钟。该请求的所有消息都已到达。
rules-instant = 处理消息不花时间，消息不会丢失。
rules-voting-sets = 如果任意两个投票集都有公共成员，且每个进程都在自己的投票集中，这组投票集就是有效的。
rules-deadlock = 进程得到投票集中所有成员的票后进入，并保留这些票直到退出。此刻没有消息在途中。死锁是指若干等待中的进程构成一个环，每个进程都在等待下一个进程手中的票。
given-state = { $count ->
    [0] 临界区内没有进程。
   *[other] 在临界区内：{ $held }。
}正在等待：{ $waiting }。
given-vote = { $node } 投给 { $holder }
given-votes = 已投出的票：{ $votes }。其余的票尚未投出。
given-no-clocks = 所有时钟的初值都是 0。
figure-lanes = 每个进程一条时间线，只标出了请求
figure-sets = 各投票集包含哪些投票者
figure-tree = 开始时的树
figure-request = 请求
figure-set-of = { $node } 的投票集
question-not-for-algorithm = 这个算法没有题目所问的内容，请换一种题型。
question-not-at-rest = 死锁判断题需要这样一个时刻：有进程在等待，且没有消息在途中。
question-has-no-table = 这次运行无法生成表格：它不会结束、没有相应的事件，或者表格超过 120 格。
flaw-ties = 有两个事件在同一时刻发生在同一进程上，而答案取决于它们的先后。请修改某个时刻或延迟。
key-not-for-aim = “{ $key }”对这个目标没有意义。
not-practised = 没有关于“{ $word }”的练习题。{ $advice }
not-askable = 这个算法没有“{ $word }”题型。{ $advice }
bad-width = 宽度必须是 { $least } 到 { $most } 之间的厘米数。
aim-ask = 问答题：{ $kind }
question-moment = 时刻
question-end = 结束时
question-node = 做决定的进程

## 表格

sheet-heading = { $kind ->
    [entry-times] 进入时刻
    [timestamps] 时间戳
    [clocks] 时钟
    [queues] 队列
    [deferred] 延迟回复的对象
    [holders] holder
   *[rn-ln] 数组
}
column-event = 事件
column-decision = 你的做法
row-request = { $node } 的第 { $number } 次请求
row-rn = { $node } 的 RN
row-ln = 令牌的 LN
row-token = 令牌
row-disjoint = 投票集与另外某个投票集不相交的进程
row-not-own = 不在自己投票集中的进程
row-valid = 这组投票集有效吗？
row-load = 一个进程最多属于几个投票集
row-waits-for = 持有 { $node } 所缺选票的进程
row-deadlock = 是否死锁？
row-cargo = { $name } = [{ $value }]
row-receive = 收到 { $from } 的 { $message }{ $count ->
    [0] 。
   *[other] ，其中 { $cargo }。
}
row-you-request = 你请求进入临界区。
row-you-request-stamped = 你请求进入临界区，时间戳为 { $stamp }。
row-you-exit = 你退出临界区。
row-your-timer = 你的计时器到时。
choice-yes = 是
choice-no = 否
choice-nothing = 不发消息，也不进入
choice-enter = 进入临界区
choice-message = { $kind } 给 { $to }
choice-send = 发送 { $messages }{ $enters ->
    [true] ，并进入临界区
   *[false] {""}
}
blank-name = { $row }：{ $column }
in-blank = 请检查“{ $blank }”这一格。{ $what }
answer-nothing = 无
answer-not-choice = 这不是给出的选项。
answer-too-long = 答案超过了 { $limit } 个字符。
boxes-right = 共 { $count } 格，答对 { $right } 格。
fill-table = 填写表格

## 解答

solution-goes-on = 此后的运行依此类推。
solution-messages = 发出 { $count } 条消息，累计 { $total } 条。
solution-now = { $kind ->
    [queues] { $owner } 的队列变为：{ $value }。
    [deferred] { $owner } 的延迟回复列表变为：{ $value }。
    [holders] { $owner } 的 holder 变为 { $value }。
   *[rn-ln] { $owner } 的 RN[{ $of }] 变为 { $value }。
}
solution-token-now = { $kind ->
    [queues] 令牌的队列变为：{ $value }。
   *[rn-ln] 令牌的 LN[{ $of }] 变为 { $value }。
}
solution-receives = { $node } 收到 { $from } 的 { $message }。
solution-exits = { $node } 退出。
solution-requests = { $node } 发出请求。
solution-clock = 它的时钟从 { $before } 变为 { $after }。
solution-kind = { $count } 条 { $kind }
solution-total = 一共 { $total } 条消息：{ $kinds }。
solution-mean = 它们的平均值是 { $mean }。
solution-waits = { $node } 正在等待。
solution-cycle = 这些进程循环等待：{ $cycle }。它们都永远无法进入，所以这是死锁。
solution-no-cycle = 没有进程构成循环等待，所以这个状态不是死锁。
solution-client-delay = { $node } 在 t = { $from } 请求，在 t = { $until } 进入，客户端延迟为 { $delay }。
solution-sync-delay = { $leaver } 在 t = { $from } 退出，{ $entrant } 在 t = { $until } 进入，这次的同步延迟为 { $delay }。

## 错因。每条的 .summary 供教师查看。

slip-other = 你的答案是：{ $given }。正确答案是：{ $right }。
    .summary = 其他错误的值
slip-decision = 你选择了“{ $given }”，但算法在这里的做法不同。
    .summary = 收到消息后的决定有误
slip-waits-for = 请再看看 { $node } 还缺哪些票。
    .summary = 所缺选票的持有者判断有误
slip-entry-count = 这次运行共有 { $count } 次进入，你写了 { $given } 次。
    .summary = 进入次数多了或少了
slip-real-time = 你是按发出请求的真实时间排序的，但进程看不到真实时间。
    .summary = 按真实时间排序
slip-larger-id = 你把 { $loser } 排在了 { $winner } 之前，但 { $winner } 的进程 ID 更小。
    .summary = 时间戳相同时让 ID 较大者先进入
slip-order = 你把 { $loser } 排在了 { $winner } 之前。
    .summary = 两个进程的先后颠倒
slip-exit-time = t = { $given } 是 { $node } 退出的时刻，题目问的是进入的时刻。
    .summary = 把退出时刻当作进入时刻
slip-too-late = 你让 { $node } 在 t = { $given } 进入，但它可以更早进入。
    .summary = 进入时刻偏晚
slip-too-early = 你让 { $node } 在 t = { $given } 进入，但那时它还不能进入。
    .summary = 进入时刻偏早
slip-no-receipts = 你用的是 { $node } 的初始时钟，但在它请求之前，收到的消息已经改变了时钟。
    .summary = 收到消息时没有更新时钟
slip-one-short = 你给 { $node } 的时间戳小了 1。请检查规则中每一处加 1 的地方。
    .summary = 时间戳小了 1
slip-time-as-timestamp = 你写的是 { $node } 发出请求的真实时间，而时间戳来自逻辑时钟。
    .summary = 把真实时间当作时间戳
slip-forgot-kind = 你少算了 { $count } 条。{ $kinds ->
    [1] 这正好是 { $kind } 消息的条数。
   *[other] 这正好是某一类消息（例如 { $kind }）的条数。
}是不是把它们漏掉了？
    .summary = 漏算了一类消息
slip-broadcast = 你把每次广播算作了一条消息。广播应按接收者的个数计。
    .summary = 把广播算作一条消息
slip-last-exit = 你漏算了最后一次退出时发出的消息。
    .summary = 漏算了最后一次退出的消息
slip-hops = 你算的是途经的消息条数，还要乘以一条消息的传输时间。
    .summary = 把消息条数当作时间
slip-sum = 你写的是各次延迟之和，除以次数才是平均值。
    .summary = 把总和当作平均值
slip-earlier-value = 你的答案是：{ $given }。这是更早的值，它在 t = { $at } 就变了。正确答案是：{ $right }。
    .summary = 写成了更早时刻的值
slip-later-value = 你的答案是：{ $given }。这个值要到 t = { $at } 才出现。正确答案是：{ $right }。
    .summary = 写成了更晚时刻的值
slip-queue-order = 进程都对，但顺序应为：{ $right }。
    .summary = 进程正确而顺序有误
reason-not-requesting = t = { $at } 时，{ $node } 没有未完成的请求。
reason-still-waits = t = { $at } 时，{ $node } 仍在等待。
reason-enters = { $node } 在 t = { $at } 进入。
reason-tie = { $winner } 和 { $loser } 的时间戳都是 { $stamp }，所以进程 ID 较小者优先。
reason-timestamps = { $winner } 的时间戳是 { $first }，{ $loser } 的是 { $second }。时间戳较小者优先。
reason-unchanged = 从开始到现在，没有任何事件改变过这个值。
reason-requests-later = { $node } 直到 t = { $at } 才发出请求。
reason-message = { $from } 的 { $message }
reason-on-the-way = t = { $at } 时，这些消息还没有到达 { $node }：{ $messages }。
slip-place = 请看“{ $blank }”这一格。
answer-ambiguous = 这既可能是两个进程，也可能是一个带时间戳的请求。请写出进程名，例如 P1。
reason-at = t = { $at } 时：

## 练习页

practice = 练习
practice-kind = 题型
practice-level = 难度
check-answer = 检查答案
show-solution = 查看解答
new-question = 换一题
next-level = 进入下一级
practice-wrong = ✗ 回答不正确。
practice-gave-up = 下面是解答。这道题不计为答对。
practice-streak = 本级已连续答对 { $count } 题。连续答对 { $needed } 题即为掌握。
practice-mastered = 你已掌握这一级。
the-run = 运行过程
solution-hint = 点击某一步，即可在运行过程中看到它。
progress-with = 你的进度：{ $algorithm }
progress-dots = 实心圆点表示已掌握的一级。进度只保存在这个浏览器中。
next-question = 下一题
level-1 = 1 级：容易
level-2 = 2 级：中等
level-3 = 3 级：困难
mastered-levels = 共 { $levels } 级，已掌握 { $count } 级
choose-one = 请选择…

## 用于打印的图

export-width = 宽度（厘米）
export-any-width = 不限
export-first = 起始事件
export-last = 结束事件
export-mono = 黑白
