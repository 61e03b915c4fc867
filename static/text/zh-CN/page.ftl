## The frame of the page

language-name = 中文
language = 语言
menu = 菜单
display = 显示
examples = 示例
all-algorithms = 全部算法
examples-of = 示例所属算法
search-examples = 搜索全部示例
no-examples = 没有同时包含这些词的示例。
files = 打开与保存
edit-scenario = 编辑场景
share = 分享
close = 关闭
open-in-lab = 在 Mutex Lab 中打开
panels = 面板
panel-stage = 系统图
panel-timeline = 时间线
panel-sentence = 解说
panel-readouts = 读数
panel-details = 代码、状态与日志
panel-code = 代码
voting-matrix = 矩阵
resize-side = 侧栏宽度
resize-lanes = 时间线高度
help = 帮助
teach = 教学

## Settings

algorithm = 算法
nodes = 进程
node-count = 进程数
nodes-unit = 个进程
fewer-nodes = 减少一个进程
more-nodes = 增加一个进程
node-range = 进程数应在 2 到 { $most } 之间。
voting-sets = 投票集
tree = 树
family-plane = 射影平面
family-grid = 网格
family-cyclic = 循环
family-majority = 多数派
family-binary = 二叉树
family-line = 链
family-star = 星形
family-own = 自定义
hold = 临界区执行时间
hold-for = 执行时间 { $time }
hold-manual = 手动退出
break-it = { $count ->
    [0] 制造错误
   *[other] { $count } 处错误
}
mistakes = 常见错误
mistakes-hint = 可以勾选任意多个。每个错误还会设定进程数和界限，使“检查”能显示它的后果。伪代码会把改动的行与正确的行并排显示。
mistake-setting = 系统已按“{ $mistake }”设定。
see-it-fail = 看它出错
mistake-tag = 错误写法

## Node buttons and the transport

button-enter = 进入
    .label = { $node } 进入
button-exit = 退出
    .label = { $node } 退出
button-waiting = 为何等待
button-crashed = 已崩溃
    .label = { $node } 已崩溃：操作
button-paused = 已暂停
    .label = { $node } 已暂停：操作
button-serves = 仅服务
    .label = { $node } 仅服务：操作
why-waiting = { $node } 为何等待？
node-actions = 对 { $node } 的操作
everyone-asks = 全员请求
nobody-can-ask = 现在没有可以发出请求的进程。
new-run = 重新开始
to-start = 回到开头
back = 后退
play = 播放
pause = 暂停
step = 单步
speed = 速度
narrated = 讲解
narrated-large = 1×（大）
timeline-view = 视图
true-time = 按真实时间
true-time-hint = 按真实时间显示时，相同的距离表示相同的时间。否则各事件等距排列，等待不占宽度。
scrubber = 运行进度
network = 网络
network-automatic = 网络：自动
network-manual = 网络：手动
branch = 分支
branch-number = 分支 { $number }
follow = 跟随当前时刻
zoom-in = 放大
zoom-out = 缩小
zoom-fit = 显示整个运行
only-later = 消息只能往后拖。要让它现在到达，请点它并选择“投递”。

## Readouts

formula = 公式：{ $formula }
formula-without-faults = 无错误、无故障时：{ $formula }
so-far-note = 有些请求尚未完成。它们的消息也已计入，因此总数要除以进入次数与等待中的请求数之和。
more-readouts = 延迟
liveness-was-broken = 活性在 t = { $time } 时被违反：当时已没有任何事件能让 { $nodes } 进入。之后的步骤改变了局面，但算法不能依赖这样的步骤。
so-far = 暂计
mean = 平均
inside-now = 临界区内
most-ever = 最多时
lost-count = { $count ->
    [0] {""}
   *[other] 丢失 { $count } 笔
}
delays-meaningless = 手动投递不耗时，延迟无意义
client-delay-none = 客户端延迟是从请求到进入的时间。目前还没有可以在时间线上标出的。
sync-delay-none = 同步延迟是从一个进程退出，到已在等待的进程进入的时间。目前还没有可以在时间线上标出的。
standing-fine = 目前成立
standing-open = 有进程等待
standing-broken = 被违反
standing-overtaken = 不作保证
properties = 三个性质
verdicts-note = 这些结论只针对本次运行。换一种事件顺序，结果可能不同。
total = 合计
column-kind = 类型
column-sent = 已发送
column-per-entry = 每次进入
messages-note = 共进入 { $entries } 次。不计入的有：发给自己的消息、应用消息（{ $application } 条）和心跳（{ $heartbeats } 条）。
account-rule = 账户初始余额为 { $opening }。进程进入时读取余额，退出时写回“读到的值 + { $deposit }”。
account-state = 已存入 { $deposits } 笔，余额应为 { $expected }，实际为 { $balance }。

## Explaining

prompt-enter = 请按下某个进程的“进入”。
prompt-play = 请按“播放”或“单步”。
announce-inside = { $count ->
    [0] 临界区内没有进程。
   *[other] 临界区内：{ $nodes }。
}
tab-explain = 代码
tab-state = 状态
tab-log = 日志
its-lesson = 课程
all-lines = 显示全部代码
state-partition = 网络已分区：{ $sides }
state-voting-set = 投票集
show-stamps = 时间戳
invariant-holds = ✓ 不变式此刻成立：
invariant-broken = ✗ 不变式被破坏：
line-struck = （正确的行，已被去掉）
line-wrong = （错误的行）
notes-may-say = 你的讲义里也许写着
show-me = 看演示
log-empty = 还没有发生任何事件。
log-hint = 选择一个事件即可跳到那里，并显示它的因果过去与因果未来。
log-earlier = 更早的事件
log-later = 更晚的事件
causal-past = 因果过去
causal-future = 因果未来

## Playing the network

message-route = { $from } 发给 { $to } 的 { $kind }
deliver = 投递
drop = 丢弃
duplicate = 重复
delay-one = 推迟 1
delay-by = 推迟
delay-amount = 推迟的时长
crash = 崩溃
restart = 重启
pause-node = 暂停进程
resume-node = 恢复进程
fire-timer = 触发计时器
tell = 发送应用消息给
tell-whom = 接收者
fifo = 信道先进先出（FIFO）
node-faults = 进程操作
only-to-node = 在途消息共 { $total } 条，这里列出发给 { $node } 的。可在下方改选其他进程。
partition = 网络分区
cut-off = 隔离所选进程
heal = 恢复
partition-needs-sides = 请至少勾选一个进程，并至少留下一个。

## The editor

tab-requests = 请求
tab-timing = 时间与网络
tab-text = 文本
done = 完成
title = 标题
column-at = 请求时刻
column-hold = 执行时间
column-repeat = 次数
column-think = 退出后间隔
column-stamp = 时间戳
column-waited = 等待
column-name = 名字
column-clock = 初始时钟
column-parent = 指向令牌的邻居
column-set-of = 投票集
column-from = 发送方
column-to = 接收方
remove = 删除
remove-request = 删除请求
remove-link = 删除链路
add-request = 添加请求
add-link = 添加链路
requests-hint = 也可以点时间线上的某一行；拖动 ▷ 可移动请求。
rest-in-text = 其余的请在“文本”中查看。
everyone = 所有进程
until-exit = 手动
answer = 谁在何时进入
answer-empty = 还没有进程发出请求。
answer-refused = 改正这个时间戳之后才会有答案。
answer-messages = 消息总数（包括最后一次退出引起的）：{ $messages }，平均每次进入 { $each } 条。
token-starts = 令牌起始于
starts-inside = 一开始就在临界区
no-node = 无
coordinator = 协调者
separate-node = 单独的进程
has-token = 持有令牌
tree-pick-child = 点一个进程，为它另选邻居。
tree-pick-parent = 再点 { $node } 应当指向的进程。
matrix-cell = { $voter } 属于 { $node } 的投票集
matrix-hint = 每一行是一个进程的投票集。不相交的投票集也能运行，不妨一试。
hold-time = 精确的临界区执行时间
timeout = 超时
seed = 随机种子
latency-least = 最小时延
latency-most = 最大时延
latency-hint = 每条消息的时延由随机种子在两者之间抽取。
links = 单独设置时延的链路
any-kind = 任意
undo = 撤销
redo = 重做
lost-settings = 这次修改删除了：{ $parts }。
lost-part-names = { $count } 个已命名的进程
lost-part-sets = { $count } 个自定义投票集
lost-part-tree = 自定义树中的进程
lost-part-token = 令牌的起始位置
lost-part-inside = 一开始就在临界区的进程
lost-part-requests = { $count } 个定时请求
lost-part-links = { $count } 条链路的时延
lost-part-clocks = { $count } 个时钟初值
lost-part-goal = 目标
lost-part-hints = { $count } 条提示
lost-part-order = 目标顺序中的 { $count } 个位置
lost-part-mistakes = { $count } 处错误
lost-part-steps = 你执行过的步骤
older-versions = 较早的版本（{ $count }）
lost-steps = 你的步骤中有 { $count } 步被删除了。
lost-run = 你的步骤已清空。
lost-branches = 你的步骤及其分支已清空。
lost-draft = 有错误的文本已搁置一旁。
lost-everything = 你之前的工作已被替换。
lost-stored = 已删除“{ $name }”。
with-draft = 文本有错误
step-count = { $count } 步
save-draft = 保存有错误的文本
recent-full = 浏览器拒绝存储你的工作。请保存为文件，或在“打开与保存”中删除一些工作。
recent-lacks-latest = 浏览器的存储空间已满，你最新的工作不在此列表中。
own-steps = 你手动执行的步骤
own-steps-hint = 下面的答案也计入这些步骤。
column-step = 步骤
column-time = 时间
remove-step = 删除步骤
remove-steps = 删除全部步骤
scenario-text = 场景文本
text-hint = 这就是场景文件，边输入边生效。
discard-draft = 回到上一份正确的文本
draft-left-out = 编辑器中的文本有错误。这里是出现该错误之前的场景。

## Opening, saving and sharing

open-file = 打开文件
save-file = 保存为文件
drop-hint = 也可以把 .toml 或 .py 文件拖到页面上。
file-unreadable = 浏览器无法读取 { $path }。
in-browser = 保存在此浏览器中
keep = 保存
kept = 已保存。
delete = 删除
recent = 最近的工作
storage-full = 浏览器拒绝存储，请保存为文件。
storage-blocked = 此页面无法使用浏览器存储。请保存为文件，或在“分享”中复制链接。
no-download = 没有下载成功？可以从这里复制。
file-content = 文件内容
copy = 复制
copied = 已复制。
copy-by-hand = 文本已选中，请按 Ctrl+C 或 ⌘C 复制。
tab-link = 链接
tab-embed = 嵌入
tab-export = 导出
link-hint = 链接里包含场景文本、已走的步骤和当前时刻，这些内容不会发给任何服务器。
public-address = 此页面的公开地址
public-address-why = 其他人打不开当前地址。他们要从哪个地址访问？
lock-settings = 锁定设置
autoplay = 从头自动播放
caption = 说明文字
controls = 控件
controls-all = 全部
controls-replay = 只有“重播”按钮
controls-none = 无：静态图
embed-unknown = 这个图示要求“{ $word }”，但没有这一项。{ $advice }
controls-captions = 按说明逐步前进和后退
events = 事件
events-hint = 留空则到当前事件为止。
events-unreadable = “{ $text }”不是事件范围。请写一个数字，或写出起止编号，例如 3-9。
excerpt-beyond = 没有第 { $event } 个事件：这次运行共有 { $count } 个事件。
readout-messages = 每次进入的消息数
readout-inside = 临界区内的进程数
readout-verdicts = 三个性质
readout-delays = 延迟
readout-account = 账户
replay = 重播
present = 演示
add-caption = 在此处添加说明
edit-caption = 修改
caption-hint = 从这一时刻起播放后续事件时会显示它，直到下一条说明为止。清空输入框即可删除。
next-caption = 接下来：{ $words }
automatic = 跟随读者设置
embed-code = 嵌入代码
preview = 嵌入效果预览
export-hint = 导出的都是截至当前时刻的运行。
export-timeline = 时间线
export-stage = 系统图
export-csv = 事件日志（电子表格）
export-shiviz = 事件日志（ShiViz）

## Display

theme = 主题
theme-light = 浅色
theme-dark = 深色
large-type = 大字号（适合投影）
keys = 快捷键
letter-keys = 启用字母、数字和符号快捷键
column-key = 按键
column-does = 作用
key-play = 播放或暂停
key-scrub = 后退或前进一个时间单位
key-ends = 跳到开头或结尾
key-nodes = 让对应的进程进入或退出
key-escape = 关闭对话框或编辑器

## Checking

tab-check = 检查
check-every-order = 检查所有顺序
check-hint = 一次运行说明不了什么。这里会在下面的界限内尝试所有事件顺序；如果算法会出错，就给出最短的反例。
check-from = 检查的起点
use-these-settings = 使用这些设置
from-start = 从头开始
from-present = 从当前时刻开始
checking = 检查中……
cancel = 取消
worker-failed = 后台任务无法继续：可能是下载失败、网站不允许，或者内存不足。
bounds = 界限
who-asks = 谁会请求
endless = 无限
bound-rounds = 每个的次数
bound-drops = 丢弃
bound-duplicates = 重复
bound-crashes = 崩溃
bound-restarts = 重启
bound-app_messages = 应用消息
bound-timeouts = 超时
time-limit = 时间上限
memory-limit = 内存上限
seconds = { $count } 秒
prompt-go-on = 按“播放”看后续。
prompt-deliver = 消息不会自己到达：点一条消息来投递它。
loading = 正在加载……
fetch-failed = 这部分内容下载失败。请检查网络连接；如果网络正常，请重新加载页面。
try-again = 重试
