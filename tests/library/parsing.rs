use frog_jump::{Family, MAX_POSITION, River, RiverError, parse_rivers};
use serde_json::Value;

pub fn read(text: &str) -> Vec<Vec<u64>> {
    let rivers = parse_rivers(text).unwrap_or_else(|error| panic!("{text:?} was refused: {error}"));
    rivers.iter().map(|river| river.stones().to_vec()).collect()
}

pub fn assert_refused(text: &str, cause: &str) {
    let error = parse_rivers(text).expect_err(text).message();
    assert!(
        error.contains(cause),
        "{text:?} gave {error:?}, not {cause:?}"
    );
}

#[test]
fn pasted_rivers() {
    for line in include_str!("../data/pasted-rivers.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = case["text"].as_str().unwrap();
        match case["refused"].as_str() {
            None => assert_eq!(serde_json::json!(read(text)), case["rivers"], "{text:?}"),
            Some("the second river has no stones") => assert_refused(text, "river 2 has no stones"),
            Some(cause) if cause.contains("bare numbers") => assert_refused(text, "bare numbers"),
            Some(cause) => assert_refused(text, cause.trim_start_matches("the ")),
        }
    }
}

#[test]
fn one_river_in_many_dresses() {
    for text in [
        "stones: 0 1 3",
        "stones=0,1,3",
        "River 1: 0, 1, 3.",
        "n = 3, stones = 0 1 3",
        "stones,0,1,3",
        "# stones\n0 1 3",
        "Exported 2026-01-05 10:00\nPosition [m]\n0\n1\n3",
        "sep=;\r\n\"0\";\"1\";\"3\"\r\n",
        ",,0,\n,,1,\n,,3,\n",
        "0\r1\r3\r",
        "0,1\n,3",
        "0.00\u{A0}1.00\u{3000}3.00",
        "０、１、３",
        "“0”,“1”,“3”",
        "000,001,003",
        "array([0., 1., 3.])",
        "[0 1 3]",
        "[0,1,3,,]",
        "```json\n[\n  0,\n  1,\n  3\n]\n```",
        "{\"stones\": \"0,1,3\"}",
        "{\"id\": 7, \"tags\": [], \"stones\": [0, 1, 3], \"meta\": {}}",
        "int stones[3] = {0, 1, 3};",
        "stones := [3]int{0, 1, 3}",
        "stones := [...]int{0, 1, 3}",
        "void test() { int[] a = {0,1,3}; dp[0][1] = a[2]; }",
        "func main() {\n\tfmt.Println(canCross([]int{0, 1, 3}))\n}",
        "assert Solution().canCross([0, 1, 3]) == True",
        "Arrays.asList(0, 1, 3)",
        "[403. Frog Jump](frog-jump)\n[0,1,3]\n2 <= stones.length <= 2000\nstones[0] == 0",
        "1. [0,1,3]",
        "{1, {0, 1, 3}, true}",
        "{1: [0, 1, 3]}",
        "3 0 1 3",
        "1\n3\n0\n1\n3",
        "0..1 3..=3",
    ] {
        assert_eq!(read(text), [[0, 1, 3]], "{text:?}");
    }
}

#[test]
fn two_rivers_in_many_dresses() {
    for text in [
        "[0,1,3] [0,2]",
        "[0,1,3][0,2]",
        "[0,1,3][0..0,2]",
        "(0,1,3)\n(0,2)",
        "3\n0 1 3\n2\n0 2",
        "2 3 0 1 3 2 0 2",
        "0\n1\n3\n0\n2",
        "[][]int{{0, 1, 3}, {0, 2}}",
        "new int[][]{{0,1,3},{0,2}}",
        "[([0, 1, 3], True), ([0, 2], False)]",
    ] {
        assert_eq!(read(text), [&[0, 1, 3][..], &[0, 2]], "{text:?}");
    }
}

#[test]
fn refusals_name_the_cause() {
    for (text, cause) in [
        ("hello", "no stones"),
        ("1 2 4", "first stone is not 0"),
        ("stones: 1 2 4", "first stone is not 0"),
        ("Stones\n1\n2", "first stone is not 0"),
        ("-1 0 1", "-1 is negative"),
        ("0 1\nx 3", "x is not a number"),
        ("0 1 3 0 1", "0 comes after 3"),
        ("0,1,,3", "missing"),
        ("0,1,\n,3", "missing"),
        ("[,0,1]", "missing"),
        ("[0,1]\n[O,1,3]", "O is not a number"),
        ("[0L, 1L]", "0L is not a number"),
        ("[0,1]\n[]\n[0,2]", "river 2 has no stones"),
        (
            "{\"stones\":[0,1]}\n{\"stones\":[]}",
            "river 2 has no stones",
        ),
        ("[0,1,[0,2]]", "a list cannot stand"),
        ("[0,1,3] 5 6", "bare numbers"),
        ("3\n[0,1,3]", "bare numbers"),
        ("0,1,3]", "never opened"),
        ("[0,1,3}", "does not match"),
        ("[[0,1,3]", "never closed"),
        ("0,1,…,9", "dots hide"),
        ("0 1 2...", "dots hide"),
        ("0,5..2", "runs backwards"),
        ("0 1 1e3", "1e3 has an exponent"),
        ("Stones\n0.00E+00\n1.00E+00", "0.00E+00 has an exponent"),
        ("0,1,2,050", "thousands separator"),
        ("0\n990\n1,250", "thousands separator"),
        ("[0,9007199254740992]", "past the limit"),
        ("3\n2\n0 1\n2\n0 2", "says 3, and 2 rivers follow"),
        ("2\n3\n0 1\n2\n0 2", "says 3, and 2 stones follow"),
        ("3\n0 1 3\n0 1 2", "no count"),
        ("0 1 \u{1b}x", "\\u{1b}x is not a number"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn nothing_is_half_read() {
    for line in include_str!("../data/misread-rivers.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = case["text"].as_str().unwrap();
        assert_eq!(
            parse_rivers(text).is_err(),
            case["refused"].is_string(),
            "{text:?}"
        );
        assert!(
            case["rivers"].is_null() || serde_json::json!(read(text)) == case["rivers"],
            "{text:?}"
        );
    }
    for (cause, texts) in [
        (
            "2**3 is an expression",
            &["[0,1,2**3]", "0 1 2**3", "0\n1\n2**3\n"][..],
        ),
        (
            "is an expression",
            &[
                "[0, 1, 2 * 3]",
                "0,1,2 *3",
                "0,1,2* 3",
                "[0,1,2\\*3]",
                "0,1,2*(3)",
                "(0,1)*3",
                "[0,1,2+3]",
                "[0,1,1<<4]",
                "[0,1,2 *3,7 *2]",
            ],
        ),
        (
            "list is part of an expression",
            &[
                "[0,1] + list(range(5,10))",
                "[0,1]+[3]",
                "[0] * 5",
                "[0]*n",
                "5 * [0]",
                "first + [0,1]",
                "a += [0,1]",
                "[0,1] \\\n + rest",
                "[0,1,3][:2]",
                "[0,1].concat(more)",
                "[0,1].map(x => 2 * x)",
                "[2 * x for x in [0,1]]",
                "np.array([0,1]) * 2",
                "a = [...[0,1], 3]",
            ],
        ),
        (
            "a range such as 0..9",
            &[
                "range(0, 10)",
                "stones = list(range(0,10,2))",
                "np.arange(0, 10)",
                "IntStream.range(0, 10)",
                "range(10)",
                "[i for i in range(0, 10)]",
                "[0,1]\nf(range(0, 9))",
                "np.cumsum([0,1,2])",
                "vec![0; 5]",
                "[0;5]",
            ],
        ),
        (
            "may be one number or two",
            &[
                "0\n1\n\"4,500\"",
                "0\n1\n3\n4,500\n5,000",
                "0,1,\"4,500\"",
                "0;1;4,500",
                "0\t1\t4 500",
                "[0, 1, 4,500]",
                "0\n1\n4'500",
                "0\n1\n4.000",
                "0\n1\n2,5\n7",
                "0;1;2,5;7",
            ],
        ),
        (
            "index column",
            &[
                ",stones\n0,0\n1,1\n2,3",
                "   stones\n0  0\n1  1\n2  3\n3  5",
                "n;position\n1;0\n2;1\n3;3",
                "0,1\n1,2\n3,3",
            ],
        ),
        (
            "n/a is not a number",
            &[
                "n/a\n1\n3",
                "Position\nn/a\n1\n3\n5\n",
                "n/a,1,3",
                "[n/a,1,3]",
            ],
        ),
        ("workbook", &["PK\u{3}\u{4}\u{14}\0]"]),
        ("the first stone must be 0", &["1,0,3,5", "2,1,0,3"]),
    ] {
        texts.iter().for_each(|text| assert_refused(text, cause));
    }
}

#[test]
fn what_only_looks_like_an_expression_still_reads() {
    for text in [
        "0, 1, **100**, 103",
        "0 1 *100* 103",
        "**0** **1** **100** **103**",
        "* 0\n* 1\n* 100\n* 103",
        "+ [0,1,100,103]",
        "**[0,1,100,103]** is 1 of 2",
        "Case 1: **[0,1,100,103]**",
        "C++ [0,1,100,103]",
        "/* first */ [0,1,100,103] // 2 * 3",
        "[0,1,100,103] /* 4 */",
        "vec![0,1,100,103].to_vec()",
        "for i in range(0, 3):\n  f([0,1,100,103])",
        "print(\"is \" + f([0,1,100,103]) + \"!\")",
        "It is [0,1,100,103].Then",
        "[0;1;100;103]",
        "log(\"-\".repeat(40), IntStream.range(0, n), [0,1,100,103])",
        "0,1,100,103",
        "\"0,1,100,103\"",
        "0,1,\n100,103",
        "0,1, 100,103",
        "0 1\n100 103",
        "0.000\n1.000\n100.000\n103.000",
        "| [0,1,100,103] | true |",
        "n/a\n0\n1\n100\n103",
        "List.of(0, 1, 100, 103)",
    ] {
        assert_eq!(read(text), [[0, 1, 100, 103]], "{text:?}");
    }
}

#[test]
fn errors_point_at_the_fault() {
    let error = parse_rivers("标题\r\n０，1\r2，x，9").unwrap_err();
    assert_eq!(error.to_string(), "line 3, column 3: x is not a number");
}

#[test]
fn limits_are_inclusive() {
    assert_eq!(read("0..999999")[0].len(), 1_000_000);
    assert_eq!(read("0,9007199254740991"), [[0, MAX_POSITION]]);
    assert_refused("0..1000000", "1,000,000 stones");
    assert_refused("0..9007199254740991", "1,000,000 stones");
    assert_refused(&"[".repeat(1_000_000), "nested");

    let full = "0..999999\n".repeat(20);
    assert_eq!(parse_rivers(&full).unwrap().len(), 20);
    assert_refused(&(full + "0"), "20,000,000 stones");

    let written_out: String = (0..1_000_050)
        .map(|position| format!("{position} "))
        .collect();
    let error = parse_rivers(&written_out).unwrap_err();
    assert_eq!(&written_out[error.span()], "1000000");
    assert_eq!(
        River::new(vec![0; 1_000_001]),
        Err(RiverError::TooManyStones)
    );
}

#[test]
fn a_long_text_with_no_river_is_refused_for_what_its_start_shows() {
    assert_refused(&format!("[{}", "a [b] ".repeat(200_000)), "no stones");
    assert_refused(
        &(1..300_000)
            .map(|position| format!("{position},"))
            .collect::<String>(),
        "first stone is not 0",
    );
    assert_eq!(read(&("a [b] ".repeat(200_000) + "[0,1]")), [[0, 1]]);
    let prose = "from 0 see a[0] ".repeat(100_000);
    assert_refused(&prose, "see is not a number");
    assert_eq!(read(&(prose + "{ 0, 1}")), [[0, 1]]);
    assert_refused(&"\u{FFFD}".repeat(2_000), "not text");
}

#[test]
fn from_str_wants_one_river() {
    assert!(
        "[0,1] [0,2]"
            .parse::<River>()
            .unwrap_err()
            .message()
            .contains("second river")
    );
}

/// Long runs take the parser's fast path, which must agree with the rules for every length of number.
#[test]
fn long_runs_read_the_same_with_any_separator() {
    let mut stones: Vec<u64> = (0..16)
        .flat_map(|power| (0..9).map(move |step| 10_u64.pow(power) + step - 1))
        .collect();
    stones.extend(MAX_POSITION - 5..=MAX_POSITION);
    let words: Vec<String> = stones.iter().map(u64::to_string).collect();
    for separator in [
        ",",
        ", ",
        " ",
        "\n",
        "\r\n",
        ";",
        "\t",
        ",\n    ",
        " , ",
        ",\n          ",
    ] {
        let bare = words.join(separator);
        assert_eq!(read(&bare), [&stones[..]]);
        assert_eq!(read(&format!("[{bare}]\n[{bare}]")), [&stones[..]; 2]);
        let counted = format!("{}\n{bare}\n", stones.len());
        assert_eq!(read(&format!("2\n{counted}{counted}")), [&stones[..]; 2]);
    }
}

#[test]
fn a_fault_deep_in_a_long_run_is_found() {
    for (fault, cause) in [
        ("499", "repeated"),
        ("7", "comes after"),
        ("500.5", "whole"),
        ("500x", "not a number"),
        ("", "missing"),
    ] {
        let mut words: Vec<String> = (0..1000).map(|position| position.to_string()).collect();
        words[500] = fault.to_owned();
        assert_refused(&words.join(","), cause);
        assert_refused(&format!("[{}]", words.join(",")), cause);
    }
}

#[test]
fn a_count_is_not_taken_for_a_stone_in_a_column() {
    let column = |length: u64| {
        format!("{length}\n")
            + &(0..length)
                .map(|position| format!("{position}\n"))
                .collect::<String>()
    };
    let rivers = read(&(column(40) + &column(500)));
    assert_eq!(rivers.iter().map(Vec::len).collect::<Vec<_>>(), [40, 500]);
}

#[test]
fn scrambled_text_never_panics_or_gives_an_invalid_river() {
    let pieces = [
        "0", "0", "1", "3", "12", ",", ",", " ", "\n", "\r", "[", "]", "{", "}", "(", "..", "=",
        "x", "-", "，", "７", "*", "+", ";", "range(", "\"", "100", "_", ".",
    ];
    let noise = Family::named("half").unwrap().river(400_000, 9).unwrap();
    let mut accepted = 0;
    for chunk in noise.stones().chunks(8) {
        let text: String = chunk
            .iter()
            .map(|number| {
                pieces[(number.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize % pieces.len()]
            })
            .collect();
        match parse_rivers(&text) {
            Ok(rivers) => {
                accepted += 1;
                assert!(
                    rivers
                        .iter()
                        .all(|river| River::new(river.stones()).is_ok()),
                    "{text:?}"
                );
            }
            Err(error) => assert!(text.get(error.span()).is_some(), "{text:?}"),
        }
    }
    assert!(accepted > 50);
}
