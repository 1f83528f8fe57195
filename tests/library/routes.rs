use frog_jump::{Family, River};

/// Every route, by the rule alone.
fn all_routes(stones: &[u64], route: Vec<u64>, arrival: u64) -> Vec<Vec<u64>> {
    let here = route[route.len() - 1];
    if stones.last() == Some(&here) {
        return vec![route];
    }
    (arrival.max(2) - 1..=arrival + 1)
        .filter(|jump| stones.contains(&(here + jump)))
        .flat_map(|jump| all_routes(stones, [&route[..], &[here + jump]].concat(), jump))
        .collect()
}

#[test]
fn fewest_and_count_match_a_list_of_all_routes() {
    let tiny = (0..1_u64 << 13).map(|word| {
        (0..14)
            .filter(|bit| (word << 1 | 1) >> bit & 1 == 1)
            .collect::<Vec<_>>()
    });
    let planted = (0..300).map(|seed| Family::named("planted").unwrap().river(24, seed).unwrap());
    for river in tiny
        .map(|stones| River::new(stones).unwrap())
        .chain(planted)
    {
        let routes = all_routes(river.stones(), vec![0], 0);
        assert_eq!(
            river.count_routes().unwrap(),
            routes.len().into(),
            "{river}"
        );
        let shortest = river
            .shortest_route()
            .unwrap()
            .map(|route| route.positions().to_vec());
        assert_eq!(
            shortest.as_ref().map(Vec::len),
            routes.iter().map(Vec::len).min(),
            "{river}"
        );
        assert!(
            shortest.is_none_or(|route| routes.contains(&route)),
            "{river}"
        );
    }
}

#[test]
fn counts_pass_64_bits() {
    let solid = River::new((0..100).collect::<Vec<_>>()).unwrap();
    let mut ways = [[0_u128; 17]; 115];
    ways[0][0] = 1;
    for position in 0..100 {
        for jump in 1..16 {
            ways[position + jump][jump] += ways[position][jump - 1..=jump + 1].iter().sum::<u128>();
        }
    }
    let routes: u128 = ways[99].iter().sum();
    assert!(routes > u64::MAX.into());
    assert_eq!(solid.count_routes().unwrap(), routes.into());
}

#[test]
fn the_limit_is_inclusive() {
    let triangle = |stone_count| {
        Family::named("triangle")
            .unwrap()
            .river(stone_count, 1)
            .unwrap()
    };
    assert_eq!(triangle(20_000).count_routes().unwrap(), 1_u8.into());
    assert_eq!(
        triangle(20_000)
            .shortest_route()
            .unwrap()
            .unwrap()
            .jumps()
            .len(),
        19_999
    );
    assert_eq!(
        triangle(20_001).count_routes().unwrap_err().stone_count,
        20_001
    );
    assert!(triangle(20_001).shortest_route().is_err());
}
