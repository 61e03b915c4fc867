//! One test program, so that the library is linked once.

mod command;
mod explanations;
mod faults;
mod figures;
mod format;
mod generators;
mod history;
mod properties;
mod released;
mod support;
mod topology;
