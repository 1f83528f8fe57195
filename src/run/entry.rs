//! Which function to call. Each language lists what the file defines, and the choice is made here alone.

use anyhow::{Error, Result, anyhow};

use super::source::pattern;
pub use crate::fit::Choice;

pub struct Candidate {
    pub name: String,
    /// Its class, or empty.
    pub owner: String,
    /// How many parameters have no default, and the first of them as it is written.
    pub required: usize,
    pub parameter: String,
    /// Whether the language lets it be called with the stones alone.
    pub is_callable: bool,
    pub line: usize,
}

/// How well a name fits: 2 for `canCross` however it is cased, 1 for `canCross2` and the like.
pub fn name_fit(name: &str) -> u8 {
    let name = name.replace('_', "").to_lowercase();
    u8::from(name.starts_with("cancross")) + u8::from(name == "cancross")
}

/// The index of the best. One parameter beats more, the exact name beats a longer one, a parameter
/// that looks like the stones beats others, the class `Solution` beats others, and the last beats the rest.
pub fn choose(
    candidates: &[Candidate],
    wanted: Option<&str>,
    text: &str,
) -> Result<(usize, Choice)> {
    let is_number = pattern(
        r"^(?:(?:final |const )?(?:int|long|size_t|Integer) &?\w+|\w+(?:: ?| )(?:int|number|[iu](?:32|64|size)))$",
    );
    let is_list = pattern(r"(?i)stone|\[|\.\.\.|vec|list|arr|nums|span");
    let wanted_name = wanted.map(|wanted| wanted.replace("::", "."));
    let fit = |candidate: &Candidate| match &wanted_name {
        Some(wanted) => 2 * u8::from(*wanted == candidate.name || *wanted == candidate.full_name()),
        None => name_fit(&candidate.name),
    };
    let is_eligible = |&(_, candidate): &(usize, &Candidate)| {
        candidate.is_callable
            && fit(candidate) > u8::from(candidate.required > 1)
            && !is_number.is_match(candidate.parameter.trim())
    };
    let eligible: Vec<_> = candidates.iter().enumerate().filter(is_eligible).collect();
    let rank = |each: &Candidate| {
        (
            each.required <= 1,
            fit(each),
            is_list.is_match(&each.parameter),
            each.owner == "Solution",
            each.line,
        )
    };
    let &(index, chosen) = eligible
        .iter()
        .max_by_key(|(_, each)| rank(each))
        .ok_or_else(|| none_found(wanted, text))?;
    let is_obvious =
        fit(chosen) == 2 && eligible.iter().filter(|(_, each)| fit(each) == 2).count() == 1;
    Ok((
        index,
        Choice {
            name: chosen.full_name(),
            line: chosen.line,
            is_obvious,
        },
    ))
}

/// A quick look, so that a program with no such function is not run at all.
pub fn may_have_one(wanted: Option<&str>, text: &str) -> bool {
    wanted.is_some()
        || pattern(r"(?i)can_?cross|\bexport default\b|\bmodule\.exports\b").is_match(text)
}

pub fn none_found(wanted: Option<&str>, text: &str) -> Error {
    let reads_input = pattern(
        r"\b(?:(?:raw_)?input\(|[sS]tdin|System\.in|cin\s*>>|scanf|fmt\.F?[sS]can|readFileSync\(\s*0)",
    );
    match wanted {
        Some(name) => {
            anyhow!("found no function named {name} that takes the stones as its one argument")
        }
        None if reads_input.is_match(text) => anyhow!(
            "it reads standard input, and has no function to call. Put the work in canCross(stones), or name \
             its function with --function NAME. To test it as a whole program, use the files of `frog-jump gen --suite DIR`"
        ),
        None => anyhow!(
            "found no function to call. Looked for canCross or can_cross, taking the stones as its one \
             argument, as a method of any class or as a free function. If it has another name, give --function NAME"
        ),
    }
}

impl Candidate {
    fn full_name(&self) -> String {
        if self.owner.is_empty() {
            self.name.clone()
        } else {
            format!("{}.{}", self.owner, self.name)
        }
    }

    /// From a line of a driver's `offers`.
    pub fn parse(line: &str) -> Option<Self> {
        let [owner, name, required, is_callable, number, parameter] =
            line.splitn(6, '|').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self {
            name: name.to_owned(),
            owner: owner.to_owned(),
            required: required.parse().ok()?,
            parameter: parameter.to_owned(),
            is_callable: is_callable == "1",
            line: number.parse().ok()?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(offers: &[&str], wanted: Option<&str>) -> Option<(usize, bool)> {
        let candidates: Vec<_> = offers
            .iter()
            .map(|line| Candidate::parse(line).unwrap())
            .collect();
        choose(&candidates, wanted, "")
            .ok()
            .map(|(index, choice)| (index, choice.is_obvious))
    }

    #[test]
    fn a_helper_with_a_like_name_is_passed_over() {
        for helper in [
            "|can_cross_from|5|0|9|at",
            "|canCross|1|1|9|int gap",
            "|can_cross_gap|1|1|9|gap",
            "|canCross|3|1|9|stones",
        ] {
            assert_eq!(
                chosen(&["|can_cross_river|1|1|1|stones", helper], None),
                Some((0, false)),
                "{helper}"
            );
        }
        assert_eq!(chosen(&["|canCrossFrom|2|1|1|at"], None), None);
    }

    #[test]
    fn among_versions_the_name_counts_then_the_class_then_the_line() {
        let offers = [
            "Solution|canCross|1|1|1|stones",
            "Solution|canCross|1|1|5|stones",
            "Old|canCross|1|1|9|stones",
            "Solution|canCross2|1|1|12|stones",
        ];
        assert_eq!(chosen(&offers, None), Some((1, false)));
        assert_eq!(chosen(&offers[2..], None), Some((0, true)));
        assert_eq!(chosen(&offers, Some("canCross2")), Some((3, true)));
        assert_eq!(chosen(&offers, Some("Old::canCross")), Some((2, true)));
        assert_eq!(chosen(&offers, Some("solve")), None);
    }
}
