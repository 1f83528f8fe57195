use std::path::Path;

use super::zips::pack;
use super::{Entry, EntryKind, submissions};

const CODE: &[u8] = b"def canCross(stones): ...";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    pack(files).unwrap()
}

fn rows_of(zip: Vec<u8>) -> Vec<String> {
    rows_of_several(vec![("class.zip", zip)])
}

/// Each row's name, and its language or why it has none.
fn rows_of_several(zips: Vec<(&str, Vec<u8>)>) -> Vec<String> {
    let mut given = Vec::new();
    for (name, zip) in zips {
        let path = Path::new(name).to_owned();
        let kind = EntryKind::from_contents(&path, Ok(zip));
        given.push(Entry { path, kind });
    }
    let mut rows = Vec::new();
    for submission in submissions(given, true) {
        let what = match submission.code() {
            Ok((language, _)) => language.name.to_owned(),
            Err(reason) => reason.to_string(),
        };
        rows.push(format!("{}: {what}", submission.name.replace('\\', "/")));
    }
    rows
}

/// Has each member declare that size, as one of a zip bomb does.
fn declaring(size: u32, mut zip: Vec<u8>) -> Vec<u8> {
    const START_OF_A_LISTING: &[u8] = b"PK\x01\x02";
    const PLACE_OF_THE_SIZE: usize = 24;
    for start in 0..zip.len() {
        if zip[start..].starts_with(START_OF_A_LISTING) {
            zip[start + PLACE_OF_THE_SIZE..][..4].copy_from_slice(&size.to_le_bytes());
        }
    }
    zip
}

fn zip_of_many(count: usize) -> Vec<u8> {
    let files: Vec<_> = (0..count).map(|nth| (format!("{nth}.py"), CODE)).collect();
    pack(&files).unwrap()
}

#[test]
fn a_class_as_moodle_gives_it_has_a_row_for_each_student() {
    let project = zip(&[
        ("frog/src/Frog.java", CODE),
        ("frog/src/FrogTest.java", b""),
        ("frog/docs/draft.ipynb", b""),
        ("__MACOSX/frog/src/._Frog.java", b""),
    ]);
    let class = zip(&[
        ("1_assignsubmission_file/", b""),
        ("1_assignsubmission_file/frog.py.txt", CODE),
        ("2_assignsubmission_file/frog.ZIP", &project),
        ("3_assignsubmission_file/work/frog.ipynb", b""),
        ("4_assignsubmission_file/frog.zip", b"PK"),
        ("5_assignsubmission_file/", b""),
        ("6_assignsubmission_file\\é.cpp (1).txt", CODE),
        ("6_assignsubmission_file\\é.h.txt", CODE),
    ]);
    assert_eq!(
        rows_of(class),
        [
            "1_assignsubmission_file/frog.py.txt: Python",
            "2_assignsubmission_file/frog.ZIP/frog/src/Frog.java: Java",
            "3_assignsubmission_file/: frog.ipynb is a notebook: hand in the solution alone, as a .py file",
            "4_assignsubmission_file/: frog.zip is a damaged zip, or no zip at all",
            "5_assignsubmission_file/: the folder is empty",
            "6_assignsubmission_file/é.cpp (1).txt: C++",
        ]
    );
}

#[test]
fn a_class_of_files_loses_no_student_wherever_it_lies() {
    let wrapped = zip(&[
        ("index.html", b""),
        ("course/3/a.py", CODE),
        ("course/3/b.ipynb", b""),
    ]);
    assert!(rows_of(wrapped)[1].starts_with("course/3/b.ipynb: it is a notebook"));

    let in_groups = zip(&[
        ("1/a.py", CODE),
        ("1/b.py", CODE),
        ("1/c.ipynb", b""),
        ("1/docs/", b""),
        ("2/frog.py", CODE),
        ("2/frog.ipynb", b""),
    ]);
    let rows = rows_of(in_groups);
    let names: Vec<_> = rows
        .iter()
        .filter_map(|row| row.split(':').next())
        .collect();
    assert_eq!(names, ["1/a.py", "1/b.py", "1/c.ipynb", "2/frog.py"]);
}

#[test]
fn each_of_several_zips_is_one_student() {
    let project = zip(&[("src/Frog.java", CODE), ("bin/Frog.class", b"")]);
    let rows = rows_of_several(vec![
        ("a.zip", project),
        ("b.zip", zip(&[("frog.ipynb", b"")])),
    ]);
    assert_eq!(rows.len(), 2);
    assert!(rows[1].starts_with("b.zip: frog.ipynb is a notebook"));
}

#[test]
fn a_student_with_only_what_is_skipped_keeps_a_row() {
    let too_deep = "b/".repeat(10_000) + "frog.py";
    let class = zip(&[
        (".DS_Store", b""),
        ("a/.frog.py", CODE),
        (&too_deep, CODE),
        ("c/frog.py", CODE),
    ]);
    let rows = rows_of(class);
    assert_eq!(rows[0], "a/: the folder is empty");
    assert!(rows[1].starts_with("b/: it holds b, and no file"));
    assert_eq!(rows[2..], ["c/frog.py: Python"]);
}

#[test]
fn a_name_cannot_lead_out_of_its_zip() {
    let class = zip(&[("../../a.py", CODE), ("/b.py", CODE)]);
    assert_eq!(rows_of(class), ["a.py: Python", "b.py: Python"]);
}

#[test]
fn a_zip_past_a_limit_is_refused_by_what_it_declares() {
    assert_eq!(
        rows_of(declaring(1 << 20, zip_of_many(101))),
        ["class.zip: it is a zip that unpacks past the limit of 100 MiB"]
    );
    assert_eq!(
        rows_of(zip_of_many(5_001)),
        ["class.zip: it is a zip that unpacks past the limit of 5,000 files of code"]
    );
    assert_eq!(rows_of(zip_of_many(5_000)).len(), 5_000);
}

#[test]
fn what_the_zips_inside_a_zip_unpack_to_counts_too() {
    let inner = zip_of_many(200);
    let files: Vec<_> = (0..25).map(|nth| (format!("{nth}.zip"), &inner)).collect();
    assert!(rows_of(pack(&files).unwrap())[0].ends_with("5,000 files of code"));
}

#[test]
fn a_huge_or_lying_submission_costs_only_its_own_row() {
    let one_file = || zip(&[("frog.py", CODE)]);
    let class = zip(&[
        ("a.zip", &declaring(u32::MAX - 1, one_file())),
        ("b.zip", &declaring(1, one_file())),
        ("c.zip", &declaring(1 << 20, zip_of_many(21))),
        ("d.zip", &zip(&[("e.zip", &one_file())])),
        ("f.py", CODE),
    ]);
    assert_eq!(
        rows_of(class),
        [
            "a.zip/frog.py: it is past the limit of 1 MiB for a solution",
            "b.zip/frog.py: it cannot be read: it is larger than its zip says",
            "c.zip: it is a zip that unpacks past the limit of 20 MiB",
            "d.zip: e.zip is a zip inside two others: hand in the code itself",
            "f.py: Python",
        ]
    );
}
