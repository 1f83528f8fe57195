use std::fs;

use frog_jump::{Family, River};

use crate::support::run;

#[test]
fn the_help_describes_every_family() {
    let help = run(&["gen", "-h"]).stdout;
    assert!(
        Family::all()
            .iter()
            .all(|family| help.contains(family.description())),
        "{help}"
    );
}

#[test]
fn sizes_past_the_limits_are_refused() {
    run(&["gen", "solid", "0"]).assert_refused("no stones");
    run(&["gen", "solid", "1000001"]).assert_refused("1,000,000");
}

#[test]
fn a_suite_is_balanced_and_overwrites_nothing() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("new");
    let args = ["gen", "--suite", folder.to_str().unwrap()];
    assert_eq!(run(&args).code, 0);
    let read = |number: usize, ending| {
        fs::read_to_string(folder.join(format!("{number:02}.{ending}"))).unwrap()
    };
    let pairs = fs::read_dir(&folder).unwrap().count() / 2;
    let mut crossable = 0;
    for number in 1..=pairs {
        let river: River = read(number, "in").parse().unwrap();
        assert_eq!(
            (read(number, "in"), read(number, "out")),
            (format!("{river}\n"), format!("{}\n", river.can_cross()))
        );
        crossable += usize::from(river.can_cross());
    }
    assert!(
        pairs > 96 && pairs == 2 * crossable,
        "{crossable} of {pairs}"
    );
    let released = (1..=96).flat_map(|number| {
        read(number, "in")
            .parse::<River>()
            .unwrap()
            .stones()
            .to_vec()
    });
    assert_eq!(
        released.fold(0_u64, |sum, position| sum
            .wrapping_mul(1_000_003)
            .wrapping_add(position)),
        0xa6eccfe5bd04ecb1
    );

    fs::remove_file(folder.join("01.in")).unwrap();
    fs::write(folder.join("50.out"), "mine").unwrap();
    run(&args).assert_refused("nothing was written");
    assert!(read(50, "out") == "mine" && !folder.join("01.in").exists());
}
