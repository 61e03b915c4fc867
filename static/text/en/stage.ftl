## The stage

critical-section = Critical section
section-account = Balance { $balance }
section-empty = nobody is in it
section-read = { $node } has read { $read }
section-holder = { $node } is in it
section-holders = { $nodes } at once
section-crowd = { $count } nodes at once
section-lost = { $count ->
    [one] 1 deposit lost
   *[other] { $count } deposits lost
}
label-duplicate = { $label } duplicate
legend-free-vote = its vote is free
timeline-deferred = reply to { $node } deferred
timeline-queued = { $node } queued

## Variables, as the pictures name them

variable-clock = clock
variable-node = node
variable-timestamp = request
variable-replied = replies
variable-replies = { variable-replied }
variable-permissions = permissions
variable-deferred = deferred
variable-queue = queue
variable-holder = holder
variable-votes = votes
variable-voted_for = voted for
variable-key = key of
variable-yes = granted
variable-fencing_token = fencing token
variable-role = role
variable-log = log

## Lock services

role-follower = follower
role-candidate = candidate
role-leader = leader
raft-role = { $role }, term { $term }
raft-log = { $commit } of { $length } committed
command-nothing = no-op
command-join = join { $node }
command-release = release { $node }
command-expire = expire { $node }
strip-waiters = Waiters at { $node }
strip-log = Log of { $node }
strip-place = no. { $number } { $node }
strip-no-leader = There is no leader now. The waiters are still in the logs.
