//! The command, run as a user would run it.

mod check;
mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod desk;
mod docs;
mod explain;
mod generate;
#[cfg(unix)]
mod harm;
mod jvm;
#[cfg(unix)]
mod machine;
mod mend;
mod mistakes;
#[path = "../mutants/mod.rs"]
mod mutants;
mod page;
mod sample_of_mutants;
mod serve;
mod slow_lines;
mod solutions;
mod solve;
#[path = "../../wasm/stamp.rs"]
mod stamp;
mod support;
