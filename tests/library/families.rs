use frog_jump::Family;

#[test]
fn families_have_the_verdicts_that_they_describe() {
    let crossable = ["solid", "half", "trail", "needle", "triangle", "forks", "fork-fed", "planted"];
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

#[test]
fn the_seed_decides_the_river() {
    let planted = |seed| Family::named("planted").unwrap().river(50, seed).unwrap();
    assert_eq!(planted(7), planted(7));
    assert_ne!(planted(7), planted(8));
}
