//! Whether a solution's answers may depend on how many bits a hash has.

use super::code::{Code, Syntax};
use super::draft::Draft;

impl Draft {
    /// As in `seen.add(hash(state))`. A hash that is only given to a hash table may collide freely.
    pub fn keeps_a_hash(&self) -> bool {
        let code = self.code();
        let is_kept = match code.syntax {
            Syntax::Python => is_kept_in_python,
            Syntax::Cpp => is_kept_in_cpp,
            _ => return false,
        };
        let mut uses = code
            .all()
            .filter(|&token| code.at(token) == "hash" && code.before(token) != ".");
        uses.any(|token| is_kept(&code, token))
    }
}

fn is_kept_in_python(code: &Code, hash: usize) -> bool {
    let keyword = (0..hash).rfind(|&token| code.at(token) == "def");
    let function_around = keyword.map_or("", |keyword| code.at(keyword + 1));
    code.after(hash) == "(" && !matches!(function_around, "__hash__" | "hash")
}

/// A table's hasher is an `operator()`, or a lambda that the table's type names with `decltype`.
fn is_kept_in_cpp(code: &Code, hash: usize) -> bool {
    let is_hasher_around = |token: usize| {
        let body = (token..hash).find(|&later| code.at(later) == "{");
        body.is_some_and(|body| code.inside(body).contains(&hash))
    };
    let mut operators = (0..hash).filter(|&token| code.at(token) == "operator");
    let may_have_a_lambda = code.all().any(|token| code.at(token) == "decltype");
    // As in `struct hash<State>` or `struct std::hash<State>`.
    let is_defined_here = [hash, hash.saturating_sub(2)]
        .iter()
        .any(|&token| code.before(token) == "struct");
    code.after(hash) == "<"
        && !is_defined_here
        && !may_have_a_lambda
        && !operators.any(is_hasher_around)
}

#[cfg(test)]
mod tests {
    use crate::check::languages::{CPP, PYTHON};
    use crate::check::source::Draft;

    #[test]
    fn only_a_hash_that_stands_for_a_state_counts() {
        for (language, text, is_kept) in [
            (&PYTHON, "seen.add(hash((at, k)))", true),
            (&PYTHON, "hash = {}; hash[at] = k  # hash(k)", false),
            (&PYTHON, "def __hash__(self): return hash(self.at)", false),
            (
                &CPP,
                "bool operator<(A a) {} void f() { seen.insert(std::hash<string>()(state)); }",
                true,
            ),
            (
                &CPP,
                "size_t operator()(int k) { return hash<int>()(k); }",
                false,
            ),
        ] {
            assert_eq!(
                Draft::new(language, text, None).keeps_a_hash(),
                is_kept,
                "{text}"
            );
        }
    }
}
