## What the network and the faults do

event-tell = { $from } 向 { $to } **发送一条应用消息**。它不计入消息数，但传递因果关系。
event-hear = { $to } **收到 { $from } 的应用消息**。{ $from } 发送之前做的事，都先于 { $to } 此后做的事。
event-hear-stamped = { $to } **收到 { $from } 的应用消息**，并把时钟调到该消息的时间戳之后。
event-lost = { $from } 发来的 { $kind } **丢失了**：{ $to } 已崩溃。
event-drop = 网络**丢弃**了 { $from } 发给 { $to } 的 { $kind }。
event-duplicate = 网络使 { $from } 发给 { $to } 的 { $kind } **重复**了一次。
event-delay = 网络把 { $from } 发给 { $to } 的 { $kind } **推迟** { $by }。
event-crash = { $node } **崩溃**：内存中的状态全部丢失，发到它的消息也会丢失。
event-restart = { $node } **重启**：不再记得自己请求过或持有过什么。
event-pause = { $node } **暂停**：状态保持不变，发给它的消息先等着。
event-resume = { $node } **恢复运行**，并不知道已经过了多久。
event-partition = 网络**分区**：恢复之前，{ $group } 与 { $others } 无法通信。
event-heal = 网络**恢复**，被挡住的消息继续传递。
event-loop = **从这里开始**的步骤将无限重复。
event-forever = 当前的暂停和网络分区**永远不会结束**。

## Properties

safety = 安全性
    .meaning = 任一时刻，临界区内至多有一个进程。教材中也称 ME1。
liveness = 活性
    .meaning = 每个请求最终都会得到满足。等待时间长不算违反。教材中也称 ME2。
ordering = 公平性
    .meaning = 如果请求 a 因果先于（happens-before）请求 b，那么 a 还在等待时，b 不得先被满足。教材中也称顺序性或 ME3。
verdict-holds = 成立
verdict-violated = 被违反
verdict-unknown = 未知
verdict-within-bounds = 不适用于这次运行
verdict-overtaken = 有插队（算法未作保证）
breach-overlap = **两个进程同时在临界区内：**{ $holder } 还没退出，{ $entrant } 就进入了。
breach-stuck = **卡住了：**{ $nodes } 在等待，但临界区内没有进程，也没有在途消息。
breach-cycle = **死锁：**{ $path } 依次等待下一个，而且已没有在途消息。
breach-blocked = **被阻塞：**{ $nodes } 将永远等下去。只要暂停或网络分区还在，就不会再发生任何事件。
breach-starving = **饥饿：**其他进程已经进入过，而一切又回到了循环开始时的状态。如果这些事件无限重复，{ $nodes } 将永远无法进入。
breach-looping = **活锁：**一切回到了循环开始时的状态，没有任何事件被拖延，而 { $nodes } 仍在等待。
breach-overtaking = **顺序被打乱：**{ $earlier } 的请求因果先于（happens-before）{ $entrant } 的请求，却还在等待，而 { $entrant } 已经进入。
remark-overtaking = { $earlier } 的请求因果先于（happens-before）{ $entrant } 的请求，但 { $entrant } 先进入了。这个算法本来就不保证公平性。
limit-events = 运行已达到 { $limit } 个事件的上限，就此停止。
limit-in-flight = 在途消息超过 { $limit } 条，运行就此停止。

## Measures

messages = 消息数
messages-per-entry = 每次进入的消息数
max-concurrency = 同时在临界区内的最大数
client-delay = 客户端延迟
sync-delay = 同步延迟
account = 账户余额
lost-updates = 丢失的更新
column-node = 进程
column-requested = 请求
column-entered = 进入
column-exited = 退出
transcript-heading = { $algorithm }，{ $nodes } 个进程
transcript-more = ……另有 { $count } 项
transcript-state = t = { $time } 时的变量{ $count ->
    [0] {""}
   *[other] （还有 { $count } 条消息在途）
}
transcript-empty = 没有进程请求进入。请添加 [[request]] 或 enter 步骤。
transcript-open-loop = “loop”之后的步骤没有在有进程等待的情况下公平地回到原状态，因此不构成活锁。

## Pictures

state-waiting = WANTED
state-inside = HELD
state-crashed = 已崩溃
state-paused = 已暂停
state-progress = { $have } / { $need }
partition-side = 第 { $side } 区
legend-permits = 已许可
legend-waits-at = 在此排队
legend-points-to = 指向令牌
stage-description = 系统现状。临界区内：{ $inside }。等待中：{ $waiting }。在途消息：{ $count } 条。各进程的变量见“状态”页。
timeline-description = 截至时刻 { $time } 的消息时间线。消息 { $messages } 条，进入 { $entries } 次。各事件见“日志”页。
timeline-read = 读到 { $read }
timeline-wrote = 读到 { $read }，写回 { $wrote }
timeline-overlap = 同时在临界区
timeline-stuck = 永远等待
timeline-partition = 网络分区
timeline-loop = 从此重复
timeline-sample = 每 { $stride } 条消息画 1 条
sets-k-equals-m = K = M = { $k }
sets-k-and-m = K = { $k }，M = { $m }
sets-intersect = 任意两个投票集都有公共成员。
sets-disjoint = { $a } 和 { $b } 的投票集没有公共成员，两者可能同时进入{ $count ->
    [0] 。
   *[other] ；另有 { $count } 对也是如此。
}
sets-own = 每个进程都在自己的投票集里。
sets-not-own = 不在自己投票集里的进程：{ $nodes }。
sets-size = 每个投票集的大小：K = { $range }。
sets-load = 每个进程参与的投票集数：M = { $range }。
event-overwrite = { $node } 根据过早读到的余额写回 { $balance }：**一笔存款丢失了**，余额本应是 { $expected }。

## Checking every order

check-holds = 在这些界限内，任何事件顺序都不会违反它。搜索已穷尽：共 { $states } 个状态。
check-shortest = { $count } 步即可违反它，再少就不行了。
check-found = 找到一条 { $count } 步的反例，也许还有更短的。
check-already = 已经走过的步骤就违反了它。
check-not-promised = 这个算法本来就不保证这一点。
check-no-time = 时间用完了。
check-no-memory = 已达到内存上限。
check-no-timeouts = 有些运行结束时，仍有进程在等待，也仍有计时器未到时，因为界限“timeouts”（超时次数）只允许到时 { $timeouts } 次。这样的进程可能永远无法进入。
check-needs-no-mistake = 即使没有这个错误，同样的步骤也会违反它。
check-run-differs = 屏幕上的运行超出了下面的界限，并且违反了它。界限之内的运行都不会违反它。
mistake-hidden = “{ $mistake }”会破坏{ $property }，但这次检查没有把它显示出来。用下面的设置检查就能看到。
mistake-cost = “{ $mistake }”不违反任何性质，但会浪费消息。{ $nodes } 个进程同时请求时，共发送 { $wrong } 条消息；没有这个错误时是 { $right } 条。
check-cancelled = 检查已中止。
check-extent = 已检查 { $states } 个状态（涵盖 { $depth } 步以内的所有运行），未发现违反。
check-hunted = { $runs } 次随机运行中也没有发现。
bounds-requests = 界限：共 { $nodes } 个进程，其中 { $askers } { $rounds ->
    [endless] 可以不断地请求
   *[other] 各自至多请求 { $rounds } 次
}。
bounds-fifo = 信道先进先出。
bounds-any = 消息可以乱序。
bounds-no-faults = 没有故障。
bounds-no-more-faults = 此后不再出现新的故障。
bounds-no-restarts = 崩溃的进程不会重启。
bounds-inside = { $node } 一开始就处于临界区，这算作它的一次请求。
bounds-restarts = 崩溃的进程可能重启，也可能不重启。至多重启 { $count } 次。
bounds-down = { $nodes } 已经崩溃。
bounds-crashed = { $nodes } 已经崩溃，而且不会重启。
bounds-paused = { $nodes } 已经暂停，而且不会恢复。判断活性时不考虑已暂停进程自己的请求。
bounds-partitioned = 网络分区 { $sides } 不会恢复。
bounds-faults = 至多丢弃 { $drops } 条、重复 { $duplicates } 条、崩溃 { $crashes } 次、应用消息 { $app } 条。
bounds-timeouts = 计时器可在任意时刻到时，总共至多 { $timeouts } 次。
bounds-after-steps = 从已有步骤的终点开始。
legend-set = { $node } 的投票集
check-overtaken = 没有进程会饥饿。从一个进程发出请求到它进入，其他进程最多进入 { $count } 次。
check-overtaken-without-bound = 没有进程会饥饿，但等待没有上界：只要某条消息足够慢，其他进程就可以在此期间进入任意多次。
check-endless = 请求无限多时，只有状态开始重复，搜索才能结束。不断增长的计数器或时间戳会使每个状态都是新的。
check-endless-shifted = 请求无限多时，只有状态开始重复，搜索才能结束。这里已把所有时间戳同步减小，但新状态仍不断出现：可能是状态太多，也可能是某个时钟会无限落后。
check-no-cycles = 全部 { $states } 个状态都已访问，但在其中寻找循环的工作没有完成。
check-only-here = 超出这些界限，算法并不保证这一点。
handler-failed = **{ $node } 的代码出错了。**{ $reason }这一步的操作都没有执行，运行到此停止。
failure-nobody = 它把 { $kind } 发给了不存在的进程。进程从 { $first } 到 { $last }，而接收者排在最后一个之后第 { $beyond } 位。
failure-entry = { $inside ->
    [true] 它已经在临界区内，却又要进入。
   *[false] 它没有发出请求，却要进入临界区。
}
failure-endless = 它不停地给自己发 { $kind }，这一步永远不会结束。
failure-kind = 它发送了第 { $number } 种消息，但算法没有声明这种消息。
failure-timer = 它设置了第 { $number } 号计时器，但算法没有声明它。
failure-unexpected = 它没有处理 { $j } 这条消息的规则。
check-failed = { $count ->
    [0] 算法的代码已经出错。
   *[other] 算法的代码在 { $count } 步之后出错。
}改正之前，不能说任何性质成立。
