## Steps that cannot be taken

refuse-never-asks = { $node } 只为其他进程服务，自己不请求进入。
refuse-already-waiting = { $node } 已经在等待了。
refuse-already-inside = { $node } 已经在临界区内了。
refuse-not-inside = { $node } 不在临界区内。
refuse-crashed = { $node } 已崩溃，请先重启它。
refuse-paused = { $node } 已暂停，请先让它恢复运行。
refuse-not-crashed = { $node } 没有崩溃。
refuse-not-paused = { $node } 没有暂停。
refuse-not-partitioned = 网络没有分区。
refuse-tell-self = { $node } 不能给自己发应用消息。
refuse-no-timer = { $node } 没有这样的计时器在运行。
refuse-no-such-node = 这个场景里没有该进程。
refuse-message-gone = 那条消息已不在传输途中。
refuse-cut = { $from } 与 { $to } 之间被分区隔开，请先恢复网络。
refuse-fifo = 信道是先进先出的，{ $from } 更早发给 { $to } 的 { $kind } 必须先到。
refuse-nothing-in-flight = 没有在途消息。
refuse-empty-channel = 没有从 { $from } 发往 { $to } 的在途消息。从 { $other_from } 发往 { $other_to } 的倒有一条。
refuse-no-such-message = 从 { $from } 发往 { $to } 的在途消息中没有这一条。按先后依次是：{ $kinds }。
refuse-nothing-due = 没有会自行发生的事件。
refuse-too-few-events = 这 { $count } 个事件中只有 { $found } 个能够发生。
refuse-not-blocked = 只有某个进程正在等待、而且再也不会发生任何事件时，才能使用“forever”。
stamp-too-low = 在 t = { $at } 时，{ $node } 无法给请求打上时间戳 { $stamp }。它的时钟已经是 { $clock }，{ $risen ->
    [true] 因为它收到的消息或它自己先前的事件推高了时钟。
   *[false] 因为这就是它的初始值。
}时钟不会倒退，所以时间戳最小只能是 { $least }。{ $risen ->
    [true] 请提前发出请求、推迟那些消息，或者改用更大的时间戳。
   *[false] 请调低初始时钟，或者改用更大的时间戳。
}

## Files and links

at-line = 第 { $line } 行：{ $what }
too-large = 这个文件超过了 { $limit } MB 的上限。
not-unicode = 这不是文本文件，或者其中的文字已经损坏。请另存为 UTF-8 文本后再试。
too-deep = 这里的括号嵌套超过了 { $limit } 层。场景不需要这么深的嵌套。
too-many-requests-for-page = 页面至多能播放 { $limit } 个定时请求，而这个场景有 { $count } 个。可以用 mutexlab 命令运行它。
too-much-backlog-to-check = 开始检查时，重复的消息至多 { $limit } 条，每个信道中的消息也至多 { $limit } 条。
not-toml = 这不是有效的 TOML（{ $detail }）。文本要加引号，例如 algorithm = "lamport"。
lookalike = { $found } 是弯引号或全角字符，请改用半角的 { $plain }。
newer-version = 这个场景的格式版本是 { $found }，当前的 Mutex Lab 最高只能读取版本 { $known }。请用更新的版本打开。
link-newer = 这个链接来自更新的 Mutex Lab，请用更新的版本打开。
link-cut = 这个链接被截断或已损坏（聊天软件常会截断长链接）。请索取完整的链接或文件。
link-empty = 这个链接里没有场景。
unknown-key = 这里没有“{ $word }”这个键。{ $advice }
unknown-algorithm = 没有“{ $word }”这个算法。{ $advice }
unknown-mistake = 没有“{ $word }”这种错误。{ $advice }
unknown-family = 没有“{ $word }”这种结构。{ $advice }
unknown-order = 没有“{ $word }”这种信道顺序。{ $advice }
unknown-kind = 没有“{ $word }”这种消息。{ $advice }
unknown-timer = 没有“{ $word }”这个计时器。{ $advice }
no-timers = 这个算法没有计时器。
unknown-step = 没有“{ $word }”这个步骤。{ $advice }
unknown-node = 没有“{ $word }”这个进程。{ $advice }
did-you-mean = 是不是想写“{ $nearest }”？
choose-from = 可选的有：{ $choices }。
choose-node-from = 现有的进程是 { $first } 至 { $last }。
foreign-mistake = “{ $word }”是算法“{ $owner }”的错误写法。
unknown-variant = 没有“{ $word }”这种变体。{ $advice }
no-variants = 只有以下算法有“variant”：{ $owners }。
variant-with-mistake = 错误写法只属于算法的常用形式。请删除“variant”或“mistake”。
inside-not-classic = 使用锁服务、Redlock 或自己的程序时，进程不能一开始就处于临界区。请让它先发出请求。
inside-without-token = 一开始就处于临界区的进程持有令牌。请删除“token”。
needs-a-set-to-hold = { $node } 一开始就处于临界区，因此必须有投票集。
malformed-step = “{ $line }”写得不完整或有多余内容。请仿照“{ $example }”。
partition-twice = “{ $word }”在这个分区里出现了两次。
missing-key = 缺少“{ $key }”这个键。
key-twice = “{ $key }”出现了两次（不区分大小写）。
expected-text = “{ $key }”必须是加引号的文本。
expected-table = “{ $key }”必须是由键和值组成的表。
expected-whole = “{ $key }”必须是 { $least } 到 { $most } 之间的整数。
expected-hold = “{ $key }”必须是时间、范围（如 [1, 3]）或 "manual"。
expected-range = “{ $key }”必须是时间，或小值在前的范围，例如 [1, 5]。
bad-time = { $word } 不是有效的时间。请写 0 到 { $most } 之间的数，用小数点，至多三位小数。
bad-time-range = { $word } 不是有效的时间。请写 0 到 { $most } 之间的数，或小值在前的范围，例如 1-3。
bad-whole = 这里不能填 { $word }。请写 { $least } 到 { $most } 之间的整数。
bad-number = 这里不能填 { $word }。请写 { $least } 到 { $most } 之间的数，用小数点，不要用逗号。
bad-name = “{ $word }”不能用作名字。名字不能为空，不能是 all，也不能含空格、#、/ 或箭头。
name-too-long = 名字“{ $word }”超过了 { $limit } 个字符。
name-twice = 有两个进程都叫“{ $word }”（不区分大小写）。
title-too-long = 标题超过了 { $limit } 个字符。
too-few-nodes = 场景至少需要两个进程。
too-many-steps = 步骤数超过了 { $limit } 的上限。
too-many-requests = 定时请求数超过了 { $limit } 的上限。
too-large-for-page = 页面最多绘制 { $limit } 个进程，而这个场景有 { $count } 个。可以用 mutexlab 命令运行它。
no-plane = Mutex Lab 没有 { $count } 个点的射影平面。最接近的规模：{ $sizes }。"grid" 和 "cyclic" 适用于任意数目。
tree-cycle = 这棵树里有环：{ $path }。
tree-two-roots = { $a } 和 { $b } 都没有指向令牌的邻居，这样的进程只能有一个。
needs-a-set = { $node } 有定时请求，所以至少需要一个投票者。
root-has-no-parent = { $node } 持有令牌，不指向任何进程。请先移动令牌。
would-make-cycle = { $parent } 要经过 { $node } 才能到达令牌，这样会形成环。
cannot-read = 无法读取 { $path }：{ $reason }
too-large-to-check = 检查器至多处理 { $limit } 个进程（含协调者）。
unknown-rounds = “rounds”应为一个数或“endless”，而不是“{ $word }”。{ $advice }
