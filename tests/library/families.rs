use frog_jump::Family;

#[test]
fn families_have_the_verdicts_that_they_describe() {
    let crossable = [
        "solid", "half", "trail", "needle", "triangle", "forks", "fork-fed", "planted",
    ];
    let blocked = ["cliff", "trap", "half-trap", "fan", "wide-fan"];
    for (names, verdict) in [(&crossable[..], true), (&blocked[..], false)] {
        for name in names {
            for stone_count in [200, 2_000, 30_000] {
                let river = Family::named(name).unwrap().river(stone_count, 1).unwrap();
                assert_eq!(river.can_cross(), verdict, "{name} at {stone_count}");
            }
        }
    }
}

#[test]
fn every_family_gives_every_small_size() {
    for family in Family::all() {
        assert!(family.river(0, 1).is_err());
        assert!(family.river(1_000_001, 1).is_err());
        for stone_count in 1..130 {
            assert_eq!(
                family.river(stone_count, 1).unwrap().stones().len(),
                stone_count,
                "{}",
                family.name()
            );
        }
    }
}

/// People keep seeds in place of files, so these rivers may never change.
#[test]
fn each_seed_gives_the_river_that_was_released() {
    let fingerprint = |name| {
        let rivers = [(12, 1), (300, 7), (2_000, u64::MAX)]
            .map(|(count, seed)| Family::named(name).unwrap().river(count, seed).unwrap());
        rivers
            .iter()
            .flat_map(|river| river.stones())
            .fold(0_u64, |sum, &position| {
                sum.wrapping_mul(1_000_003).wrapping_add(position)
            })
    };
    for (name, released) in [
        ("solid", 0xb544f3186a8cc344),
        ("half", 0x4f4ea1cd19291a9c),
        ("trail", 0xb3d2940ffdb2d826),
        ("needle", 0x856da615b8fd51ad),
        ("triangle", 0x006944b86f566f70),
        ("cliff", 0x973b53e4c9deb2fc),
        ("trap", 0xc7b25825a51e95bc),
        ("half-trap", 0x521d3c39e5ef5601),
        ("fan", 0x93a23ce99aa4f40d),
        ("wide-fan", 0x3ad4f712c5406348),
        ("periodic", 0xa30748ded589dee9),
        ("forks", 0xbb7b75b2739bd87f),
        ("fork-fed", 0xb677d4da7ef97bb3),
        ("planted", 0x7a0197c7af9fade9),
        ("near-miss", 0x2ef0cfcbfae2d369),
    ] {
        assert_eq!(fingerprint(name), released, "{name}");
    }
}

#[test]
fn the_seed_decides_the_river() {
    let planted = |seed| Family::named("planted").unwrap().river(50, seed).unwrap();
    assert_eq!(planted(7), planted(7));
    assert_ne!(planted(7), planted(8));
}
