//! One test program, so that the library is linked once.

mod checker;
mod command;
mod compare;
mod course;
mod explanations;
mod exports;
mod faults;
mod figures;
mod format;
mod generators;
mod history;
mod naive;
mod properties;
mod released;
mod services;
mod support;
mod topology;
