//! The programs that ship with the page, from `static/programs`.

use crate::protocol::About;

macro_rules! programs {
    ($folder:literal: $($id:literal),*) => {
        &[$(($id, include_str!(concat!("../../static/", $folder, "/", $id, ".py")))),*]
    };
}

pub const SKELETON: &str = include_str!("../../static/programs/skeleton.py");

/// Each under the id of the algorithm that it is a twin of.
static TWINS: &[(&str, &str)] = programs!["programs":
    "central",
    "token-ring",
    "lamport",
    "ricart-agrawala",
    "carvalho-roucairol",
    "maekawa-basic",
    "maekawa",
    "raymond",
    "suzuki-kasami"
];

/// Each under the id of its challenge.
static SOLUTIONS: &[(&str, &str)] = programs!["programs/solutions":
    "finish-ricart-agrawala",
    "find-the-bug",
    "k-holders",
    "readers-and-writers",
    "cure-the-deadlock",
    "naimi-trehel"
];

pub fn solution_of(challenge: &str) -> Option<&'static str> {
    SOLUTIONS.iter().find(|(id, _)| *id == challenge).map(|&(_, code)| code)
}

/// The same algorithm as a program. A test holds the two to the same messages and entries.
pub fn twin_of(algorithm: &About) -> Option<&'static str> {
    TWINS.iter().find(|(id, _)| *id == algorithm.id && algorithm.variant.is_none()).map(|&(_, code)| code)
}
