//! Which function to call. Each language lists what the file defines, and the choice is made here alone.

use anyhow::{Error, anyhow};

use super::outline::{CodeItem, ItemKind, Outline};
use super::patterns::pattern;

/// A parameter that is one number, such as `int gap` or `gap: number`.
const A_NUMBER: &str = concat!(
    r"^(?:final |const )?(?:int|long|size_t|Integer) &?\w+$",
    r"|^\w+(?:: ?| )(?:int|number|[iu](?:32|64|size))$",
);
/// A parameter that looks like the stones, such as `int[] a` or `nums`.
const A_LIST: &str = r"(?i)stone|\[|\.\.\.|vec|list|arr|nums|span";
const CAN_CROSS: &str = "(?i)can_?cross";
/// A script may export its function without a name.
const EXPORT: &str = r"\bexport default\b|\bmodule\.exports\b";
/// Tells our puzzle from others of its name, such as the one about heights and energy.
pub const WHICH_PUZZLE: &str = "Several puzzles are called Frog Jump, and this judge is for \
    LeetCode 403: with jumps of k-1, k or k+1, can the frog reach the last stone?";
/// Such as `input()`, `cin >>` or `System.in`.
pub(crate) const READS_STANDARD_INPUT: &str = concat!(
    r"\b(?:(?:raw_)?input\(|[sS]tdin|System\.in|cin\s*>>|scanf",
    r"|fmt\.F?[sS]can|readFileSync\(\s*0)",
);

/// A function that the file defines.
pub struct Candidate {
    pub name: String,
    /// Its class, or nothing.
    pub owner: String,
    /// How many of its parameters have no default.
    pub required: usize,
    /// As it is written.
    pub first_parameter: String,
    /// Whether the language lets it be called with the stones alone.
    pub is_callable: bool,
    pub line: usize,
}

/// The function that is called.
#[derive(Clone, Debug)]
pub struct Choice {
    /// With its class, as in `Solution.canCross`.
    pub name: String,
    /// 0 if it is not known.
    pub line: usize,
    /// False if a reader could have expected another.
    pub is_obvious: bool,
}

/// A choice, and its place in the list that it was made from.
pub struct Chosen {
    pub index: usize,
    pub choice: Choice,
}

/// How well a name fits, from the worst up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NameFit {
    Other,
    /// Such as `canCross2`.
    Longer,
    /// `canCross` however it is cased, or the name that the user asked for.
    Exact,
}

/// One parameter beats more, the exact name beats a longer one, a parameter that looks like the
/// stones beats others, the class `Solution` beats others, and the last beats the rest.
pub fn choose(candidates: &[Candidate], wanted: Option<&str>) -> Option<Chosen> {
    let (a_number, a_list) = (pattern(A_NUMBER), pattern(A_LIST));
    let is_eligible = |candidate: &Candidate| {
        let least_fit = if candidate.required > 1 {
            NameFit::Exact
        } else {
            NameFit::Longer
        };
        candidate.is_callable
            && candidate.name_fit(wanted) >= least_fit
            && !a_number.is_match(candidate.first_parameter.trim())
    };
    let rank = |candidate: &Candidate| {
        (
            candidate.required <= 1,
            candidate.name_fit(wanted),
            a_list.is_match(&candidate.first_parameter),
            candidate.owner == "Solution",
            candidate.line,
        )
    };

    let eligible: Vec<usize> = (0..candidates.len())
        .filter(|&index| is_eligible(&candidates[index]))
        .collect();
    let index = *eligible
        .iter()
        .max_by_key(|&&index| rank(&candidates[index]))?;
    let is_exact = |index: usize| candidates[index].name_fit(wanted) == NameFit::Exact;
    let has_rival = eligible
        .iter()
        .any(|&other| other != index && is_exact(other));
    let choice = Choice {
        name: candidates[index].full_name(),
        line: candidates[index].line,
        is_obvious: is_exact(index) && !has_rival,
    };
    Some(Chosen { index, choice })
}

/// For a compiled language, where the call must be written before anything runs. The index is an item's.
pub(crate) fn choose_in(outline: &Outline, wanted: Option<&str>) -> Option<Chosen> {
    let candidates: Vec<Candidate> = outline
        .items
        .iter()
        .map(|item| Candidate::of(item, outline))
        .collect();
    choose(&candidates, wanted)
}

/// Whether a function of this name could be chosen.
pub(crate) fn may_be_entry(name: &str, wanted: Option<&str>) -> bool {
    match wanted {
        Some(wanted) => wanted.rsplit(['.', ':']).next() == Some(name),
        None => fit_to_can_cross(name) != NameFit::Other,
    }
}

/// A quick look, so that a program with no such function is not run at all.
pub fn may_have_one(text: &str, wanted: Option<&str>) -> bool {
    wanted.is_some() || names_can_cross(text) || pattern(EXPORT).is_match(text)
}

/// Whether the text has `canCross` anywhere, in any spelling.
pub fn names_can_cross(text: &str) -> bool {
    pattern(CAN_CROSS).is_match(text)
}

pub fn none_found(text: &str, wanted: Option<&str>) -> Error {
    if let Some(name) = wanted {
        return anyhow!("found no function named {name} that takes the stones as its one argument");
    }
    if names_can_cross(text) {
        return anyhow!(
            "found no function to call. Looked for canCross or can_cross, taking the stones as its \
             one argument, as a method of any class or as a free function"
        );
    }
    let remedy = if pattern(READS_STANDARD_INPUT).is_match(text) {
        "put the work in canCross(stones). To test it as a whole program that reads standard \
         input, use the files of `frog-jump gen --suite DIR`"
    } else {
        "call its function canCross(stones), or give the command --function NAME"
    };
    anyhow!(
        "found no function named canCross. {WHICH_PUZZLE} If your code solves that one, {remedy}"
    )
}

fn fit_to_can_cross(name: &str) -> NameFit {
    match name
        .replace('_', "")
        .to_lowercase()
        .strip_prefix("cancross")
    {
        Some("") => NameFit::Exact,
        Some(_) => NameFit::Longer,
        None => NameFit::Other,
    }
}

impl Candidate {
    /// From a line of a driver's `offers`.
    pub fn parse(offer: &str) -> Option<Self> {
        let fields: Vec<&str> = offer.splitn(6, '|').collect();
        let [owner, name, required, is_callable, line, first_parameter] = fields[..] else {
            return None;
        };
        Some(Self {
            name: name.to_owned(),
            owner: owner.to_owned(),
            required: required.parse().ok()?,
            first_parameter: first_parameter.to_owned(),
            is_callable: is_callable == "1",
            line: line.parse().ok()?,
        })
    }

    fn of(item: &CodeItem, outline: &Outline) -> Self {
        let code = &outline.code;
        let mut parameters: Vec<&str> = outline
            .parameters(item)
            .into_iter()
            .map(|tokens| code.quote(tokens))
            .collect();
        parameters.retain(|parameter| !parameter.ends_with("self"));
        let required = parameters
            .iter()
            .filter(|parameter| !parameter.contains('='))
            .count();
        let name_token = outline
            .signature(item)
            .map_or(item.tokens.start, |signature| signature.name);
        Self {
            name: item.name.to_owned(),
            owner: outline
                .parent(item)
                .map_or("", |parent| parent.name)
                .to_owned(),
            required,
            first_parameter: parameters.first().copied().unwrap_or_default().to_owned(),
            is_callable: item.kind == ItemKind::Function && required == 1,
            line: code.tokens[name_token].line,
        }
    }

    fn full_name(&self) -> String {
        if self.owner.is_empty() {
            self.name.clone()
        } else {
            format!("{}.{}", self.owner, self.name)
        }
    }

    fn name_fit(&self, wanted: Option<&str>) -> NameFit {
        match wanted.map(|wanted| wanted.replace("::", ".")) {
            None => fit_to_can_cross(&self.name),
            Some(wanted) if wanted == self.name || wanted == self.full_name() => NameFit::Exact,
            Some(_) => NameFit::Other,
        }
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
        let chosen = choose(&candidates, wanted)?;
        Some((chosen.index, chosen.choice.is_obvious))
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
