//! Mutex Lab's engine. It has no DOM, wall clock, I/O or ambient randomness, and each module uses only
//! those listed before it. `docs/architecture.md` is the map.

pub mod topology;

pub mod time;

pub mod protocol;

pub mod text;

pub mod world;

pub mod algorithms;

pub mod python;

pub mod audit;

pub mod simulate;

pub mod explore;

pub mod scenario;

pub mod diagram;

pub mod session;

pub mod model;

pub mod spreadsheet;

pub mod export;

pub mod compare;

pub mod exam;

pub mod course;

pub mod practice;

pub mod assignment;

pub mod story;

pub mod jobs;
