//! How each runtime tells that the system denied it something.
//!
//! The patterns are the runtimes' own forms, so that an ordinary error with like words does not match.

use crate::check::source::{Syntax, pattern};
use crate::check::{Limitation, UsersFile};

// A denied link is error 18, "cross-device link". With no network, a host's name is not found.
const PYTHON: Limitation =
    denial(r"\[Errno (?:1|13|18|-3)\]|^OperationalError: .*(?:unable to open|readonly) database");
const SCRIPT: Limitation = denial(r"^Error: (?:\S+ )*E(?:ACCES|PERM|XDEV)\b");
const JAVA: Limitation = denial(
    r"java\.(?:io|net|nio)\.\S+: .*(?:Permission denied|not permitted|cross-device)|java\.nio\.file\.AccessDeniedException|java\.net\.UnknownHostException",
);
const RUST: Limitation = denial(r"Os \{ code: (?:1|13|18),|\(os error (?:1|13|18)\)");
const GO: Limitation =
    denial(r"\w .*: (?:permission denied|operation not permitted|invalid cross-device link)");
const CPP: Limitation =
    denial(r"\w: (?:Permission denied|Operation not permitted|Invalid cross-device link)");

/// `fopen` tells of a denial only by a null pointer, and few solutions look before they use it.
const NULL_FILE: Limitation = Limitation {
    sign: "SEGV",
    cause: "It may have used a file that the judge did not let it open",
    remedy: REMEDY,
};
/// By a whole path, by one that leads up, or by one that is computed.
const OPENS_A_FILE_OUTSIDE: &str = r#"(?m)^[^/\n]*\bfopen\s*\(\s*(?:"/|"\.\./|[^"\s])"#;

/// A repair leaves out a denied `out = open(…)`, and then the name is missing, or is one that the
/// site supplies, as `log` is.
const NO_FILE: Limitation = Limitation {
    sign: "^NameError|'builtin_function_or_method' object has no attribute",
    cause: "It may have used a file that the judge did not let it open as it loaded",
    remedy: REMEDY,
};
const NAMES_A_FILE_OUTSIDE: &str = r#"(?m)^\w+ *= *open\(.*["'](?:/|\.\./|~).*["'][wa]b?["']"#;

const REMEDY: &str = "take that part out, and check it again";

const fn denial(sign: &'static str) -> Limitation {
    Limitation {
        sign,
        cause: "The judge keeps a solution from writing outside its scratch folder, from the \
                network, from other processes and, with --report, from reading private files",
        remedy: REMEDY,
    }
}

pub fn of(file: &UsersFile) -> &'static [Limitation] {
    match file.language.syntax {
        Syntax::Cpp if pattern(OPENS_A_FILE_OUTSIDE).is_match(file.text) => &[CPP, NULL_FILE],
        Syntax::Cpp => &[CPP],
        Syntax::Go => &[GO],
        Syntax::Java => &[JAVA],
        Syntax::Python if pattern(NAMES_A_FILE_OUTSIDE).is_match(file.text) => &[PYTHON, NO_FILE],
        Syntax::Python => &[PYTHON],
        Syntax::Rust => &[RUST],
        Syntax::Script => &[SCRIPT],
    }
}
