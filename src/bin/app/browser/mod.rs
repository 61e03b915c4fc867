//! Everything that touches the browser itself. A host may deny any of it, so nothing here is relied on.

pub mod address;
pub mod clicks;
pub mod failure;
pub mod files;
pub mod focus;
pub mod observe;
pub mod parts;
pub mod storage;
pub mod worker;
