use serde_json::json;

use super::*;
use crate::River;
use crate::check::Remark;
use crate::check::judge::{Call, Failure, Judgement, Origin, Reply};
use crate::check::source::{Choice, Repair, RepairKind};

fn settings() -> Settings {
    Settings::default()
}

fn river(text: &str) -> River {
    text.parse().unwrap()
}

fn accepted() -> Findings {
    let mut findings = Findings::default();
    findings.judgement.rivers_tried = 5_253;
    findings
}

fn failed(stones: &str, reply: Reply) -> Findings {
    let mut findings = Findings::default();
    findings.judgement.failure = Some(Failure::new(Some(river(stones)), reply, Origin::Judge));
    findings
}

/// Of a run with `--only`, on one river that the solution gets right.
fn report_of_one_call(stones: &str, reply: Reply, mut findings: Findings) -> Report {
    let call = Call::not_made(reply, true);
    findings.judgement.calls.push((river(stones), call));
    let mut settings = settings();
    settings.only = true;
    Report::new(&findings, &settings)
}

fn repair(kind: RepairKind, line: usize, subject: &str) -> Repair {
    Repair {
        kind,
        first_line: line,
        last_line: line,
        subject: subject.to_owned(),
        site_would_refuse: false,
    }
}

fn refused(kind: RepairKind) -> Repair {
    Repair {
        site_would_refuse: true,
        ..repair(kind, 1, "")
    }
}

fn report_with(repairs: Vec<Repair>) -> Report {
    let mut findings = accepted();
    findings.repairs = repairs;
    Report::new(&findings, &settings())
}

fn field<'a>(report: &'a Report, label: &str) -> &'a str {
    let mut fields = report.cases[0].fields.iter();
    &fields.find(|field| field.label == label).unwrap().text
}

#[test]
fn a_wrong_answer_is_serialised_in_words_and_as_data() {
    let mut findings = failed("0,1,2,3,6", Reply::Boolean(false));
    findings.judgement.failure.as_mut().unwrap().neighbour = Some(river("0,1,3,6"));
    let report = json!(Report::new(&findings, &settings()));
    assert_eq!(report["title"], "Wrong answer");
    assert_eq!(report["data"]["got"], false);
    assert_eq!(
        report["cases"][0]["fields"],
        json!([
            { "label": "stones", "text": "[0,1,2,3,6]" },
            { "label": "expected", "text": "true, by 0 → 1 → 3 → 6" },
            { "label": "yours", "text": "false" },
            { "label": "right on", "text": "[0,1,3,6]" },
        ])
    );
    assert_eq!(report["data"]["river"], json!([0, 1, 2, 3, 6]));
    assert_eq!(report["data"]["right_on"], json!([0, 1, 3, 6]));
    assert_eq!(report["river_text"], "0,1,2,3,6");
}

#[test]
fn only_the_same_river_is_said_to_still_fail() {
    for (last_time, is_said) in [("0,1", true), ("0,1,3", false)] {
        let mut findings = failed("0,1", Reply::Boolean(false));
        findings.judgement.failure.as_mut().unwrap().origin = Origin::LastCheck;
        let mut settings = settings();
        settings.failed_before = Some(river(last_time));
        let explanation = Report::new(&findings, &settings).explanation;
        assert_eq!(explanation[0].contains("still fails"), is_said);
    }
}

#[test]
fn a_solution_that_missed_some_rivers_is_not_accepted() {
    let mut findings = accepted();
    findings.judgement.not_tried = ["0..99", "0..1999"].map(river).into();
    let report = Report::new(&findings, &settings());
    assert_eq!(
        (report.data.verdict, report.grade, report.title),
        (None, Grade::NotChecked, "Not fully checked")
    );
    assert_eq!(report.detail, "no failure in 5,253 rivers, and 2 not tried");
    let left_out = &report.opening[1].text;
    assert!(left_out.starts_with("But 2 rivers, of 100 stones or more, could not be tried"));
}

#[test]
fn a_file_that_was_not_checked_has_its_reason_and_no_repairs() {
    let report = Report::not_checked("it needs \u{1b}numpy");
    assert_eq!(report.title, "Not checked");
    assert_eq!(report.opening[0].text, "The reason: it needs �numpy.");
    assert_eq!(report.data.error.as_deref(), Some("it needs \u{1b}numpy"));
    assert_eq!(json!(report)["repairs"], json!([]));
}

#[test]
fn flags_are_named_apart_from_the_sentences() {
    let mut findings = accepted();
    findings.choice = Some(Choice {
        name: "Frog.cross".to_owned(),
        line: 4,
        is_obvious: false,
    });
    let report = report_of_one_call("0,1", Reply::Boolean(true), findings);
    assert_eq!(
        json!(report.opening),
        json!([{
            "text": "The function checked is Frog.cross, from line 4.",
            "flag_advice": "--function NAME picks another.",
        }])
    );
    assert_eq!(report.tally.unwrap().text, "Right on 1 of 1 river.");
}

#[test]
fn a_file_that_was_left_alone_hears_nothing_of_repairs() {
    let report = report_with(Vec::new());
    assert_eq!(report.detail, "no failure in 5,253 rivers");
    assert_eq!(report.repairs_heading, None);
    assert_eq!(report.refusal, None);
}

#[test]
fn repairs_are_told_by_line_and_are_no_notes() {
    let tests = Repair {
        last_line: 24,
        ..repair(RepairKind::OwnTests, 20, "")
    };
    let package = repair(RepairKind::PackageLine, 1, "package frog;");
    let report = report_with(vec![tests, package]);
    assert_eq!(report.detail, "no failure in 5,253 rivers, with 2 repairs");
    assert_eq!(
        report.data.repairs[0].message,
        "Line 1: left out `package frog;`, which places the file in a larger project."
    );
    assert_eq!(
        report.data.repairs[1].message,
        "Lines 20 to 24: left out your own tests, which fail here."
    );
    assert!(report.notes.is_empty());
    assert_eq!(report.refusal, None);
}

#[test]
fn repairs_are_told_whatever_the_verdict() {
    let fence = repair(RepairKind::MarkdownFence, 1, "");
    let mut wrong = failed("0,2", Reply::Boolean(true));
    wrong.repairs.push(fence.clone());
    let report = Report::new(&wrong, &settings());
    assert_eq!(report.detail, "[0,2], with 1 repair");
    assert_eq!(report.data.repairs.len(), 1);

    let broken = Findings {
        judgement: Judgement::before_any_call(Reply::DoesNotCompile("no".to_owned())),
        repairs: vec![fence.clone()],
        ..Findings::default()
    };
    assert_eq!(Report::new(&broken, &settings()).repairs.len(), 1);

    let mut right = accepted();
    right.repairs.push(fence);
    let report = report_of_one_call("0,1", Reply::Boolean(true), right);
    assert_eq!(report.data.repairs.len(), 1);
}

#[test]
fn a_refusal_is_said_once_and_in_each_flagged_message() {
    let report = report_with(vec![
        refused(RepairKind::MarkdownFence),
        refused(RepairKind::LineNumbers),
        repair(RepairKind::OwnTests, 9, ""),
    ]);
    let refusal = report.refusal.unwrap();
    assert_eq!(refusal, "LeetCode would refuse the file as it stands.");
    for repair in report.data.repairs {
        assert_eq!(repair.message.ends_with(&refusal), repair.site_would_refuse);
        assert!(!repair.sentence.contains("LeetCode"));
    }
}

#[test]
fn python_2_is_sent_to_the_sites_python_2() {
    let advice = r#"needs LeetCode's "Python", and not "Python3"."#;
    let report = report_with(vec![refused(RepairKind::Python2)]);
    assert!(report.data.repairs[0].message.ends_with(advice));
    let refusal = report.refusal.unwrap();
    assert!(refusal.ends_with(advice) && !refusal.contains("refuse"));

    let both = vec![
        refused(RepairKind::Python2),
        refused(RepairKind::LineNumbers),
    ];
    let refusal = report_with(both).refusal.unwrap();
    assert!(refusal.ends_with(advice) && refusal.contains("refuse"));
}

#[test]
fn a_subject_is_one_short_printable_line_or_has_a_stand_in() {
    let sentence = |subject: &str| {
        let report = report_with(vec![repair(RepairKind::UnneededImport, 2, subject)]);
        report.data.repairs[0].sentence.clone()
    };
    let long = sentence(&format!("import (\n\t\u{1b}{}", "é".repeat(500)));
    let clipped = format!("Line 2: left out `import ( �{}…`, which", "é".repeat(50));
    assert!(long.starts_with(&clipped), "{long}");
    assert!(sentence(" ").starts_with("Line 2: left out an import, which"));
}

#[test]
fn prints_are_named_as_the_cause_by_line() {
    let report = |lines: &[usize]| {
        let mut findings = failed("0,1", Reply::OutOfTime);
        let lines = lines.to_vec();
        findings.remarks.push(Remark::PrintsAreTheCause { lines });
        Report::new(&findings, &settings())
    };
    assert_eq!(
        report(&[6]).notes,
        ["The print on line 6 is the cause: without it, \
          this river is answered within the limit. Take it out before you submit."]
    );
    assert_eq!(report(&[6]).detail, "[0,1], because of its prints");
    assert!(report(&[6, 9]).notes[0].starts_with("The prints on lines 6 and 9 are the cause"));
}

#[test]
fn a_limit_shows_the_times_and_not_why_the_frog_is_stuck() {
    let mut findings = failed("0..98,999", Reply::OutOfTime);
    let time = std::time::Duration::from_millis(600);
    findings.judgement.failure.as_mut().unwrap().times = vec![(50, time)];
    let report = Report::new(&findings, &settings());
    assert_eq!(field(&report, "expected"), "false");
    let times = "  50 stones  0.600 s\n 100 stones  over 2 s";
    assert_eq!(field(&report, "times"), times);
}

#[test]
fn a_failure_shows_only_the_last_of_many_prints() {
    let mut findings = failed("0,1", Reply::Boolean(false));
    let lines: Vec<String> = (1..=100).map(|number| number.to_string()).collect();
    findings.judgement.failure.as_mut().unwrap().printed = lines.join("\n");
    let report = Report::new(&findings, &settings());
    let last = format!("… (the last lines only)\n{}", lines[88..].join("\n"));
    assert_eq!(field(&report, "printed"), last);
}

fn truthy(text: &str) -> Reply {
    Reply::ByTruth {
        text: text.to_owned(),
        truth: true,
    }
}

#[test]
fn a_result_that_counts_by_its_truth_is_shown_as_it_was_returned() {
    let wrong = Report::new(&failed("0,2", truthy("'false'")), &settings());
    assert_eq!(field(&wrong, "yours"), "'false', which counts as true");
    assert_eq!(json!(wrong.data.got), "'false'");

    let right = report_of_one_call("0,1", truthy("1"), accepted());
    assert_eq!(
        field(&right, "yours"),
        "1, which counts as true, and is right"
    );
}

#[test]
fn only_an_accepted_file_is_warned_that_it_returns_no_boolean() {
    let mut right = accepted();
    right.judgement.not_a_boolean = Some("1".to_owned());
    right.repairs.push(repair(RepairKind::OwnTests, 9, ""));
    let report = Report::new(&right, &settings());
    assert!(report.notes[0].starts_with("Warning: it returns 1, which is not a boolean."));
    assert!(report.detail.ends_with(", with a warning and 1 repair"));

    let mut wrong = failed("0,2", truthy("1"));
    wrong.judgement.not_a_boolean = Some("1".to_owned());
    assert!(Report::new(&wrong, &settings()).notes.is_empty());
}
