use super::toggle;
use crate::parse_rivers;
use crate::puzzle::random::Random;

#[test]
fn a_click_changes_only_its_own_item() {
    for (text, position, expected) in [
        (
            "stones = [0, 1, 3] # mine",
            2,
            "stones = [0, 1, 2, 3] # mine",
        ),
        ("0..1998,2100", 5, "0..4,6..1998,2100"),
        ("0..2, 3, 4, 5, 6, 7..8", 12, "0..2, 3, 4, 5, 6, 7..8, 12"),
        ("0..=1_000; 2_000", 7, "0..=6; 8..=1_000; 2_000"),
        ("0..5", 5, "0..4"),
        ("0..2", 1, "0,2"),
        ("0 4..6", 4, "0 5..6"),
        ("０．．５", 3, "0..2,4..5"),
        ("[0,  1,\n 3,  5]", 2, "[0,  1,  2,\n 3,  5]"),
        ("[0,  1,\n 3,  5]", 1, "[0,\n 3,  5]"),
        ("[0,  1,\n 3,  5]", 3, "[0,  1,\n 5]"),
        (
            "Stones\r\n0.0\r\n1.0\r\n",
            3,
            "Stones\r\n0.0\r\n1.0\r\n3\r\n",
        ),
        (r#""0","1","3""#, 5, r#""0","1","3","5""#),
        ("[0]", 1, "[0,1]"),
    ] {
        assert_eq!(toggle(text, 0, position).unwrap(), expected);
    }
}

#[test]
fn a_contest_file_gets_its_new_count() {
    let text = "2\n3\n0 1 3\n2\n0 2\n";
    assert_eq!(toggle(text, 0, 6).unwrap(), "2\n4\n0 1 3 6\n2\n0 2\n");
    assert_eq!(toggle(text, 1, 2).unwrap(), "2\n3\n0 1 3\n1\n0\n");
}

#[test]
fn more_is_rewritten_only_where_the_text_would_be_misread() {
    assert_eq!(
        toggle("a = [0; 1; 3] # mine", 0, 3).unwrap(),
        "a = [0,1] # mine"
    );
    assert_eq!(toggle("a[0,1] [0,2]", 0, 1).unwrap(), "0\n0,2");
}

#[test]
fn a_text_that_would_hold_no_river_is_left_alone() {
    assert_eq!(toggle("0,1,5,3", 0, 2), None);
    assert_eq!(toggle("0,1", 0, 0), None);
    assert_eq!(toggle("0,1", 1, 2), None);
}

/// A text with two rivers, and the bytes of the second one's item at or before each position.
struct Sample {
    text: String,
    item_at: Vec<std::ops::Range<usize>>,
}

/// A river keeps to one family. Among blanks, `15,16` is refused, as it may be one number.
const SEPARATORS: [&[&str]; 3] = [
    &[", ", ",  ", " , ", ",\n "],
    &[",", ",\n"],
    &[" ", "\t", "\n"],
];

fn sample(random: &mut Random) -> Sample {
    let mut text = "a = [0,1,2,3,4]  # the first\nb = [".to_owned();
    let separators = random.pick(&SEPARATORS);
    let mut item_at = Vec::new();
    for nth in 0..random.within(1..9) {
        if nth > 0 {
            text += random.pick(separators);
        }
        let start = text.len();
        let first = item_at.len();
        let last = first + random.pick(&[0, 0, 1, 2, 6]);
        text += &first.to_string();
        if last > first {
            text += &format!("{}{last}", random.pick(&["..", "..="]));
        }
        let water = random.pick(&[0, 0, 1, 3]);
        item_at.resize(last + 1 + water, start..text.len());
    }
    text += "]  # the second\n";
    Sample { text, item_at }
}

#[test]
fn any_click_gives_the_toggled_river_by_a_change_in_one_place() {
    let mut random = Random::new(403);
    for _ in 0..300 {
        let Sample { text, item_at } = sample(&mut random);
        let before = parse_rivers(&text).unwrap();
        for (position, item) in (0..).zip(item_at).skip(1) {
            let edited = toggle(&text, 1, position).unwrap();
            let after = parse_rivers(&edited).unwrap();
            let mut expected = before[1].stones().to_vec();
            expected.retain(|&stone| stone != position);
            if expected == before[1].stones() {
                expected.push(position);
                expected.sort_unstable();
            }
            assert_eq!(after[0], before[0]);
            assert_eq!(after[1].stones(), expected, "{edited}");

            // All but the item and the separators that touch it is as it was.
            let is_separator = |character| ", \t\n".contains(character);
            let head = text[..item.start].trim_end_matches(is_separator);
            let tail = text[item.end..].trim_start_matches(is_separator);
            let middle = edited
                .strip_prefix(head)
                .and_then(|rest| rest.strip_suffix(tail));
            let middle = middle.unwrap_or_else(|| panic!("{text} became {edited}"));
            let items = middle.split(is_separator).filter(|item| !item.is_empty());
            assert!(items.count() <= 2, "{text} became {edited}");
        }
    }
}
