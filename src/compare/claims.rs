//! The decision table. Each claim names the preset that shows it, and its text is `claims-<algorithm>.<topic>`.

pub const TOPICS: [&str; 5] = ["cost", "delays", "ordering", "crash", "choice"];

pub struct Claims {
    pub algorithm: &'static str,
    /// One for each of [`TOPICS`].
    pub presets: [&'static str; 5],
}

const fn claims(algorithm: &'static str, presets: [&'static str; 5]) -> Claims {
    Claims { algorithm, presets }
}

pub static CLAIMS: &[Claims] = &[
    claims(
        "central",
        ["central-alone", "central-everyone", "central-arrival-order", "central-crash", "central-everyone"],
    ),
    claims("token-ring", ["ring-everyone", "ring-worst", "ring-overtaking", "ring-crash", "ring-everyone"]),
    claims(
        "lamport",
        ["lamport-alone", "lamport-everyone", "lamport-in-order", "lamport-crash", "lamport-everyone"],
    ),
    claims("ricart-agrawala", ["ra-alone", "ra-everyone", "ra-in-order", "ra-crash", "ra-in-order"]),
    claims(
        "carvalho-roucairol",
        ["cr-repeat-entry", "cr-everyone", "cr-overtaking", "cr-crash", "cr-repeat-entry"],
    ),
    claims(
        "maekawa-basic",
        ["basic-alone", "basic-contention", "basic-overtaking", "basic-crash", "basic-deadlock"],
    ),
    claims(
        "maekawa",
        ["maekawa-alone", "maekawa-everyone", "maekawa-overtaking", "maekawa-crash", "maekawa-alone"],
    ),
    claims(
        "raymond",
        ["raymond-seven", "raymond-handover", "raymond-overtaking", "raymond-crash", "raymond-everyone"],
    ),
    claims("suzuki-kasami", ["sk-holder", "sk-everyone", "sk-overtaking", "sk-crash", "sk-holder"]),
    claims(
        "chubby",
        ["chubby-alone", "chubby-alone", "holder-crashes", "leader-crashes", "paused-holder-fenced"],
    ),
    claims(
        "zookeeper",
        [
            "zookeeper-queue",
            "zookeeper-queue",
            "zookeeper-queue",
            "zookeeper-session-expires",
            "zookeeper-queue",
        ],
    ),
    claims("etcd", ["etcd-queue", "etcd-queue", "etcd-queue", "minority-partition", "etcd-queue"]),
    claims(
        "redlock",
        ["redlock-alone", "redlock-split", "redlock-split", "redlock-restart", "redlock-clock-jump"],
    ),
];
