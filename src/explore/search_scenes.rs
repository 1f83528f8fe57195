//! What there is to see and to say at each step of Recursion and Memo.

use super::scene::{ArcKind, Look, Scene, Steps, ends_in_water, options};
use super::search::{MOST_STEPS, Search, SearchCall, TriedJump};
use crate::puzzle::table::Table;
use crate::puzzle::text::words::counted;
use crate::puzzle::trace::jumps_after;
use crate::{Route, Stuck};

/// By stone, the attempts that end in water are passed over.
pub fn scene(
    table: &Table,
    search: &Search,
    step: u64,
    by_stone: bool,
    answer: &Result<Route, Stuck>,
) -> Scene {
    let last = search.last_step();
    let is_shown = |&step: &u64| {
        let moves = |call: SearchCall| call.step == step || call.end == step;
        !by_stone || step == last || search.stack(table, step).pop().is_some_and(moves)
    };
    let from = |step: u64| (step..last).find(is_shown).unwrap_or(last);
    let now = from(step);
    let scene = match now {
        0 => {
            let caption = "The first call is the frog on 0, after a jump of 0. Each call asks: can it cross from here?";
            Scene::start(table, caption)
        }
        _ if now == last => verdict(table, search, answer),
        _ => under_way(table, search, now).finish(table, |state| search.first_step(state) <= now),
    };
    let previous = (0..now).rfind(is_shown).unwrap_or(0);
    Scene {
        steps: Some(Steps {
            now,
            previous,
            next: from(now + 1),
            last,
        }),
        ..scene
    }
}

fn under_way(table: &Table, search: &Search, now: u64) -> Scene {
    let mut stack = search.stack(table, now);
    // A call made at this very step is seen from the stone that makes it.
    stack.pop_if(|call| call.step == now);
    let call = stack[stack.len() - 1];
    let (position, arrival) = (table.position(call.state), table.arrival(call.state));
    let attempts = search.attempts(table, call, now);

    let mut scene = Scene::at(position, arrival, String::new());
    scene.add_trail(
        &stack
            .iter()
            .map(|call| table.position(call.state))
            .collect::<Vec<_>>(),
        ArcKind::Came,
    );
    for (nth, jump) in jumps_after(arrival).enumerate() {
        let attempt = attempts.get(nth);
        let kind = attempt.map_or(ArcKind::Choice, |attempt| outcome(attempt, search, now));
        scene.add_jump(
            jump,
            kind,
            attempt.is_some_and(|attempt| attempt.step == now),
        );
    }
    match attempts.last().filter(|attempt| attempt.step == now) {
        Some(attempt) => tell_attempt(&mut scene, attempt, table, search),
        None => tell_dead_end(&mut scene, search),
    }
    scene
}

fn outcome(attempt: &TriedJump, search: &Search, now: u64) -> ArcKind {
    match attempt.call {
        None => ArcKind::Water,
        Some(call) if call.is_again && search.has_memo => ArcKind::Known,
        Some(call) if call.end <= now => ArcKind::Dead,
        Some(call) if call.is_again => ArcKind::Repeat,
        Some(_) => ArcKind::Lands,
    }
}

fn tell_attempt(
    scene: &mut Scene,
    &TriedJump { jump, call, .. }: &TriedJump,
    table: &Table,
    search: &Search,
) {
    let to = scene.focus + jump;
    let lands = format!("A jump of {jump} lands on {to}");
    let (result, lines) = match call {
        None => (ends_in_water(scene.focus, jump), vec!["water"]),
        Some(call) if table.is_across(call.state) => {
            (format!("{lands}, the last stone."), vec!["crossed"])
        }
        Some(call) if !call.is_again => (format!("{lands}: a new call."), vec!["call"]),
        Some(_) if search.has_memo => (
            format!("{lands}. The memo has ({to}, {jump}): already known to be a dead end."),
            vec!["known"],
        ),
        Some(_) => (
            format!(
                "{lands}. That is a repeat: ({to}, {jump}) has failed before, and is searched again."
            ),
            vec!["call"],
        ),
    };
    scene.caption = format!("{} {result}", options(scene.focus, &[scene.arrival]));
    (scene.frog, scene.leap_from, scene.lines) = (to, Some(scene.focus), lines);
    if let Some(call) = call {
        scene.mark_landing(
            jump,
            if call.is_again {
                Look::Again
            } else {
                Look::Fresh
            },
        );
    }
}

fn tell_dead_end(scene: &mut Scene, search: &Search) {
    let (position, arrival) = (scene.focus, scene.arrival);
    let noted = if search.has_memo {
        format!(" The memo notes ({position}, {arrival}).")
    } else {
        String::new()
    };
    let back = match position {
        0 => "There is nowhere to back up to.".to_owned(),
        _ => format!("The frog backs up to {}.", position - arrival),
    };
    scene.caption = format!(
        "On {position} after a jump of {arrival}, every jump has failed: a dead end.{noted} {back}"
    );
    (scene.frog, scene.leap_from) = (position - arrival, Some(position));
    scene.lines = if search.has_memo {
        vec!["remember", "dead end"]
    } else {
        vec!["dead end"]
    };
}

fn verdict(table: &Table, search: &Search, answer: &Result<Route, Stuck>) -> Scene {
    let skip = if search.steps > MOST_STEPS {
        "Far more steps follow than can be shown. "
    } else {
        ""
    };
    let scene = match answer {
        Ok(_) => {
            let route: Vec<u64> = table
                .first_route()
                .into_iter()
                .map(|state| table.position(state))
                .collect();
            let jumps = counted(route.len() - 1, "jump");
            Scene::across(
                &route,
                format!(
                    "{skip}Every open call returns true, so the frog can cross. The search stops at the first route that it finds, of {jumps}."
                ),
            )
        }
        Err(stuck) => Scene::stuck(
            table,
            stuck,
            &format!("{skip}The first call returns false, so the frog cannot cross."),
        ),
    };
    Scene {
        lines: vec!["start"],
        ..scene
    }
    .finish(table, |state| search.has_visited(state))
}
