## Programs in Python

python = 自己编写（Python）
    .idea = 每个进程各自运行一份程序。按某个进程的“进入”按钮，即调用它的 request 方法。
    .invariant = 临界区内只有允许同时在内的进程。
    .client-delay = 无公式
    .sync-delay = 无公式
    .caveat = 持有者仍在临界区内时，租约也可能到期。

## A step

python-starts = { $me } 执行 **{ $method }**。
python-requests = { $me } 请求进入临界区，执行 **request**。
python-releases = { $me } 退出临界区，执行 **release**。
python-receives = { $me } 收到来自 { $j } 的 { $message }，执行 **{ $method }**。
python-times-out = { $me } 的计时器“{ $name }”到期，{ $me } 执行 **timeout**。
python-changes = 它设置 { $changes }。
python-sends = 它向 { $j } 发送 **{ $message }**。
python-sends-more = 它另外还发送了 { $count } 条消息。
python-enters = **{ $me } 进入**临界区。
python-sets-timer = 它设置计时器“{ $name }”，{ $after } 个时间单位后到期。
python-cancels-timer = 它取消计时器“{ $name }”。
python-prints = { $me } 输出“{ $words }”。
python-waits = 它的程序还没有调用 enter()。

## A program that does not compile

at-program-line = 这是程序的第 { $line } 行。{ $what }
code-without-python = 使用“code”键时必须写 algorithm = "python"。
python-not-here = Python 解释器尚未下载。
python-too-long = 程序最多 { $limit } kB。
python-too-many-nodes = 程序最多可在 { $limit } 个进程上运行。
python-too-many-kinds = 程序中名字以 on_ 开头的方法最多 { $limit } 个。
python-app = APP 是应用程序自己的消息。请给这种消息换一个名字。
python-syntax = Python 无法理解此处：{ $detail }。
python-lookalike = Python 无法识别 { $found }。标点请使用英文半角形式，不要用弯引号或全角符号。
python-unclosed = 这一行有一个左括号始终没有闭合。
python-not-called = { $name } 是函数，后面需要加括号。请写 { $name }()。
python-no-such-word = { $name }() 不会返回这个词。它只返回以下之一：{ $words }。
python-unset = self.{ $name } 还没有赋值。请检查拼写，并在 __init__ 中给它赋值。__init__ 的前后各有两个下划线。
python-not-of-self = { $name } 不属于 self。请写 { $name }，不要写 self.{ $name }。
python-unnamed-field = 消息的每个字段都需要名称，例如 send(to, "REQUEST", timestamp=self.clock)。
python-parameters = 方法的参数与调用不符。它的第一行应为“{ $code }”。
python-too-deep = 此处嵌套过深。请拆成几条语句。
python-no-node = 程序需要一个名为 Node 的类。该行写作“class Node:”，前面不能有空格。
python-name-clash = { $name } 既是方法名又是变量名。请给其中之一改名。
python-lacks = { $what ->
    [del] 这里的 Python 没有 del。对列表或字典请写 items.pop(key)，或者把变量置为 None。
    [delattr] 这里的 Python 没有 delattr。请把变量置为 None。
    [inheritance] 这里的 Python 不支持继承。请写“class Node:”，并把所有方法都放在这个类中。
    [super] 这里的 Python 不支持继承，因此没有 super()。请把所有方法都放在 Node 类中。
    [set-comparison] 这里的 Python 不能用 <= 或 >= 比较集合。请写 a.issubset(b) 或 a.issuperset(b)。
    [set-update] 这里的 Python 没有 difference_update 和 intersection_update。请写 a -= set(b) 或 a &= set(b)。
    [next] next() 需要迭代器，而在这里的 Python 中生成器表达式是列表。请写 next(iter(items), None)。
    [slice-assignment] 这里的 Python 不能对切片赋值。请构造新列表再赋值。
    [percent] 这里的 Python 不能用 % 格式化字符串。请使用 f 字符串。
    [dict-union] 这里的 Python 中字典没有 | 运算。请写 a.update(b)。
    [bool-arithmetic] 这里的 Python 不能直接对 True 和 False 做算术运算。请写 int(condition)。
    [method-value] 这里的 Python 不能把内置方法当作值传递。请写 lambda，例如 lambda key: table[key]。
    [match] 这里的 Python 没有 match。请改用 if、elif 和 else。
    [yield] 这里的 Python 没有 yield。请构造一个列表并返回它。
    [async] 处理函数不能等待，因此没有 async。请把余下的工作放到下一条消息的处理函数中。
    [decorator] 这里的 Python 没有 @property、@staticmethod 等装饰器。请写成普通方法。
    [nonlocal] self 之外的内容不会保留到下一步，因此没有 nonlocal。请把值保存在 self 中。
    [setattr] 这里没有 setattr。请写 self.name = value，或者把这些值放在字典中。
    [vars] 这里没有 vars()。请逐个写出变量名，例如 self.clock。
    [globals] 这里没有 globals()。请把进程的变量保存在 self 中。
    [id] 这里没有 id()。进程自己的 ID 是 me。
    [hash] 这里没有 hash()。请直接比较值本身。
    [pow] 这里没有 pow()。请改用乘法或 Python 的乘方运算符。
    [open] 程序不能使用文件。请把数据保存在 self 中，用 print() 显示。
    [input] 程序不能读取输入，只能通过消息获得信息。
   *[other] 程序不能使用 { $what }。请用普通语句完成同样的事。
}
python-lacks-module = { $module ->
    [heapq] 这里的 Python 没有 heapq。请使用列表：每次 append 之后调用 sort()，用 pop(0) 取出第一项。
    [bisect] 这里的 Python 没有 bisect。请先向列表 append，再调用 sort()。
    [queue] 这里的 Python 没有 queue 模块。请使用列表的 append(item) 和 pop(0)。
    [enum] 这里的 Python 没有 enum。请使用字符串，例如 "FREE"。
    [copy] 这里的 Python 没有 copy 模块。请写 list(items) 或 dict(table)。消息的字段本来就会被复制。
    [dataclasses] 进程不能保存对象，因此没有 dataclasses。请使用元组或字典。
    [random] 每次运行的结果必须相同，因此没有 random。请按 ID 来决定，例如使用 me 或 min(nodes)。
    [time] 进程没有物理时钟。请使用 set_timer(name, after)，或者在 self 中维护逻辑时钟。
    [datetime] 进程没有物理时钟。请使用 set_timer(name, after)，或者在 self 中维护逻辑时钟。
    [threading] 这里没有线程和锁。本实验每次只调用一个处理函数。
    [socket] 这里没有套接字。请写 send(to, kind)。
   *[other] 这里没有 { $module } 模块。程序可以导入 collections、functools、itertools、math 和 typing。
}

## A handler that fails

handler-failed-at = **{ $node } 的代码在第 { $line } 行出错。**{ $reason }这一步的操作全部撤销，运行到此为止。
python-exception = { $summary }。
python-endless = 它执行了 { $limit } 条指令仍未结束，或者停在一个极耗时的操作中。请检查是否有死循环。
python-recursion = 函数调用嵌套过深。请检查是否有函数无休止地调用自己。
python-memory = 它需要的内存超过 1 MB。请检查是否有列表或数值变得过大。
python-shared = 它修改了 { $name }，而这不是本进程的变量。进程之间不共享任何内容，只有 self 的变量会保留到下一步。请在 __init__ 中设置这样的变量，并修改该变量。
python-types = 请使用 None、布尔值、数、字符串，以及由它们构成的元组、列表、deque、集合和字典。
python-unkeepable = 进程不能把 { $value } 保存在 self.{ $name } 中。{ $advice }
python-unsendable = 这些值中有一个不能传出进程：{ $value }。{ $advice }
python-too-large = 它的变量或消息打印出来将超过 { $limit } 个字符。
python-crash = 某个操作耗时过长或占用内存过多，解释器已被强制停止。
python-no-method = Node 类中没有 { $method } 方法。请添加。
python-no-handler = 它发送了 { $kind }，但 Node 类中没有用来接收的 { $method } 方法。
python-bad-kind = 消息的类型必须是 "REQUEST" 这样的字符串，而不能是 { $value }。
python-nobody = 它向 { $value } 发送了消息，但没有这个进程。进程的编号是 1 到 { $last }。
python-bad-timer = { $value } 不能作为计时器的名字。名字必须是程序中写出的一个词，例如 "retry"，其后可以跟一个进程编号。
python-bad-time = 计时器的时长不能是 { $value }。请给出 0 到 { $most } 之间的数。

## Readers, writers and k holders

unknown-mode = 没有“{ $word }”这种模式。{ $advice }
event-read = { $node } 的请求是**读**请求。
breach-capacity = **临界区内的进程过多：**{ $entrant } 进入后共有 { $count } 个，而容量是 { $capacity }。
breach-writer = **写者没有独占临界区：**{ $holder } 尚未退出，{ $entrant } 就已进入，而 { $writer } 是写者。
section-for = 临界区（容量 { $capacity }）
section-readers = { $count } 个读者共享
state-reading = 读取中
state-waiting-to-read = 等待读
given-own-mode = （读）
capacity = 容量
column-mode = 模式
mode-write = 写
mode-read = 读
button-read = 读
    .label = { $node } 读
bounds-modes = 每个请求都可能是读或写。

## Cases

goal-program = 编写一个程序，通过全部 { $count } 个用例。
cases-without-python = 带用例的目标需要 algorithm = "python"，并在“code”中给出起始程序。
cases-missing = 这个场景不是编程挑战：它的目标中没有用例。
program-missing = 这个文件中没有 Python 程序。
untouched-program = 程序仍是挑战给出的起始程序，没有改动。
too-many-cases = 一个目标最多 { $limit } 个用例。
task-too-long = 题目最多 { $limit } 个字符。
unknown-property = 没有“{ $word }”这个性质。{ $advice }
case-mixed = 用例只能是以下两种之一。一种检查“properties”中的至少一个性质，不含“request”。另一种把“request”列表运行一次，可以带“max_messages”和“min_holders”。
case-numbered = 用例 { $number }：{ $what }
case-nodes = { $count } 个进程。
case-capacity = 容量为 { $capacity }。
case-steps = 先执行：{ $steps }。
case-everyone = 每个进程
case-rounds = 请求次数：{ $askers }{ $rounds ->
    [endless] 不限次数
   *[other] 至多 { $rounds } 次
}。
case-properties = 以下性质在任何事件顺序下都必须成立：{ $properties }。
case-run = 一次按时间进行的运行必须安全地满足 { $count } 个请求。
case-budget = 每次进入的消息数：至多 { $most }。
case-sharing = 必须在某一时刻有 { $least } 个进程同时处于临界区。
case-passes = 通过。
case-does-not-compile = 程序无法编译。
case-failed = 代码出错。
case-failed-at = 代码在第 { $line } 行出错。
case-violated = { $property ->
    [safety] 违反了安全性。
    [liveness] 违反了活性。
   *[ordering] 违反了公平性。
}
case-undecided = 结果未知，不算通过。程序的状态太多而无法搜索完，或者所需的超时次数超过了本用例的上限。请求无限多时，不断增长的计数器会使每个状态都是新的。
case-unserved = 有请求没有得到满足。
case-steps-refused = 本用例开头的步骤在这个程序上无法执行。
case-messages = 每次进入需要 { $messages } 条消息。
case-holders = 同时处于临界区的进程最多只有 { $count } 个。
cases-tally = { $count } 个用例中通过了 { $passed } 个。
grades-case = 用例 { $number }
grading-programs = 已测试 { $done } 个程序，共 { $count } 个。
lost-part-program = 程序
lost-part-cases = { $count } 个用例

## The page

edit-in-python = 用 Python 编辑
edit-program = 编辑程序
tab-python = Python
program-text = Python 程序
program-hint = 运行结果随输入更新。Tab 键缩进，Esc 键离开编辑器。
python-reference = 参考
help-python = Python
save-program = 保存为 .py
python-loading = 正在获取 Python…
task-and-cases = 题目与用例
task = 题目
cases = 用例
case-trying = 测试中…
cases-trying = 正在测试用例…
starting-program = 重新开始
aim-program = 编写程序
add-case = 把当前系统添加为用例
remove-case = 删除用例
cases-hint = 学生从当前的程序开始。在“文本”标签页中可以为用例添加更多设置，例如消息数上限。
line-number = 第 { $line } 行：
teach-programming = 布置编程作业
    .how = 写好起始程序，在“编辑场景”的“目标”中选择“编写程序”，添加用例后把链接发给学生。下方的评分工具会逐个用例评分。

## Programming challenges

preset-finish-ricart-agrawala = 补全 Ricart-Agrawala
    .about = 这个程序对每个请求都立即回复。其中有两处留给你来完成。
    .hint-1 = 比较 (self.timestamp, me) 与 (timestamp, sender)。
    .hint-2 = 退出之后，replied 和 deferred 都必须为空。
    .task =
        程序中有两处空缺，各有一条以“To do”开头的注释。

        1. 在 `on_request` 中，决定是立即回复还是延迟回复。本进程处于 HELD 时应延迟回复。本进程处于 WANTED 且自己的请求优先级更高时，也应延迟回复。
        2. 在 `release` 中，发出被延迟的回复，然后重置变量，为下一次请求做准备。

        （时间戳，ID）较小的请求优先级更高。Python 比较两个二元组时用的正是这一规则。
preset-find-the-bug = 找出错误
    .about = 这个 Suzuki-Kasami 程序有一行写错了。请找出并改正。
    .hint-1 = 当令牌持有者不发送 REQUEST 就进入时，观察 LN 的变化。
    .hint-2 = 一个进程在 LN 中的序号可能大于它在 RN 中的序号吗？
    .task =
        这个程序本应实现 Suzuki-Kasami 算法，但其中有一行是错的。

        打开一个未通过的用例，逐步查看它的运行过程，并观察各个变量。找出第一个使变量取到不应有的值的步骤，再改正造成它的那一行。
preset-k-holders = 允许 k 个持有者
    .about = 资源池中有 k 个许可证，因此至多 k 个进程可以同时处于临界区。这个协调者一次只允许一个进程进入。
    .hint-1 = 协调者需要记录一组持有者，而不只是一个。
    .hint-2 = 每收到一条 REQUEST 或 RELEASE，都检查是否还有空位。
    .task =
        有些资源可以同时供多个用户使用，例如含有 k 个许可证的资源池。此时至多 k 个进程可以同时处于临界区。

        程序通过 `capacity` 得到 k 的值。起始程序是安全的，但一次只允许一个进程进入。请修改它，使它至多允许 `capacity` 个进程进入，而且决不超过这个数。
preset-readers-and-writers = 让读者共享
    .about = 只读的进程可以同时处于临界区。写的进程必须独占临界区。
    .hint-1 = 两个请求在什么情况下互不冲突？
    .hint-2 = 即使读者已处于 HELD，也可以立即回复另一个读者。
    .task =
        每个请求要么是读，要么是写。任意多个读者可以同时处于临界区，写者则必须独占临界区。

        `mode()` 返回本进程当前请求的模式：`"read"` 或 `"write"`。起始程序是 Ricart-Agrawala 算法。它的 REQUEST 已经在 `wants` 字段中带上了发送方的模式，但它把每个请求都当作写请求处理。

        请修改它，使读者能够共享临界区，且所用的消息不比现在多。
preset-cure-the-deadlock = 消除 Maekawa 的死锁
    .about = 这个程序通过收集选票进入临界区，但可能死锁。请修改它，使死锁不再发生。
    .hint-1 = 死锁需要一个等待环。怎样才能使环无法形成？
    .hint-2 = 一种简短的办法：按 ID 从小到大，一次只请求一张选票。
    .task =
        进程得到其 `voting_set` 中每个进程的选票后即可进入临界区。在这个程序中，几个进程可能各自持有对方所需的选票，于是永远等待下去。

        请修改程序，使任何事件顺序都不会导致死锁。每个进程仍然只能依赖自己投票集中的进程。

        Maekawa 的办法是给每个请求加上时间戳，并增加 FAILED、INQUIRE 和 RELINQUISH 三种消息。其他办法只要能通过全部用例，同样正确。
preset-naimi-trehel = 编写 Naimi-Trehel
    .about = 根据文字描述写出一个令牌型算法。它的树随每次请求而改变形状。
    .hint-1 = 被转发的 REQUEST 中，sender 与 requester 不是同一个进程。
    .hint-2 = 规则 2 的最后一句对三种情况都适用。
    .task =
        Naimi-Trehel 算法只有一个令牌，只有持有者才能进入临界区。开始时令牌在进程 1 手中。每个进程有两个指针。

        - `last`：本进程认为最近发出请求的进程。如果它认为就是自己，则为 `None`。
        - `next`：在本进程之后得到令牌的进程，没有则为 `None`。

        规则如下。

        1. __请求。__ 若 `last` 为 `None`，说明本进程持有令牌，直接进入。否则向 `last` 发送 REQUEST，注明请求者是自己，然后把 `last` 置为 `None`。
        2. __收到 REQUEST。__ 若 `last` 不为 `None`，就把 REQUEST 转发给 `last`，请求者不变。若 `last` 为 `None` 且本进程处于 RELEASED，就把 TOKEN 发给请求者。其余情况下，把 `next` 置为请求者。无论哪种情况，最后都把 `last` 置为请求者。
        3. __收到 TOKEN。__ 进入临界区。
        4. __退出。__ 若 `next` 不为 `None`，就把 TOKEN 发给 `next`，并把 `next` 置为 `None`。
