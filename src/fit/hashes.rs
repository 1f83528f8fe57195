//! Whether a solution's answers may depend on how many bits a hash has.

use super::code::{Code, Syntax};
use super::draft::Draft;

impl Draft {
    /// As in `seen.add(hash(state))`. A hash that is only given to a hash table may collide freely.
    pub fn keeps_a_hash(&self) -> bool {
        let code = Code::read(&self.text, self.language.syntax);
        let (opening, signs_of_a_hasher): (&str, &[&str]) = match code.syntax {
            Syntax::Python => ("(", &["__hash__"]),
            Syntax::Cpp => ("<", &["operator", "decltype"]),
            _ => return false,
        };
        let is_standard_hash = |token: usize| {
            code.at(token) == "hash" && code.after(token) == opening && code.before(token) != "."
        };
        let defines_its_own =
            |token: usize| code.at(token) == "hash" && code.before(token) == "def";
        let is_for_a_table = |token: usize| signs_of_a_hasher.contains(&code.at(token));
        code.all().any(is_standard_hash)
            && !code
                .all()
                .any(|token| defines_its_own(token) || is_for_a_table(token))
    }
}

#[cfg(test)]
mod tests {
    use crate::fit::Draft;
    use crate::fit::languages::{CPP, PYTHON};

    #[test]
    fn only_a_hash_that_stands_for_a_state_counts() {
        for (language, text, is_kept) in [
            (&PYTHON, "seen.add(hash((at, k)))", true),
            (&PYTHON, "hash = {}; hash[at] = k  # hash(k)", false),
            (&PYTHON, "def __hash__(self): return hash(self.at)", false),
            (&CPP, "seen.insert(std::hash<string>()(state));", true),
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
