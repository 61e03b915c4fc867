## The stage

critical-section = 临界区
section-account = 余额 { $balance }
section-empty = 没有进程在其中
section-read = { $node } 已读到 { $read }
section-holder = { $node } 在其中
section-holders = { $nodes } 同时在内
section-crowd = { $count } 个进程同时在内
section-lost = 丢失 { $count } 笔存款
label-duplicate = { $label } 重复
legend-free-vote = 选票尚未投出
timeline-deferred = 延迟回复 { $node }
timeline-queued = { $node } 排队中

## Variables, as the pictures name them

variable-clock = 时钟
variable-node = 进程
variable-timestamp = 请求
variable-replied = 已获回复
variable-replies = { variable-replied }
variable-permissions = 已有许可
variable-deferred = 延迟回复
variable-queue = 队列
variable-holder = 持有者
variable-votes = 已获选票
variable-voted_for = 已投给
variable-key = 键属于
variable-yes = 已获授权
variable-fencing_token = 栅栏令牌
variable-role = 角色
variable-log = 日志

## Lock services

role-follower = 跟随者
role-candidate = 候选者
role-leader = 领导者
raft-role = { $role }，任期 { $term }
raft-log = 已提交 { $commit }/{ $length }
command-nothing = 空操作
command-join = 加入 { $node }
command-release = 释放 { $node }
command-expire = 过期 { $node }
strip-waiters = { $node } 的等待队列
strip-log = { $node } 的日志
strip-place = { $number } 号 { $node }
strip-no-leader = 当前没有领导者，等待者仍记录在日志中。
