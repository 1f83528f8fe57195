//! The library through its public calls. The engine's own tests are in `src/puzzle/sweep/tests.rs`.

mod families;
mod imports;
mod overlooked;
mod parsing;
mod pasted_code;
mod routes;
