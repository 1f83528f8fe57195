use super::ladders::LADDERS;
use super::{Measure, crowds, low_rungs, top_rungs};
use crate::River;
use crate::check::judge::rivers::MOST_STONES;

#[test]
fn each_measure_of_a_small_river() {
    let river: River = "0,1,2,3,4,6,9,20".parse().unwrap();
    // From 3 to 6 passes over one stone, 6 has the arrivals 2 and 3, and nothing reaches 20.
    assert_eq!(Measure::StonesPassedOver.of(&river), 1);
    assert_eq!(Measure::Arrivals.of(&river), 2);
    assert_eq!(Measure::Speed.of(&river), 3);
    assert_eq!(Measure::Jumps.of(&river), 6);
    assert_eq!(Measure::Stones.of(&river), 8);
    assert_eq!(Measure::Position.of(&river), 20);
}

#[test]
fn the_start_is_no_arrival() {
    assert_eq!(Measure::Arrivals.of(&"0,2".parse().unwrap()), 0);
    assert_eq!(Measure::Arrivals.of(&"0,1".parse().unwrap()), 1);
}

#[test]
fn every_rung_can_be_crossed_and_has_its_size() {
    for (nth, ladder) in LADDERS.iter().enumerate() {
        let low_sizes = ladder.lowest..ladder.highest.min(70);
        for size in low_sizes.chain([ladder.highest - 1, ladder.highest]) {
            let rung = (ladder.rung)(size);
            assert!(rung.can_cross(), "ladder {nth} at {size}");
            assert!(rung.stones().len() <= MOST_STONES, "ladder {nth} at {size}");
            // A stone before the crowded one may keep two arrivals that the crowded one has lost.
            let spare = if ladder.measure == Measure::Arrivals {
                2
            } else {
                0
            };
            let measured = ladder.measure.of(&rung);
            assert!(
                (size..=size + spare).contains(&measured),
                "ladder {nth} at {size} measures {measured}"
            );
        }
    }
}

#[test]
fn the_rungs_that_every_solution_gets_keep_to_the_puzzle() {
    for rung in [low_rungs(), top_rungs()].concat() {
        assert!(rung.can_cross());
        assert!(rung.stones().len() <= MOST_STONES);
    }
    for crowd in crowds::greatest() {
        assert!(Measure::Arrivals.of(&crowd) > 100);
    }
}
