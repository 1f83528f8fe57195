//! All that a solution has been seen to do, in the form that a model is compared with.

use std::cell::RefCell;

use super::behaviour::Behaviour;
use super::catalogue::Model;
use super::is_modelled;
use crate::check::judge::growth::TOO_SHORT_TO_BE_SLOW;
use crate::check::judge::runner::Reply;
use crate::check::judge::subject::Subject;

pub struct Evidence<'a> {
    /// The smallest rivers and the failures, at which most models fall.
    first: Vec<Sighting<'a>>,
    rest: Vec<Sighting<'a>>,
    /// The places in `rest` of those that have ruled a model out. Many models are much alike, so
    /// trying the next one on these first saves thousands of rivers.
    decisive: RefCell<Vec<usize>>,
}

struct Sighting<'a> {
    stones: &'a [u64],
    behaviour: Behaviour,
    is_right: bool,
}

impl<'a> Evidence<'a> {
    pub fn of(subject: &'a Subject) -> Self {
        let mut answers = subject.replies.values().map(Reply::answer);
        let ever_says_true = answers.any(|answer| answer == Some(true));

        let mut sightings = Vec::new();
        for (river, reply) in &subject.replies {
            // Whether a long river runs into a limit depends on the machine.
            let may_be_slow = river.stones().len() > TOO_SHORT_TO_BE_SLOW && reply.is_limit();
            if !is_modelled(river) || may_be_slow {
                continue;
            }
            let is_right = reply.is_right(river);
            let behaviour = match reply.answer() {
                Some(answer) if is_right => Behaviour::Returns(answer),
                // If it can say true, `None` is no lost result but its way to say false.
                Some(false) if ever_says_true => Behaviour::Returns(false),
                _ => Behaviour::of(reply),
            };
            sightings.push(Sighting {
                stones: river.stones(),
                behaviour,
                is_right,
            });
        }
        sightings.sort_by_key(|sighting| sighting.stones.len());
        let (first, rest) = sightings
            .into_iter()
            .partition(|sighting| sighting.stones.len() <= 4 || !sighting.is_right);
        Self {
            first,
            rest,
            decisive: RefCell::default(),
        }
    }

    /// Whether the model does the same on every river.
    pub fn fits(&self, model: &Model) -> bool {
        let rules_out = |sighting: &Sighting| model(sighting.stones) != sighting.behaviour;
        if self.first.iter().any(rules_out) {
            return false;
        }
        let mut decisive = self.decisive.borrow_mut();
        if decisive.iter().any(|&nth| rules_out(&self.rest[nth])) {
            return false;
        }
        let ruled_out_by = self.rest.iter().position(rules_out);
        decisive.extend(ruled_out_by);
        ruled_out_by.is_none()
    }
}
