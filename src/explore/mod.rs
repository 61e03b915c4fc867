//! Every order of events.

mod bounds;

pub use bounds::Bounds;
