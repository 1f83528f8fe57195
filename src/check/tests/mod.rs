//! Repairing, blaming and timing, on a host that only pretends.

mod stand_in;

use std::time::Duration;

use stand_in::{StandIn, USUAL_TIME};

use super::judge::Verdict;
use super::{Limitation, Slowness};

const SOLUTION: &str = "def canCross(stones):\n    print(stones)\n    return theirs(stones)\n";

#[test]
fn a_file_is_repaired_only_after_it_has_failed_as_written() {
    let host = StandIn {
        complaint: |text| {
            text.contains("assert")
                .then_some("solution.py:4: error: no `try`")
        },
        ..StandIn::default()
    };
    assert!(host.check(SOLUTION).unwrap().data.repairs.is_empty());
    assert_eq!(host.builds.take(), 1);

    let with_a_test = format!("{SOLUTION}assert canCross([0])");
    let report = host.check(&with_a_test).unwrap();
    assert_eq!(
        (report.data.verdict, host.builds.get()),
        (Some(Verdict::Accepted), 2)
    );
    assert!(report.data.repairs[0].site_would_refuse);

    let mut lacking = host;
    lacking.toolchain.limitations = &[Limitation {
        sign: "no `try`",
        cause: "It has none",
        remedy: "do without",
    }];
    assert!(!lacking.check(&with_a_test).unwrap().data.repairs[0].site_would_refuse);
}

#[test]
fn an_error_is_the_files_only_if_our_own_solution_builds() {
    let picky = StandIn {
        complaint: |text| {
            text.contains("theirs")
                .then_some("solution.py:3: error: what?")
        },
        ..StandIn::default()
    };
    let report = picky.check(SOLUTION).unwrap();
    assert_eq!(
        (report.data.verdict, report.faulty_line),
        (Some(Verdict::CompileError), Some(3))
    );

    let broken = StandIn {
        complaint: |_| Some("solution.py:3: error: what?"),
        ..StandIn::default()
    };
    let reason = broken.check(SOLUTION).err().unwrap().to_string();
    assert!(reason.contains("known to be right fails"), "{reason}");
}

#[test]
fn the_slowest_river_is_named_after_accepted() {
    let host = StandIn {
        time: |_, stone_count| USUAL_TIME * if stone_count == 48 { 1_500 } else { 1 },
        ..StandIn::default()
    };
    let slowest = &host.check(SOLUTION).unwrap().opening[1].text;
    assert!(slowest.contains("1.500 s of the 2 s allowed") && slowest.ends_with("(48 stones)."));
}

#[test]
fn prints_are_named_if_they_are_what_takes_the_time() {
    let host = StandIn {
        time: |text, stone_count| {
            let is_slow = text.contains("print") && stone_count > 900;
            USUAL_TIME * if is_slow { 3_000 } else { 1 }
        },
        ..StandIn::default()
    };
    let report = host.check(SOLUTION).unwrap();
    assert_eq!(report.data.verdict, Some(Verdict::TimeLimit));
    assert!(report.notes[0].starts_with("The print on line 2 is the cause"));
}

#[test]
fn a_slow_load_or_call_fails_only_where_the_listing_is_quick() {
    let slow_to_load = |text: &str, stone_count: usize| match stone_count {
        0 if text.contains("theirs") => Duration::from_secs(25),
        _ => USUAL_TIME,
    };
    let slow_to_answer = |text: &str, stone_count: usize| match stone_count {
        2_000 if text.contains("theirs") => Duration::from_secs(5),
        _ => USUAL_TIME,
    };
    for time in [slow_to_load, slow_to_answer] {
        for (times_slower, verdict) in [(1, Verdict::TimeLimit), (4, Verdict::Accepted)] {
            let host = StandIn {
                time,
                slowness: Some(Slowness::new(USUAL_TIME / times_slower)),
                ..StandIn::default()
            };
            assert_eq!(host.check(SOLUTION).unwrap().data.verdict, Some(verdict));
        }
    }
}

#[test]
fn a_time_limit_is_not_the_files_if_it_uses_what_is_slow_here() {
    let mut host = StandIn {
        time: |_, stone_count| USUAL_TIME * if stone_count > 900 { 3_000 } else { 1 },
        ..StandIn::default()
    };
    host.toolchain.slow_features = Some(Limitation {
        sign: "^sorted$",
        cause: "Sorting is slow here",
        remedy: "check it elsewhere",
    });
    let in_a_comment = host.check(&format!("{SOLUTION}# sorted")).unwrap();
    assert_eq!(in_a_comment.data.verdict, Some(Verdict::TimeLimit));

    let sorts = SOLUTION.replace("print", "sorted");
    let reason = host.check(&sorts).err().unwrap().to_string();
    assert!(reason.contains("Sorting is slow here"), "{reason}");
}
