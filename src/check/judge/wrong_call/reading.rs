//! The ways to take a function's arguments for a stone and a jump.

use super::situation::Situation;
use super::trace::{Entered, Function, Return, Slot, Trace};
use crate::River;

#[derive(Clone)]
pub struct Reading {
    pub function: Function,
    pub stone: Slot,
    pub jump: Slot,
    /// Whether the stone is given by its index, and not by its position.
    pub is_by_index: bool,
    /// Whether the jump is the one about to be made, and not the one that arrived.
    pub is_next_jump: bool,
}

/// A call's result, and what the reading takes it to be about.
pub struct Claim<'a> {
    pub returned: &'a Return,
    pub situation: Situation,
    /// Whether the function called itself for it.
    pub is_inner: bool,
}

struct Frog {
    /// An index or a position, as the solution has it.
    stone: i64,
    /// `None` for an index that no stone has.
    position: Option<i64>,
    jump: i64,
}

/// Every reading of every function, however unlikely.
pub fn all(trace: &Trace) -> Vec<Reading> {
    let mut readings = Vec::new();
    for (index, function) in trace.functions.iter().enumerate() {
        if let Some(first_call) = trace.calls.iter().find(|call| call.function == index) {
            readings.extend(of_function(function, &first_call.slots()));
        }
    }
    readings
}

fn of_function(function: &Function, slots: &[Slot]) -> Vec<Reading> {
    let mut readings = Vec::new();
    for &stone in slots {
        for &jump in slots.iter().filter(|&&jump| jump != stone) {
            for is_by_index in [false, true] {
                for is_next_jump in [false, true] {
                    readings.push(Reading {
                        function: function.clone(),
                        stone,
                        jump,
                        is_by_index,
                        is_next_jump,
                    });
                }
            }
        }
    }
    readings
}

impl Reading {
    /// In the order of their returns. `None` unless each call follows from its caller by its jump.
    pub fn claims<'a>(&self, trace: &'a Trace, river: &River) -> Option<Vec<Claim<'a>>> {
        let is_ours = |call: usize| *trace.function_of(call) == self.function;
        for call in (0..trace.calls.len()).filter(|&call| is_ours(call)) {
            if let Some(caller) = trace.caller_of(call) {
                let from = self.frog(&trace.calls[caller], river)?;
                let to = self.frog(&trace.calls[call], river)?;
                if !self.follows(&from, &to) {
                    return None;
                }
            }
        }

        let mut claims = Vec::new();
        for returned in trace.returns.iter().filter(|each| is_ours(each.call)) {
            let frog = self.frog(&trace.calls[returned.call], river)?;
            let is_inner = trace.caller_of(returned.call).is_some();
            claims.push(Claim {
                returned,
                situation: self.situation(&frog, is_inner, river),
                is_inner,
            });
        }
        Some(claims)
    }

    fn frog(&self, call: &Entered, river: &River) -> Option<Frog> {
        let stone = call.integer(self.stone)?;
        let position = if self.is_by_index {
            position_at(stone, river)
        } else {
            Some(stone)
        };
        Some(Frog {
            stone,
            position,
            jump: call.integer(self.jump)?,
        })
    }

    fn follows(&self, from: &Frog, to: &Frog) -> bool {
        let jump = if self.is_next_jump {
            from.jump
        } else {
            to.jump
        };
        match (from.position, to.position) {
            (Some(start), Some(landing)) => start + jump == landing,
            // An index such as -1 is a way to say that the jump ends in water.
            (Some(_), None) => true,
            (None, _) => false,
        }
    }

    fn situation(&self, frog: &Frog, is_inner: bool, river: &River) -> Situation {
        let Some(position) = frog.position else {
            return Situation::NoStoneWithIndex(frog.stone);
        };
        if position < 0 || !river.stones().contains(&(position as u64)) {
            return Situation::NoStoneAt(position);
        }
        let position = position as u64;
        // No jump led to the start, so people pass 0, 1 or -1 for it.
        if position == 0 && !is_inner && !self.is_next_jump {
            return Situation::Start;
        }
        let Ok(jump) = u64::try_from(frog.jump) else {
            return Situation::Backward(frog.jump);
        };
        match jump {
            0 => Situation::Still,
            _ if !self.is_next_jump => Situation::Arrived { position, jump },
            2.. if position == 0 => Situation::FalseStart(jump),
            _ => Situation::Leaving { position, jump },
        }
    }
}

impl Claim<'_> {
    pub fn is_untrue(&self, river: &River) -> bool {
        self.situation.is_belied_by(self.returned.truth(), river)
    }
}

fn position_at(index: i64, river: &River) -> Option<i64> {
    let index = usize::try_from(index).ok()?;
    let position = *river.stones().get(index)?;
    Some(position as i64)
}
