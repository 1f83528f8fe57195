//! C++, with the standard headers included as LeetCode does.

mod batch;
pub mod browser;
mod headers;
#[cfg(feature = "cli")]
pub mod native;
mod walks;
pub mod widening;

use crate::check::source::code::{Code, Edits, Syntax};
use crate::check::source::fitting::{FitJob, RENAMED_MAIN, SourceFile};
use crate::check::source::language::{Language, NewFeature};
use crate::check::source::outline::{CodeItem, ItemKind, Outline};
use crate::check::source::{BuildOptions, Stage, Trouble, Widening, pattern};

pub static CPP: Language = Language {
    name: "C++",
    key: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    listing: include_str!("../../../../listings/frog_jump.cpp"),
    greatest_position: i32::MAX as u64,
    syntax: Syntax::Cpp,
    fit: Some(fit),
    batch: Some(batch::join),
    other_options,
    unknown_name: concat!(
        "not (?:been )?declared|undeclared|not name a|not a (?:member|namespace)|expected namespace",
        "|no (?:member|template)|unknown type|incomplete|undefined template",
    ),
    missing_package: None,
    open_import: Some("include"),
    site_may_have: r#"[<"](?:(?:bits|ext|sys|tr1|tr2|experimental)/|\w+>|\w+\.h>)|using namespace (?:std|__)"#,
    prints: &["cout", "cerr", "std::cout", "std::cerr", "printf(", "puts("],
    in_place_of_a_print: "",
    // Which library has what is too tangled for a version.
    new_features: &[NewFeature {
        since: None,
        signs: &[
            // GCC, of the newer names of the library.
            concat!(
                r"error: .*\b(?:format|print|println|flat_(?:map|set)|mdspan|generator|fold_left\w*",
                r"|enumerate|zip\w*|adjacent\w*|pairwise|slide|chunk\w*|cartesian_product",
                r"|(?:append|insert|assign)_range)' (?:was not|is not|has not|in |does not|; did|$)",
            ),
            r"error: '\w+' is not a member of 'std::(?:ranges|views)",
            // Clang, of those and of the extensions of GNU's library.
            r"(?:identifier|named) '(?:format|print|println|flat_(?:map|set)|ranges|views)'",
            r"in namespace 'std::(?:ranges|views)",
            r"error: .*'(?:__gcd|__lg|_Find_\w+|__gnu_\w+)'|Must be unsigned|is_signed<",
            // A lambda that takes itself, as in `[&](this auto&& search, int k)`.
            r"(?s:error.*\n).*[(,] *this (?:const )?auto\b",
        ],
    }],
};

/// Errors that a wider type can cause, as in `min(stones.size(), size_t(5))`, and any that names one.
const TYPES_DIFFER: &str = "no matching|cannot bind|redefinition|redeclared|ambiguous|narrow|operator new|long long|int64_t";

fn fit(job: &FitJob) -> Vec<SourceFile> {
    let outline = job.outline;
    let mut edits = Edits::default();
    widening::widen(&outline.code, 0, job.options.widening, &mut edits);
    if job.options.watches_loops {
        walks::watch(&outline.code, &mut edits);
    }
    // Being inline and never called, it is checked but not built.
    for name in outline.names_of_main() {
        edits.replace(name.span(), &format!("inline {RENAMED_MAIN}"));
    }
    if let Some(function) = job.function {
        edits.insert(outline.code.text.len(), &call(outline, function));
    }
    vec![
        SourceFile::new("solution.cpp", edits.apply_to(outline.code.text)),
        SourceFile::new("frog_jump_supplied.h", supplied(&outline.code, job.options)),
    ]
}

/// The lines that tell the driver what to include.
fn supplied(code: &Code, options: BuildOptions) -> String {
    let mut lines = String::new();
    for header in headers::called_for(code) {
        let name = header.to_uppercase();
        lines += &format!("#include <{header}>\n#define FROG_JUMP_HAS_{name}\n");
    }
    if options.has_all_headers {
        lines += "#define FROG_JUMP_ALL_HEADERS\n";
    }
    if options.uses_namespace {
        lines += "#define FROG_JUMP_USES_STD\n";
    }
    lines
}

/// It names no type, since a macro may have changed what `int` means. The driver finds the vector that fits.
fn call(outline: &Outline, function: &CodeItem) -> String {
    let call = format!("{}(frog_jump_stones)", callee(outline, function));
    format!(
        "\n\n#line 1 \"frog_jump_call\"\n\
         frog_jump::Entry frog_jump_entry([](auto& frog_jump_stones) -> decltype({call}) {{ return {call}; }});\n"
    )
}

fn callee(outline: &Outline, function: &CodeItem) -> String {
    let mut scopes: Vec<&str> = outline
        .ancestors(function)
        .iter()
        .map(|scope| scope.name)
        .collect();
    scopes.extend(qualifiers(outline, function));
    scopes.retain(|name| !name.is_empty());
    let is_namespace = |name: &&str| {
        outline
            .items
            .iter()
            .any(|item| item.kind == ItemKind::Scope && item.name == *name)
    };
    let path: String = scopes.iter().map(|name| format!("::{name}")).collect();
    if scopes.last().is_none_or(is_namespace) {
        format!("{path}::{}", function.name)
    } else {
        format!("frog_jump::Made<{path}>()->{}", function.name)
    }
}

/// The `Solution` of `bool Solution::canCross(…)`.
fn qualifiers<'a>(outline: &Outline<'a>, function: &CodeItem) -> Vec<&'a str> {
    let mut qualifiers = Vec::new();
    let mut token = outline
        .signature(function)
        .map_or(0, |signature| signature.name);
    while token >= 2 && outline.code.before(token) == "::" {
        token -= 2;
        qualifiers.insert(0, outline.code.at(token));
    }
    qualifiers
}

fn other_options(code: &Code, options: BuildOptions, trouble: &Trouble) -> Option<BuildOptions> {
    // It cannot take everything that a loop can, such as an array of variable length.
    if options.watches_loops && trouble.is_in_loop_watch {
        return Some(BuildOptions {
            watches_loops: false,
            ..options
        });
    }
    let clashes_with_std = trouble.text.contains("is ambiguous") && code.text.contains("#include");
    if clashes_with_std && options.uses_namespace {
        return Some(BuildOptions {
            uses_namespace: false,
            ..options
        });
    }
    let error = &trouble.first_error;
    if let Some(less) = options.widening.less()
        && pattern(TYPES_DIFFER).is_match(error)
        && widening::differ_on(code, options.widening, Widening::Nothing)
    {
        return Some(BuildOptions {
            widening: less,
            ..options
        });
    }
    let may_lack_a_header = trouble.stage == Stage::Building && headers::may_mend(error, code);
    (may_lack_a_header && !options.has_all_headers).then_some(BuildOptions {
        has_all_headers: true,
        ..options
    })
}
