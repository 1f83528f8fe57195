use crate::support::run;

#[test]
fn stones_that_lead_nowhere_are_named() {
    let table = run(&["explain", "0,1,2,3,4,8,9,11"]).stdout;
    assert!(
        table.contains("    4   1, 2         1, 2, 3    only water\n    8   nothing\n"),
        "{table}"
    );
    assert!(table.contains("No: the frog gets no further than 4"));
}

#[test]
fn long_rivers_stay_readable() {
    for (river, row) in [
        ("0..1999", " 1999   1-62"),
        ("0..999999", "999,975 more stones (too many to list)"),
        ("0,1,9..500", "492 more stones that nothing reaches"),
    ] {
        let table = run(&["explain", river]).stdout;
        assert!(table.lines().count() < 50 && table.contains(row), "{table}");
    }
}

#[test]
fn the_exported_file_holds_its_verdict() {
    assert!(
        run(&["explain", "--html", "0,2"])
            .stdout
            .contains(r#"id="verdict" data-can-cross="false""#)
    );
    run(&["explain", "--html", "0..5000"]).assert_refused("use frog-jump solve");
    assert!(
        run(&["explain", "--html", "[0,1] [0,2]"])
            .stdout
            .contains(r#""text":"0,1\n0,2""#)
    );
}
