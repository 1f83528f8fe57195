//! Which standard headers a file gets. All of them take seconds, so at first it gets those that it seems to use.

use std::collections::HashSet;

use crate::check::source::code::{Code, TokenKind};
use crate::check::source::pattern;

/// Headers, and the names that call for them. Any other name of the library costs a second build, with every header.
const HEADERS: [(&str, &str); 18] = [
    ("array", "array"),
    ("bitset", "bitset"),
    (
        "cmath",
        "sqrt pow floor ceil round log log2 abs fabs INFINITY",
    ),
    ("deque", "deque"),
    ("functional", "function greater less hash"),
    ("iostream", "cin cout cerr clog endl ios ios_base"),
    ("limits", "numeric_limits"),
    ("list", "list"),
    ("map", "map multimap"),
    ("memory", "unique_ptr shared_ptr make_unique make_shared"),
    ("numeric", "accumulate iota gcd"),
    ("queue", "queue priority_queue"),
    ("set", "set multiset"),
    ("stack", "stack"),
    ("string", "string to_string"),
    ("tuple", "tuple make_tuple tie"),
    ("unordered_map", "unordered_map unordered_multimap"),
    ("unordered_set", "unordered_set unordered_multiset"),
];
/// Names that every file has, from the headers of `frog_jump_entry.h`, and words of the language.
const ALWAYS_THERE: &str = "auto bool break char class const continue double else false for if \
    include inline int long namespace private public return short sizeof static std struct this \
    true typedef unsigned using void while vector pair make_pair min max swap sort reverse find \
    lower_bound upper_bound binary_search memset size_t INT_MAX INT_MIN printf";
/// `list-library-names.sh` writes this.
const LIBRARY_NAMES: &str = include_str!("library_names.txt");
/// An error about a name that is not declared, alone or in `std`. A group holds the name.
const UNDECLARED: &str = concat!(
    r"'(\w+)' (?:was not declared|has not been declared|does not name a|is not a member of 'std'|in namespace 'std'[ ;]?(?:$|did|does))",
    r"|(?:undeclared identifier|unknown type name|no template named) '(\w+)'(?:$|;|\n)",
);
/// As in `no member named 'lenght' in 'std::vector<int>'`. No header adds a member to a class.
const NO_SUCH_MEMBER: &str = r"has no member named|no member named '\w+' in '";
/// Errors that no header can mend.
const NOT_OF_A_HEADER: &str = "expected '[;}]'|file not found|No such file|exceptions disabled";

/// The headers whose names the file uses.
pub fn called_for(code: &Code) -> Vec<&'static str> {
    let words = words_of(code);
    let is_used = |names: &str| names.split(' ').any(|name| words.contains(name));
    let used = HEADERS.iter().filter(|(_, names)| is_used(names));
    used.map(|&(header, _)| header).collect()
}

/// Whether a build with every header could get past `error`.
pub fn may_mend(error: &str, code: &Code) -> bool {
    if !code.is_balanced
        || pattern(NOT_OF_A_HEADER).is_match(error)
        || pattern(NO_SUCH_MEMBER).is_match(error)
    {
        return false;
    }
    if let Some(found) = pattern(UNDECLARED).captures(error) {
        return found
            .iter()
            .skip(1)
            .flatten()
            .any(|name| is_of_the_library(name.as_str()));
    }
    // A missing header can show as nearly any error, in the file or in a header of its own.
    let supplied = HEADERS
        .iter()
        .map(|&(_, names)| names)
        .chain([ALWAYS_THERE]);
    let supplied: HashSet<&str> = supplied.flat_map(|names| names.split(' ')).collect();
    code.text.contains("include \"")
        || words_of(code)
            .difference(&supplied)
            .any(|word| is_of_the_library(word))
}

fn is_of_the_library(name: &str) -> bool {
    let is_a_constant = name.contains('_') && name == name.to_uppercase();
    name.starts_with('_')
        || is_a_constant
        || LIBRARY_NAMES
            .split_ascii_whitespace()
            .any(|known| known == name)
}

/// All but members. A whole `#define` is one token, and its words count too.
fn words_of<'a>(code: &Code<'a>) -> HashSet<&'a str> {
    let is_separator = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let is_free = |&token: &usize| {
        code.tokens[token].kind != TokenKind::Literal && !matches!(code.before(token), "." | "->")
    };
    let tokens = code.all().filter(is_free);
    tokens
        .flat_map(|token| code.at(token).split(is_separator))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::source::code::Syntax;

    #[test]
    fn only_a_name_that_a_header_has_is_worth_them_all() {
        let plain = "bool canCross(vector<int>& stones) { return max(stones.back(), stone); }";
        for (text, error, is_worth_it) in [
            (
                plain,
                "use of undeclared identifier 'stone'; did you mean 'stones'?",
                false,
            ),
            (plain, "'stone' was not declared in this scope", false),
            (
                plain,
                "no template named 'vectr'; did you mean 'vector'?",
                false,
            ),
            (
                plain,
                "no member named 'lenght' in 'std::vector<int>'",
                false,
            ),
            (plain, "no matching function for call to 'max'", false),
            (plain, "unknown type name 'mt19937'", true),
            (plain, "'DBL_MAX' was not declared in this scope", true),
            (plain, "no member named 'flat_map' in namespace 'std'", true),
            (
                "stringstream out;",
                "implicit instantiation of undefined template",
                true,
            ),
            (
                "auto a = views::zip;",
                "no member named 'zip' in namespace 'std::views'",
                true,
            ),
        ] {
            assert_eq!(
                may_mend(error, &Code::read(text, Syntax::Cpp)),
                is_worth_it,
                "{error}"
            );
        }
    }
}
