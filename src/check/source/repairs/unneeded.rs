//! Leaves out the parts of a file that it fails in, if the solution can do without them.

use super::Mending;
use super::roles::{Part, Role, Roles};
use crate::check::source::code::Syntax;
use crate::check::source::draft::Draft;
use crate::check::source::errors::undefined_names;
use crate::check::source::errors::{Stage, Trouble};
use crate::check::source::outline::Outline;
use crate::check::source::pattern;
use crate::check::source::repair::{Repair, RepairKind};

/// How the compilers say that a name is defined twice.
const DEFINED_TWICE: &str = concat!(
    "redefinition|redeclar|cannot be overloaded|duplicate|twice|multiple times",
    "|already (?:defined|been declared)|conflicting",
);

/// As Python says of `from collections import defaultdic`.
const NO_SUCH_MEMBER: &str = r"cannot import name '(\w+)'";

pub fn leave_out(draft: &Draft, outline: &Outline, trouble: &Trouble) -> Option<Mending> {
    if !outline.code.is_balanced || misspells_an_import(outline, trouble) {
        return None;
    }
    let roles = Roles::of(outline, draft.wanted.as_deref());
    let mut mending = Mending::default();
    let parts = parts_at_fault(draft, &roles, trouble);
    for part in &parts {
        mending
            .edits
            .remove(outline.code.span(part.item.tokens.clone()));
    }
    // Tests that follow one another are told as one.
    let are_adjoining_tests = |one: &Part, next: &Part| {
        one.role == Role::Test
            && next.role == Role::Test
            && one.item.tokens.end == next.item.tokens.start
    };
    for run in parts.chunk_by(are_adjoining_tests) {
        mending
            .repairs
            .push(repair_of(run, draft, outline, trouble));
    }
    if parts.is_empty() && outline.code.syntax == Syntax::Java {
        leave_out_annotations(draft, outline, trouble, &mut mending);
    }
    mending.if_any()
}

/// Whether a module is here, but lacks a name that the file goes on to use.
fn misspells_an_import(outline: &Outline, trouble: &Trouble) -> bool {
    let Some(found) = pattern(NO_SUCH_MEMBER).captures(&trouble.text) else {
        return false;
    };
    let code = &outline.code;
    code.words(code.all())
        .filter(|&word| word == &found[1])
        .count()
        > 1
}

/// In the order of the file.
fn parts_at_fault<'a>(draft: &Draft, roles: &Roles<'a>, trouble: &Trouble) -> Vec<Part<'a>> {
    if pattern(DEFINED_TWICE).is_match(trouble.first_error()) {
        let earlier_versions = roles.all(Role::EarlierVersion);
        if !earlier_versions.is_empty() {
            return earlier_versions;
        }
    }
    let pointed_at: Vec<Option<Part>> = trouble
        .lines
        .iter()
        .map(|&line| roles.of_line(line))
        .collect();
    let lacks_a_name = pattern(draft.language.unknown_name).is_match(trouble.first_error());
    match pointed_at.first().copied().flatten().map(|part| part.role) {
        Some(role @ (Role::Test | Role::EarlierVersion)) => roles.all(role),
        Some(role) if role == Role::Import || (role == Role::Unused && lacks_a_name) => {
            let mut parts: Vec<Part> = pointed_at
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

fn repair_of(run: &[Part], draft: &Draft, outline: &Outline, trouble: &Trouble) -> Repair {
    let Part { item, role } = run[0];
    let (kind, subject) = match role {
        Role::Import => (RepairKind::UnneededImport, outline.quote(item)),
        Role::EarlierVersion => (RepairKind::EarlierVersion, item.name),
        Role::Test => (RepairKind::OwnTests, ""),
        Role::Unused | Role::Solution => (RepairKind::UnusedCode, item.name),
    };
    let lines = *outline.lines(item).start()..=*outline.lines(run[run.len() - 1].item).end();

    let language = draft.language;
    let faulty_line = trouble.lines.first().and_then(|&line| draft.line(line));
    let may_work_on_site = match faulty_line {
        // It ended the program or ran into a limit, and the site's limits are not ours.
        None => true,
        Some(_) if role == Role::Import => pattern(language.site_may_have).is_match(subject),
        Some(source) => {
            let error = trouble.first_error();
            language.new_feature_behind(error, source).is_some()
                || lacks_an_import_of_the_site(draft, error)
        }
    };
    Repair {
        site_would_refuse: !may_work_on_site,
        ..Repair::new(kind, lines, subject)
    }
}

/// Whether `error` may be there only because an import was left out that works on LeetCode.
fn lacks_an_import_of_the_site(draft: &Draft, error: &str) -> bool {
    let works_there =
        |repair: &Repair| repair.kind == RepairKind::UnneededImport && !repair.site_would_refuse;
    pattern(draft.language.unknown_name).is_match(error) && draft.repairs.iter().any(works_there)
}

/// Such as `@NotNull`. An annotation never changes an answer, and its library is seldom here.
fn leave_out_annotations(
    draft: &Draft,
    outline: &Outline,
    trouble: &Trouble,
    mending: &mut Mending,
) {
    let code = &outline.code;
    let undefined = undefined_names(draft.language, &trouble.text);
    for mark in code.all().filter(|&token| code.at(token) == "@") {
        let mut last = mark + 1;
        while code.at(last + 1) == "." {
            last += 2;
        }
        let is_qualified = last > mark + 1;
        let line = code.tokens[mark].line;
        let is_unknown =
            undefined.contains(&code.at(last)) || (is_qualified && trouble.lines.contains(&line));
        if is_unknown && code.is_word(last) {
            let name = code.quote(mark..last + 1);
            if code.at(last + 1) == "(" {
                last = code.tokens[last + 1].closer;
            }
            mending.edits.remove(code.span(mark..last + 1));
            mending.tell_as_refused(RepairKind::UnusedCode, line..=code.tokens[last].line, name);
        }
    }
}
