//! Runs a Rust solution for the judge. README.md has the protocol.
//!
//! The solution is the crate's root, and this is a module of it. The judge adds
//! `Entry::call` beside the solution's function, where even a private one is in reach.

use std::fmt::Arguments;
use std::io::{self, Write};
use std::sync::LazyLock;
use std::time::Instant;
use std::{env, panic, thread};

pub struct Entry;

static PRINTS: LazyLock<bool> =
    LazyLock::new(|| env::var_os("FROG_JUMP_PRINTS").is_some_and(|prints| !prints.is_empty()));

pub fn show(text: Arguments, end: &str) {
    if *PRINTS {
        let _ = write!(io::stderr(), "{text}{end}");
    }
}

// These hide the standard macros. The arguments are still worked out, in case they have effects.
macro_rules! print {
    ($($argument:tt)*) => { $crate::frog_jump_driver::show(format_args!($($argument)*), "") };
}
macro_rules! println {
    () => { print!("\n") };
    ($($argument:tt)*) => { $crate::frog_jump_driver::show(format_args!($($argument)*), "\n") };
}
macro_rules! eprint {
    ($($argument:tt)*) => { print!($($argument)*) };
}
macro_rules! eprintln {
    ($($argument:tt)*) => { println!($($argument)*) };
}
macro_rules! dbg {
    ($($value:expr),* $(,)?) => {
        ($(match $value { value => { println!("{} = {:?}", stringify!($value), &value); value } }),*)
    };
}

fn say(kind: &str, text: &str) {
    let marker = env::var("FROG_JUMP_MARKER").unwrap_or_default();
    let one_line: String = text.replace('\n', "\u{1e}").chars().take(3000).collect();
    let _ = io::stderr().write_all(format!("\n{marker} {kind} {one_line}\n").as_bytes());
}

fn serve() {
    panic::set_hook(Box::new(|panic| {
        let payload = panic.payload();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let message = text
            .or(payload.downcast_ref::<&str>().copied())
            .unwrap_or_default();
        let place = panic
            .location()
            .map(|at| format!("\n  at {}:{}", at.file(), at.line()));
        say(
            "error",
            &format!("panicked: {message}{}", place.unwrap_or_default()),
        );
    }));
    say("ready", "");
    for line in io::stdin().lines().map_while(Result::ok) {
        let stones: Vec<i32> = line
            .split(' ')
            .skip(1)
            .filter_map(|word| word.parse().ok())
            .collect();
        let started = Instant::now();
        if let Ok(answer) = panic::catch_unwind(|| Entry::call(&stones)) {
            say(
                "answer",
                &format!("{} {answer}", started.elapsed().as_micros()),
            );
        }
    }
}

/// The loop gets a stack with room for a whole table as a local array.
pub fn main() {
    let _ = thread::Builder::new()
        .stack_size(128 << 20)
        .spawn(serve)
        .map(|thread| thread.join());
}
