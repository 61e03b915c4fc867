//! One test program, so that the library is linked once.

mod checker;
mod command;
mod explanations;
mod faults;
mod figures;
mod format;
mod generators;
mod history;
mod naive;
mod properties;
mod released;
mod support;
mod topology;
