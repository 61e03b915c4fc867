## Algorithms: name, idea, invariant, and the textbook's delays in units of one message's latency

none = 不加锁
    .idea = 进程可随时进入临界区，因此存款可能丢失。
    .invariant = 没有任何机制阻止第二个进程进入。
    .client-delay = 恒为 0
    .sync-delay = 从不等待
central = 集中式算法
    .idea = 由协调者按请求到达的顺序授予锁。
    .invariant = 已发出而未收回的授权至多有一个。
    .client-delay = 无争用时 2 跳
    .sync-delay = 经协调者，2 跳
token-ring = 令牌环
    .idea = 一个令牌沿环传递，只有持有者可以进入临界区。
    .invariant = 令牌有且只有一个。
    .client-delay = 无争用时 0 至 N 跳
    .sync-delay = 1 至 N−1 跳
lamport = Lamport
    .idea = 每个进程维护一份按时间戳排序的请求队列。
    .invariant = 在所有请求者中，临界区内进程的（时间戳，ID）最小。
    .client-delay = 无争用时 2 跳
    .sync-delay = 一个等待者时 1 跳
ricart-agrawala = Ricart-Agrawala
    .idea = 须得到其他所有进程的回复。处于 HELD 或优先级更高的进程延迟回复。
    .invariant = 在所有请求者中，临界区内进程的（时间戳，ID）最小。
    .client-delay = 无争用时 2 跳
    .sync-delay = 一个等待者时 1 跳
lamport-paper = Lamport（1978）
    .idea = Lamport 原文的规则：任何排在本进程请求之后的消息，都算作其发送方的回复。因此有些回复不必发送。
    .invariant = { lamport.invariant }
    .client-delay = { lamport.client-delay }
    .sync-delay = { lamport.sync-delay }
ricart-agrawala-paper = Ricart-Agrawala（1981）
    .idea = 原文的规则：clock 是收到的所有 REQUEST 中最大的时间戳。REPLY 不带时间戳。
    .invariant = { ricart-agrawala.invariant }
    .client-delay = { ricart-agrawala.client-delay }
    .sync-delay = { ricart-agrawala.sync-delay }
carvalho-roucairol = Carvalho-Roucairol
    .idea = 在 Ricart-Agrawala 的基础上，进程保留得到的许可，直到对方请求为止。
    .invariant = 任意两个进程中，至多一个持有对方的许可。
    .client-delay = 无争用时 0 或 2 跳
    .sync-delay = 一个等待者时 1 跳
maekawa-basic = Maekawa（可能死锁）
    .idea = 进程须得到其投票集的全部选票。任意两个投票集都有公共成员，每个成员只有一票。
    .invariant = 一张票不会同时被两个进程计入。
    .client-delay = 无争用时 2 跳
    .sync-delay = 经第三方投票者 2 跳，否则 1 跳
maekawa = Maekawa（无死锁）
    .idea = 进程须得到其投票集的全部选票。遇到优先级更高的请求时，投票者可以要求归还选票。
    .invariant = 一张票不会同时被两个进程计入。
    .client-delay = 无争用时 2 跳
    .sync-delay = 经第三方投票者 2 跳，否则 1 跳
raymond = Raymond 树
    .idea = 树的每条边都指向令牌。请求沿箭头传递，令牌经过时箭头反向。
    .invariant = 令牌有且只有一个。
    .client-delay = 单独请求、距离为 d 时 2d 跳
    .sync-delay = 距离为 d 时 d 跳
suzuki-kasami = Suzuki-Kasami
    .idea = 进程广播带序号的请求，令牌记录哪些请求已得到满足。
    .invariant = 令牌有且只有一个。
    .client-delay = 单独请求 2 跳；持有者 0
    .sync-delay = 一个等待者时 1 跳

## Messages per entry, by formula

none-cost = 恒为 0
central-cost = 每次进入 3 条
central-cost-shared = 3 条；协调者自己 0 条
ring-cost = 全员请求时 1 条；每圈 N = { $n } 条
lamport-cost = 每次进入 3(N−1) = { $cost }
lamport-paper-cost = 至多 3(N−1) = { $cost }
ra-cost = 每次进入 2(N−1) = { $cost }
cr-cost = 至多 2(N−1) = { $cost }；连续进入 0 条
votes-cost = 无争用时 3(K−1) = { $cost }
votes-cost-uneven = 无争用时每个其他投票者 3 条 = { $range }
raymond-cost = 单独请求、距离为 d 时 2d
sk-cost = N = { $cost }；空闲持有者 0 条

## The invariants' present values

evidence-inside = 当前在临界区内：{ $count } 个。
evidence-grants = 传输中、使用中或正在归还的授权：{ $count } 个。
evidence-stamps = 临界区内：{ $inside }。等待中最小的：{ $smallest }。
evidence-permissions = { $pairs } 对进程之间，当前被持有的许可有 { $count } 个。
evidence-permission-twice = { $a } 和 { $b } 同时持有对方的许可。
evidence-votes = { $voters } 张票中已投出 { $given } 张。
evidence-vote-twice = { $node } 的票同时被 { $nodes } 计入。
evidence-token-held = 令牌由 { $node } 持有。
evidence-token-travelling = 令牌正从 { $from } 传往 { $to }。
evidence-tokens = 当前令牌数：{ $count }。

## Why a node is waiting

wait-travelling = { $from } 发给 { $to } 的 { $kind } 仍在传输中。
wait-in-vain = 它需要 { $node } 的 { $kind }，但该消息不在传输中，{ $node } 也没有需要发送它的记录。
wait-coordinator = { $node } 已把锁授予 { $holder }，等待的进程排在队列第 { $place } 位。
wait-deferred-inside = { $node } 在临界区内，延迟到退出后才回复。
wait-deferred-priority = { $node } 延迟了回复：它的请求 { $theirs } 比 { $mine } 优先级更高。
wait-deferred-wrongly = { $node } 延迟了回复，尽管它的请求 { $theirs } 比 { $mine } 优先级更低。
wait-queued-behind = 它的队列里 { $theirs } 排在 { $mine } 之前，要等 { $node } 的 RELEASE 到达才会移除。
wait-vote = 它需要 { $node } 的票，而 { $node } 已把票投给 { $holder }。
wait-token-inside = { $node } 持有令牌，且正在临界区内。
wait-token-idle = { $node } 持有令牌，但没有使用。
wait-token-lost = 令牌已丢失：没有进程持有它，它也不在传输中。
wait-path = 它的请求已沿 { $path } 排队。
wait-heard = { $node } 已收到这个请求。
wait-unheard = { $node } 处没有 { $j } 的请求，也没有这样的请求在传输中。
wait-looks-served = 它的请求序号是 { $number }，但令牌记录第 { $ln } 号请求已得到满足。
wait-timer = 它在等待计时器到期。
wait-not-let-in = 算法尚未允许它进入临界区。
wait-crashed = { $node } 已崩溃。
wait-paused = { $node } 已暂停。
wait-cut = 该消息被网络分区阻断。
verbatim = { $text }
    .code = { $text }
no-formula = 没有公式
