## Goals and verdicts

goal-break = { $what ->
    [safety] 让两个进程同时进入临界区。
    [liveness] 让某个进程永远等下去。
    [ordering] 让一个请求进入，而因果先于（happens-before）它的另一个请求还在等待。
    [account] 让一笔存款丢失。
   *[fence] 让账户拒绝一笔存款。
}
goal-order = 让进程按这个顺序进入：{ $nodes }。
goal-messages = 恰好完成 { $entries } 次进入（含退出），且恰好用 { $count } 条消息。
goal-sets = 给每个进程一个包含它自己、至多 { $size } 个成员的投票集，使任意两个投票集都相交，且每个进程至多属于 { $size } 个投票集。
goal-ask = { $what ->
    [messages] 一共发送多少条消息（包括最后一次退出引起的消息）？
    [order] 各进程按什么顺序进入？请依次写出名字。
    [client-delay] 平均客户端延迟是多少（不是整数时保留两位小数）？
    [sync-delay] 平均同步延迟是多少（不是整数时保留两位小数）？
   *[balance] 最后账户余额是多少？
}
goal-cheapest = 哪个算法能用最少的消息满足这些定时请求？
goal-counting = 广播按接收者个数计，发给自己的消息不计。
goal-actions = 可用的步骤：{ $actions }。
goal-most-steps = 至多 { $most } 步。
goal-solved = 已解决。
goal-not-reached = 尚未达到目标。
goal-unanswered = 还没有作答。
goal-wrong-answer = “{ $answer }”不是正确答案。
goal-has-no-answer = 这个场景没有这项数据，或者永远不会结束。
goal-altered = 这些设置与挑战的原始设置不一致：{ $settings }。
goal-forbidden = 这个挑战不允许使用“{ $verb }”。
goal-too-long = 超过了 { $most } 步。
goal-set-size = { $node } 的投票集有 { $size } 个成员，应为 1 至 { $most } 个。
goal-missing = 这个场景没有 [goal]，不是挑战。
unknown-goal = 没有“{ $word }”这种目标。{ $advice }
expected-one-aim = “{ $key }”必须恰好包含以下一项：break、order（至少一个进程）、messages、set_size、ask、cheapest（至少两个算法）、case（至少一个用例）。
no-links = 这份名单里没有任何 Mutex Lab 链接。
no-link = 没有提交链接。
untouched-challenge = 这是挑战本身的链接，其中没有步骤，也没有答案。
other-challenge = 这个链接属于另一个挑战。
another-link-unreadable = 这一行还有一个无法读取的链接。
best-attempt-counted = 共 { $count } 次作答，按最好的第 { $number } 次评分。
last-attempt-counted = 共 { $count } 次作答，按最后的第 { $number } 次评分。
too-many-links = 这一行的链接超过了 { $limit } 个。
too-many-columns = 这一行的单元格超过了 { $limit } 个的上限。
too-many-cells = 这一行有 { $count } 个单元格，而表格只有 { $width } 列。如果单元格里含有分隔符，请给它加上引号。
open-quote = 这里有一个单元格以引号（"）开头，却没有在单元格末尾闭合。请补上或删去这个引号。
header-or-student = 这一行可能是表头，也可能是没有提交链接的学生。请加上“姓名,链接”这样的表头，或者在表头中使用这两个词。
title-or-student = 这一行可能是标题，也可能是没有提交链接的学生。请在第一位学生的上方加上“姓名,链接”这样的表头。
link-without-name = 这个链接旁边没有姓名。请把每位学生的姓名和链接写在同一行。
same-link-in-every-row = 从这一行起，第 { $column } 列中每位学生的链接都相同，可能是参考答案。如果是，请删去这一列，或把它的表头改为“正确答案”。如果不是，请把学生的链接都放进表头为“链接”的一列，并删去其他作答列。
calculated-link = 这一行有一个链接是由公式计算出来的。请把链接本身粘贴到单元格里。
several-sheets = 有多个工作表含有链接：{ $sheets }。请把要评分的工作表单独存成一个文件。
not-a-class-list = 这个文件既不是文本，也不是 .xlsx 工作簿。请把名单另存为 CSV 或 .xlsx。
class-list-dropped = 这看起来是班级名单。如需评分，请打开“教学”，把它拖到评分区域，或拖到作业的“评分”页。
too-many-students = 名单行数超过了 { $limit } 的上限。

## On the page

lessons = 学习
challenges = 挑战
challenge = 挑战
contents = 目录
next-page = 下一步
predict = 作答
done-tick = ✓ 已完成
export-progress = 导出学习进度
progress-hint = 进度只保存在此浏览器中。
steps-used = 已用 { $steps } 步。
par = 最少 { $par } 步。
par-found = 已找到的最短解法：{ $par } 步。
par-none = 在检查器的界限内不存在解法。
par-gave-up = 寻找最短解法的搜索已放弃，所以不知道最少需要几步。
hint = 提示
hints = 提示
add-hint = 添加提示
hand-in = 提交
hand-in-hint = 把这个链接交给老师。链接里只有你的步骤和答案，不含个人信息。
your-answer = 你的答案
edit-sets = 编辑投票集
grade-homework = 教师：批改作业
your-challenge = 你的挑战文件（.toml）
class-list = 含链接的班级名单（.csv 或 .xlsx）
grading-hint = 每个链接都会对照你自己的挑战文件重放。文件不会离开这台电脑。
goal = 目标
aim-none = 无（不是挑战）
aim-break-safety = 破坏安全性
aim-break-liveness = 破坏活性
aim-break-ordering = 破坏公平性
aim-break-account = 丢失一笔存款
aim-break-fence = 让一笔存款被拒绝
aim-order = 达到指定的进入顺序
aim-messages = 达到指定的消息数
aim-sets = 构造投票集
aim-cheapest = 提问：消息最少的算法
entries = 进入次数
set-size = 投票集大小上限
shorter-order = 减少一次进入
longer-order = 增加一次进入
allowed-steps = 允许学生使用的步骤
most-steps = 步数上限
link-for-students = 发给学生的链接
link-for-students-hint = 链接不含你的步骤、答案和注释。请同时把场景保存为文件，批改时要用。
graded-answer = 评分所用的答案：{ $answer }。
question-without-requests = 这道题没有定时请求，所以没有答案。手动按下的“进入”不属于题目。
presses-left-out = 你自己的步骤不属于题目。学生只会得到定时请求。
presses-to-requests = 把我按下的“进入”变成定时请求
flaw-tie = 这道题的答案不唯一，因为以下算法的开销相同：{ $algorithms }。
flaw-random = 答案取决于随机抽取的值，学生无法推算。请使用固定的时延，并避免需要随机重试的请求。
flaw-never-exits = 问答题中没有人按“退出”。请设定临界区执行时间。
flaw-nobody-enters = 这次运行中没有进程进入临界区，所以无从提问。
flaw-no-fencing = 只有启用了栅栏令牌的账户才会拒绝存款。请选择 Chubby、ZooKeeper 或 etcd，并启用栅栏令牌。
flaw-no-sets = 这个算法没有投票集。请选择 Maekawa 算法。
flaw-sets-too-small = 对于 { $nodes } 个进程，Mutex Lab 找不到大小不超过 { $size } 的有效投票集。请允许更大的投票集，或者自己构造一组。
flaw-solves-itself = 定时请求自己就能达到这个目标，学生无事可做。请删除这些请求，或者换一个目标。
flaw-program-passes = 这个程序已经通过全部用例，而学生会从它开始写。请先把它保存为参考解答，再删去应由学生编写的部分。
link-with-program-hint = 链接含有程序的当前全文，包括其中的注释。请同时把场景保存为文件，批改时要用。
flaw-no-solution = 在检查器的界限内，没有任何运行能达到这个目标。请修改目标或设置、在“检查”页放宽界限，或者自己先解一次。
not-given-out = 暂时还没有给学生的链接。
seeking-solution = 正在寻找解法，找到后再给出链接……
solution-unconfirmed = 搜索在找到解法之前就放弃了。发给学生之前，请自己先解一次。

## The challenges

preset-lose-a-deposit = 弄丢一笔存款
    .about = 这里没有锁。每个进程进入时读取，退出时写回。
    .hint-1 = 让两个进程都读完余额，再写回。
preset-last-comes-first = 后来居上
    .about = 你就是网络：点一条消息即可投递。
    .hint-1 = 协调者按 REQUEST 到达的顺序服务。
preset-cause-after-effect = 让因果在后的请求先进入
    .about = 要通过一条消息，让一个请求因果先于另一个请求。
    .hint-1 = P1 请求之后，让它给 P2 发一条应用消息。
    .hint-2 = 先别投递 P1 的 REQUEST。
preset-two-tokens = 造出两个令牌
    .about = P1 久未见到令牌时会生成一个新的。
    .hint-1 = 先让别的进程带着真令牌进入。
    .hint-2 = 再让 P1 请求，并触发它的计时器。
preset-reorder-lamport = 让 REPLY 抢先到达
    .about = 这里的信道不是先进先出的。
    .hint-1 = P1 的优先级更高。要是 P2 不知道呢？
    .hint-2 = 先投递 P1 的 REPLY，再投递它的 REQUEST。
preset-count-lamport = 数一数消息
    .about = 四个进程，三个定时请求。
    .hint-1 = 不管有没有争用，每次进入的开销都一样。
preset-break-the-tie = 利用相同的时间戳
    .about = 这些进程只比较时间戳，别的都不看。
    .hint-1 = 两个请求互不知情时，时间戳就会相同。
preset-who-goes-when = 谁先谁后？
    .about = P1 的初始时钟是 4，P3 是 2。消息时延为 1。
    .hint-1 = 先算出各自的时间戳。P2 请求时已经收到三个请求。
preset-seven-sets = 七个三元投票集
    .about = 点矩阵即可改变各投票集的成员。
    .hint-1 = 任意两个投票集只能恰好有一个公共成员。
    .hint-2 = 先构造一个，再沿环平移得到其余的。
    .hint-3 = 试试每个进程加上它后面第一个和第三个。
preset-deadlock-in-six = 六步造成死锁
    .about = 每个进程只有一票，却需要两票。
    .hint-1 = 进程一发出请求，就立刻把票投给了自己。
preset-twelve-messages = 一次进入，十二条消息
    .about = 七个进程组成一棵树，令牌在其中某处。
    .hint-1 = 每条边都要走两次。
preset-pick-the-cheapest = 选出最省的
    .about = 九个进程，只有 P9 连续请求五次。
    .hint-1 = 哪些算法再次进入时不花消息？
    .hint-2 = 其中哪个把令牌送到 P9 更省？
preset-one-pause = 用一次暂停破坏账户
    .about = 网络和锁服务都完全正常。
    .hint-1 = 暂停中的客户端无法续租。
    .hint-2 = 在 P1 进入后暂停它，等 P2 进入之后再恢复。
preset-one-pause-fenced = 加上栅栏令牌再试一次
    .about = 现在存款不会丢了。看看取而代之的是什么。
    .hint-1 = 同样的步骤就行。
preset-strand-a-waiter = 让等待者落空
    .about = 这些进程只在队列原本为空时才请求令牌。
    .hint-1 = 让 P2 在自己也想要令牌时把它传走。
preset-ask-twice = 一个进程的两条回复
    .about = 等待中的进程会重发请求，而回复只数条数。
    .hint-1 = 先得有一个进程在临界区内。
    .hint-2 = 再让另外两个进程中优先级更高的一方延迟回复。
preset-forgotten-challenger = 被遗忘的等待请求
    .about = 在投票者队列中被挤下首位的请求收不到 FAILED，于是 Maekawa 算法还是会死锁。
    .hint-1 = 需要三个时间戳相同的请求。
    .hint-2 = 让它们按优先级从低到高的顺序到达同一个投票者。
    .hint-3 = 优先级居中的请求必须持有最高者需要的一张票。
preset-echoed-stamps = 没有故障也会乱序
    .about = REPLY 只回显请求，不带时钟。不允许使用应用消息。
    .hint-1 = 因果关系得靠 REPLY 传递，而时钟不再随它传递。
    .hint-2 = 要有一个进程请求两次，它的时钟才会领先。
given-system = 算法：{ $algorithm }，共 { $nodes } 个进程。
given-nodes = 共 { $nodes } 个进程。
given-mistake = 其中的错误：{ $mistake }。
given-everyone = 所有进程
given-request = { $who }（t = { $at }）
given-requests = 请求：{ $requests }。
given-clocks = 时钟初值为 0，但 { $clocks } 除外。
verb = { $verb ->
    [enter] 进入
    [trespass] 不拿锁就进入
    [exit] 退出
    [deliver] 投递
    [drop] 丢弃
    [duplicate] 重复
    [delay] 推迟
    [tell] 发送应用消息
    [timeout] 触发超时
    [crash] 崩溃
    [restart] 重启
    [pause] 暂停进程
    [resume] 恢复进程
    [jump] 时钟跳变
    [partition] 网络分区
    [heal] 恢复网络
   *[other] { $verb }
}
given-latency = 每条消息耗时 { $latency }。
given-any-message = 任何消息
given-link = 从 { $from } 到 { $to }：{ $kind }，耗时 { $latency }。
given-hold = 临界区执行时间：{ $hold }。
given-own-hold = （临界区执行时间：{ $hold }）
given-own-stamp = （时间戳为 { $stamp }）
given-own-repeat = （共请求 { $count } 次；从退出到下一次请求的时间：{ $think }）
given-until-exit = 到按下“退出”为止
given-tie = t = { $at } 时，{ $node } 发出请求的同时恰有消息到达。这里按先请求处理；顺序相反，答案可能不同。
goal-order-so-far = 尚未达到目标。已进入：{ $nodes }。
answer-not-names = 无法读出本题中的进程名。如有多个，请用逗号隔开。
answer-not-number = 无法读出数字。
restore-challenge = 还原挑战
adopt-challenge = 作为新的挑战
grades-total = 已解决：{ $solved } / { $count }。
goal-set-load = 有一个进程属于 { $count } 个投票集，而至多只能属于 { $most } 个。
given-token = 令牌起始于 { $node }。
given-inside = { $node } 一开始就处于临界区，这不算一次进入。
given-tree = 树的边：{ $edges }。
given-set = { $node }（{ $voters }）
given-sets = 投票集：{ $sets }。
given-coordinator = { $node } 同时担任协调者，它发给自己的消息不计。
given-extra-coordinator = 协调者是另外一个进程，它从不请求。
given-lease = 租约时长为 { $lease }。
given-timeout = 超时时间为 { $timeout }。
given-fencing = 账户会检查栅栏令牌。
grades-solved = 是否解决
grades-steps = 步数
grades-reason = 说明
grades-identical = 解法相同
grades-score = 得分
given-replicas = 锁服务有 { $count } 个副本。副本之间的消息要计入，包括复制最后一次释放所用的消息；心跳不计。
grades-yes = 是
grades-no = 否
grades-group = 第 { $number } 组
