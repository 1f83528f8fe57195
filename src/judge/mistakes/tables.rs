//! Names the size of a table that is too small, for a solution that is right wherever it stays in range.
//!
//! Exactly where such a solution crashes depends on the order of its tests, so no model of it
//! would fit for long. Instead it is given rivers that are large in one way only.

use anyhow::Result;

use super::behaviour::Behaviour;
use super::catalogue::{BY_POSITION, TABLE_BY_COUNT};
use super::models::top_speed;
use crate::River;
use crate::judge::rivers::{cruise, river, triangle};
use crate::judge::subject::Subject;
use crate::judge::verdict::Guess;

const MOST_STONES: usize = 2_000;

pub async fn guess(failing: &River, subject: &mut Subject<'_>) -> Result<Option<Guess>> {
    let guess = |(name, hint): (&'static str, &str)| {
        Ok(Some(Guess {
            name,
            hint: hint.to_owned(),
        }))
    };
    let (count, last) = (failing.stones().len(), failing.last_stone());
    if count <= 12
        && is_cured_by_more_stones(failing, subject).await?
        && is_as_wide_as_long(subject).await?
    {
        return guess(TABLE_BY_COUNT);
    }
    let mut is_in_range =
        async |river: River| Ok::<_, anyhow::Error>(subject.reply(&river).await?.is_right(&river));
    let speed = top_speed(failing.stones());
    if count > 12
        && !is_in_range(cruise(3, count)).await?
        && is_in_range(triangle(count - 3)).await?
    {
        let hint = format!(
            "has a table whose size allows about {} stones, though a river may have 2,000",
            round(count as u64)
        );
        return guess(("table_too_short", &hint));
    }
    let is_faster_out =
        speed > 8 && !is_in_range(triangle(MOST_STONES.min(speed as usize + 4))).await?;
    if is_faster_out && is_in_range(cruise(speed - 3, MOST_STONES)).await? {
        let hint = format!(
            "has a table whose size allows jumps up to about {}, though on 2,000 stones they reach 1999, and k + 1 is 2000",
            round(speed)
        );
        return guess(("table_too_narrow", &hint));
    }
    let many_and_near = river(0..(last / 2).clamp(2, 300));
    if last >= 200 && many_and_near.stones().len() > count && is_in_range(many_and_near).await? {
        return guess(BY_POSITION);
    }
    Ok(None)
}

/// Stones that nothing reaches change only n, and so the size of such a table.
async fn is_cured_by_more_stones(failing: &River, subject: &mut Subject<'_>) -> Result<bool> {
    let (last, more) = (failing.last_stone(), 1..=40);
    let longer = river(
        failing
            .stones()
            .iter()
            .copied()
            .chain(more.map(|nth| last + nth * 1_000)),
    );
    Ok(last < 40 && subject.reply(&longer).await?.is_right(&longer))
}

/// Whether it crashes on rivers of several lengths, and only where a jump is about as long as the river has stones.
async fn is_as_wide_as_long(subject: &mut Subject<'_>) -> Result<bool> {
    for count in [4, 6, 9, 14] {
        subject.reply(&triangle(count)).await?;
        subject
            .reply(&river((0..count as u64 - 1).chain([2 * count as u64 - 3])))
            .await?;
    }
    let crashes = subject
        .replies
        .iter()
        .filter(|(_, reply)| Behaviour::of(reply) == Behaviour::OutOfRange);
    let crashes: Vec<&[u64]> = crashes.map(|(river, _)| river.stones()).collect();
    let lengths =
        std::collections::HashSet::<usize>::from_iter(crashes.iter().map(|stones| stones.len()));
    let crossed = subject.replies.iter().filter(|(river, reply)| {
        river.stones().len() > 4 && river.can_cross() && reply.is_right(river)
    });

    // Which pairs of stones it looks at: those that a frog could be fast enough for, or all up to some distance.
    let too_far: [fn(u64, u64, u64) -> bool; 3] = [
        |from, jump, count| jump + 2 >= count && jump <= from + 2,
        |_, jump, count| jump + 1 == count,
        |_, jump, count| jump + 1 == count || jump == count,
    ];
    let has_such_a_pair = |stones: &[u64], is_too_far: fn(u64, u64, u64) -> bool| {
        (0..stones.len()).any(|from| {
            stones[from + 1..]
                .iter()
                .any(|to| is_too_far(from as u64, to - stones[from], stones.len() as u64))
        })
    };
    Ok(lengths.len() >= 3
        && crossed.count() >= 3
        && too_far
            .into_iter()
            .any(|rule| crashes.iter().all(|stones| has_such_a_pair(stones, rule))))
}

/// The first river that fails is a stone or two past the size, which is usually a round number.
fn round(size: u64) -> u64 {
    let tens = (size + 3) / 10 * 10;
    if tens.abs_diff(size) <= 3 { tens } else { size }
}
