//! Whose fault a failure is. Each function returns an error, with the remedy, if it may not be the solution's.

use anyhow::{Result, bail};

use super::Trial;
use super::machine::{Limitation, Machine, Toolchain};
use crate::check::judge::Verdict;
use crate::check::languages::cpp::widening;
use crate::check::source::{Lacks, NewFeature, Widening, gist, pattern};

/// Of a line of the user's, in characters.
const LONGEST_QUOTE: usize = 100;

/// An error may come from a newer feature, a package or another file, which LeetCode or the user has.
pub fn what_is_not_here(trial: &Trial, machine: &dyn Machine) -> Result<()> {
    let toolchain = machine.toolchain();
    narrow_numbers(trial, toolchain)?;
    slow_features(trial, toolchain)?;
    let Some(error) = trial.error() else {
        return Ok(());
    };
    let said = line_and_message(trial, error);
    if let Some(Limitation { cause, remedy, .. }) = toolchain.limitation_behind(error) {
        bail!("{said}. {cause}, so that says nothing against your code: {remedy}");
    }

    let draft = &trial.draft;
    let faulty_line = trial.findings.faulty_line.as_ref();
    let source = faulty_line.map_or("", |line| &line.text);
    let lacks = Lacks::behind(error, source, draft.language, &draft.repairs);
    if let Some(feature) = lacks.new_feature {
        a_newer_feature(feature, &said, toolchain)?;
    }
    let remedy = toolchain.how_to_add_a_package;
    if let Some(package) = lacks.package {
        bail!("it needs {package}, which is not here: {remedy}");
    }
    if let Some(import) = lacks.import {
        bail!(
            "{said}. That is a slip, or else it needs `{import}`, which does not work here. \
             If so, {remedy}"
        );
    }
    for name in lacks.names {
        if let Some(file) = machine.neighbour_defining(name) {
            bail!(
                "it needs {name} from {file}, and the judge builds the one file: copy that into it"
            );
        }
    }
    Ok(())
}

fn narrow_numbers(trial: &Trial, toolchain: &Toolchain) -> Result<()> {
    let verdict = trial.findings.judgement.verdict();
    let fails_a_call = !matches!(
        verdict,
        None | Some(Verdict::Accepted | Verdict::CompileError)
    );
    // It may not have built with all the widening that it needs.
    let (built, needed) = (trial.draft.options.widening, toolchain.widening);
    if fails_a_call && widening::differ_on(&trial.draft.code(), built, needed) {
        bail!(
            "it fails here, but `long` or `size_t` has only 32 bits here, and 64 on LeetCode. \
             Write `long long` in their place, and check it again"
        );
    }
    // A hash is as wide as a size.
    let has_narrow_hashes = toolchain.widening == Widening::LongAndSize;
    if verdict == Some(Verdict::WrongAnswer) && has_narrow_hashes && trial.draft.keeps_a_hash() {
        bail!(
            "it answers wrongly here, but that may be because it remembers a state by its `hash`, \
             which has only 32 bits here, and 64 on LeetCode. Remember the pair of stone and jump \
             itself, or {}",
            toolchain.how_to_upgrade
        );
    }
    Ok(())
}

/// A solution that hangs on a small river, or whose mistake is known, would be too slow anywhere.
fn slow_features(trial: &Trial, toolchain: &Toolchain) -> Result<()> {
    let judgement = &trial.findings.judgement;
    let (Some(features), Some(failure)) = (&toolchain.slow_features, &judgement.failure) else {
        return Ok(());
    };
    let is_only_slow = failure.verdict == Verdict::TimeLimit
        && failure.guess.is_none()
        && judgement.is_right_on_small_rivers;
    if !is_only_slow {
        return Ok(());
    }
    let sign = pattern(features.sign);
    let tokens = trial.draft.code().tokens;
    if tokens.iter().any(|token| sign.is_match(token.text)) {
        let Limitation { cause, remedy, .. } = features;
        bail!(
            "it is right on small rivers, and runs out of time on a large one. \
             {cause}, so it may be quick enough there: {remedy}"
        );
    }
    Ok(())
}

fn a_newer_feature(feature: &NewFeature, said: &str, toolchain: &Toolchain) -> Result<()> {
    let needed = match feature.since {
        Some(_) if toolchain.version.is_none() => "a later version".to_owned(),
        Some(since) if toolchain.is_at_least(since) => return Ok(()),
        Some((major, 0)) => format!("version {major} or later"),
        Some((major, minor)) => format!("version {major}.{minor} or later"),
        None => "a later version, or another library".to_owned(),
    };
    bail!(
        "{said}. That is a slip, or else something that this toolchain ({}) lacks, which needs {needed}. \
         If the code is right, {}",
        toolchain.label,
        toolchain.how_to_upgrade
    )
}

/// As in ``line 3, `k = f"{k"`: SyntaxError: f-string: expecting '}'``.
fn line_and_message(trial: &Trial, error: &str) -> String {
    let message = gist(error);
    let Some(line) = &trial.findings.faulty_line else {
        return message.to_owned();
    };
    let place = format!("{}:{}: ", trial.draft.language.source_name(), line.number);
    let source: String = line.text.chars().take(LONGEST_QUOTE).collect();
    format!(
        "line {}, `{source}`: {}",
        line.number,
        message.trim_start_matches(&place).trim_end_matches('.')
    )
}
