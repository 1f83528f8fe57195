//! Mistakes that no model can match river by river. They are known by a time or by a crash.

use crate::check::judge::verdict::Guess;

pub fn no_memo() -> Guess {
    let hint = "has no memo that works, and so searches the same stone and jump again and again";
    Guess::new("no_memo", hint)
}

/// Whether such a loop notices depends on the order of its set.
pub fn changes_while_looping() -> Guess {
    let hint = "adds to a set or a map while it loops over it, as a jump of 0 does";
    Guess::new("changes_while_looping", hint)
}

pub fn table_too_short(stone_count: u64) -> Guess {
    let hint = format!(
        "has a table whose size allows about {stone_count} stones, though a river may have 2,000"
    );
    Guess::new("table_too_short", &hint)
}

pub fn table_too_narrow(speed: u64) -> Guess {
    let hint = format!(
        "has a table whose size allows jumps up to about {speed}, though on 2,000 stones they \
         reach 1999, and k + 1 is 2000"
    );
    Guess::new("table_too_narrow", &hint)
}
