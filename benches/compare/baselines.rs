//! The usual solutions, written to be fast, and a loop that only reads the numbers.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, BufWriter, Write};

/// Answers each line of the file, as `solve -q` does.
pub fn run(name: &str, path: &str) -> io::Result<()> {
    let solve: fn(&[u64]) -> bool = match name {
        "read" => |stones| std::hint::black_box(stones).is_empty(),
        "hash map" => hash_map_of_sets,
        "table" => flat_table,
        "search" => depth_first_search,
        _ => return Err(io::Error::other(format!("no baseline is named {name}"))),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let mut stones = Vec::new();
    let mut number = 0;
    for byte in fs::read(path)? {
        match byte {
            b'0'..=b'9' => number = number * 10 + u64::from(byte - b'0'),
            b',' | b']' => stones.push(std::mem::take(&mut number)),
            b'\n' => {
                writeln!(out, "{}", solve(&stones))?;
                stones.clear();
            }
            _ => {}
        }
    }
    out.flush()
}

fn hash_map_of_sets(stones: &[u64]) -> bool {
    let mut arrivals: HashMap<u64, HashSet<u64>> = stones
        .iter()
        .map(|&stone| (stone, HashSet::new()))
        .collect();
    arrivals.insert(0, HashSet::from([0]));
    let (last, others) = stones.split_last().expect("a river has stones");
    for stone in others {
        for arrival in arrivals.remove(stone).unwrap_or_default() {
            for jump in arrival.max(2) - 1..=arrival + 1 {
                if let Some(jumps) = arrivals.get_mut(&(stone + jump)) {
                    jumps.insert(jump);
                }
            }
        }
    }
    !arrivals[last].is_empty()
}

/// A cell for each stone and jump. Each stone looks back only as far as a frog could have jumped.
fn flat_table(stones: &[u64]) -> bool {
    let top_speed = |stone: usize| ((2 * stones[stone]).isqrt() as usize).min(stone);
    let last = stones.len() - 1;
    let width = top_speed(last) + 2;
    let mut table = vec![false; stones.len() * width];
    table[0] = true;
    for to in 1..stones.len() {
        let (earlier, row) = table.split_at_mut(to * width);
        let longest = top_speed(to);
        for from in (0..to).rev() {
            let jump = (stones[to] - stones[from]) as usize;
            if jump > longest {
                break;
            }
            let cells = &earlier[from * width + jump - 1..][..3];
            row[jump] = cells[0] | cells[1] | cells[2];
        }
    }
    table[last * width..].contains(&true)
}

/// Longest jump first, with its own stack so that long routes fit.
fn depth_first_search(stones: &[u64]) -> bool {
    let is_stone: HashSet<u64> = stones.iter().copied().collect();
    let mut seen = HashSet::new();
    let mut stack = vec![(0, 0_u64)];
    while let Some((stone, arrival)) = stack.pop() {
        if Some(&stone) == stones.last() {
            return true;
        }
        for jump in arrival.max(2) - 1..=arrival + 1 {
            if is_stone.contains(&(stone + jump)) && seen.insert((stone + jump, jump)) {
                stack.push((stone + jump, jump));
            }
        }
    }
    false
}
