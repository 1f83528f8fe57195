//! Leaves out the parts of a file that it fails in, if the solution can do without them.

use super::roles::{FilePart, Role, Roles};
use super::{Patch, RepairJob};
use crate::check::source::code::{Code, Syntax};
use crate::check::source::errors::Lacks;
use crate::check::source::patterns::pattern;
use crate::check::source::repair::{Repair, RepairKind};
use crate::check::source::trouble::{Stage, Trouble};

pub fn leave_out(job: &RepairJob, trouble: &Trouble) -> Option<Patch> {
    let outline = &job.outline;
    if !outline.code.is_balanced || misspells_an_import(&outline.code, trouble) {
        return None;
    }
    let roles = Roles::of(outline, job.wanted);
    let mut patch = Patch::default();
    let parts = parts_at_fault(&roles, trouble);
    for part in &parts {
        patch
            .edits
            .remove(outline.code.span(part.item.tokens.clone()));
    }
    // Tests that follow one another are told as one.
    let are_adjoining_tests = |one: &FilePart, next: &FilePart| {
        one.role == Role::Test
            && next.role == Role::Test
            && one.item.tokens.end == next.item.tokens.start
    };
    for run in parts.chunk_by(are_adjoining_tests) {
        patch.repairs.push(repair_of(run, job, trouble));
    }
    if parts.is_empty() && outline.code.syntax == Syntax::Java {
        leave_out_annotations(&outline.code, trouble, &mut patch);
    }
    patch.if_any()
}

/// Whether a module is here, but lacks a name that the file goes on to use.
fn misspells_an_import(code: &Code, trouble: &Trouble) -> bool {
    let missing = trouble.missing_member.as_deref();
    let mentions = code.words(code.all()).filter(|&word| Some(word) == missing);
    mentions.count() > 1
}

/// In the order of the file.
fn parts_at_fault<'a>(roles: &Roles<'a>, trouble: &Trouble) -> Vec<FilePart<'a>> {
    if trouble.repeats_a_name {
        let earlier_versions = roles.all(Role::EarlierVersion);
        if !earlier_versions.is_empty() {
            return earlier_versions;
        }
    }
    let pointed_at: Vec<Option<FilePart>> = trouble
        .lines
        .iter()
        .map(|&line| roles.of_line(line))
        .collect();
    match pointed_at.first().copied().flatten().map(|part| part.role) {
        Some(role @ (Role::Test | Role::EarlierVersion)) => roles.all(role),
        Some(role) if role == Role::Import || (role == Role::Unused && trouble.lacks_a_name) => {
            let mut parts: Vec<FilePart> = pointed_at
                .into_iter()
                .flatten()
                .filter(|part| part.role == role)
                .collect();
            parts.sort_by_key(|part| part.item.tokens.start);
            parts.dedup_by_key(|part| part.item.tokens.start);
            parts
        }
        // The solution may have been called by a test, which a long stack or a silent end does not show.
        _ if trouble.stage == Stage::Loading => roles.all(Role::Test),
        _ => Vec::new(),
    }
}

fn repair_of(run: &[FilePart], job: &RepairJob, trouble: &Trouble) -> Repair {
    let outline = &job.outline;
    let FilePart { item, role } = run[0];
    let (kind, subject) = match role {
        Role::Import => (RepairKind::UnneededImport, outline.quote(item)),
        Role::EarlierVersion => (RepairKind::EarlierVersion, item.name),
        Role::Test => (RepairKind::OwnTests, ""),
        Role::Unused | Role::Solution => (RepairKind::UnusedCode, item.name),
    };
    let lines = *outline.lines(item).start()..=*outline.lines(run[run.len() - 1].item).end();

    Repair {
        site_would_refuse: !may_work_on_site(role, subject, job, trouble),
        ..Repair::new(kind, lines, subject)
    }
}

/// Whether LeetCode may take the part that has failed here. `subject` is the repair's.
fn may_work_on_site(role: Role, subject: &str, job: &RepairJob, trouble: &Trouble) -> bool {
    let as_written = |number: &usize| job.as_written.lines().nth(number.checked_sub(1)?);
    let Some(source) = trouble.lines.first().and_then(as_written) else {
        // It ended the program or ran into a limit, and the site's limits are not ours.
        return true;
    };
    if role == Role::Import {
        return pattern(job.language.site_may_have).is_match(subject);
    }
    let repairs = job.earlier_repairs;
    let lacks = Lacks::behind(&trouble.first_error, source, job.language, repairs);
    let left_out_what_the_site_has =
        |repair: &Repair| repair.kind == RepairKind::UnneededImport && !repair.site_would_refuse;
    lacks.new_feature.is_some()
        || (trouble.lacks_a_name && repairs.iter().any(left_out_what_the_site_has))
}

/// Such as `@NotNull`. An annotation never changes an answer, and its library is seldom here.
fn leave_out_annotations(code: &Code, trouble: &Trouble, patch: &mut Patch) {
    for mark in code.all().filter(|&token| code.at(token) == "@") {
        let mut last = mark + 1;
        while code.at(last + 1) == "." {
            last += 2;
        }
        let is_qualified = last > mark + 1;
        let line = code.tokens[mark].line;
        let is_undefined = trouble
            .undefined_names
            .iter()
            .any(|name| name == code.at(last));
        let is_unknown = is_undefined || (is_qualified && trouble.lines.contains(&line));
        if is_unknown && code.is_word(last) {
            let name = code.quote(mark..last + 1);
            if code.at(last + 1) == "(" {
                last = code.tokens[last + 1].closer;
            }
            patch.edits.remove(code.span(mark..last + 1));
            patch.tell_as_refused(RepairKind::UnusedCode, line..=code.tokens[last].line, name);
        }
    }
}
