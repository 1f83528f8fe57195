//! The parts of a file: its imports, classes, functions and other statements. Nothing inside a function is read.

mod by_braces;
mod by_lines;

use std::ops::{Range, RangeInclusive};

use super::code::{Code, CodeToken, Syntax};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ItemKind {
    Package,
    Import,
    Function,
    /// A class, a struct, an enum or the like, which can be defined only once.
    Class,
    /// A namespace, a module or a Rust `impl`, which only groups other items.
    Scope,
    /// A field, a variable or anything else.
    Statement,
}

pub struct CodeItem<'a> {
    pub kind: ItemKind,
    /// What it defines, or nothing.
    pub name: &'a str,
    /// All of its tokens.
    pub tokens: Range<usize>,
    /// The tokens before its body or its value, less any annotations and type arguments.
    /// A bracket stands for all that it holds.
    pub head: Vec<usize>,
    /// The index of the item around it.
    pub parent: Option<usize>,
}

pub struct Outline<'a> {
    pub code: Code<'a>,
    /// In the order of the file, so each comes before its own members.
    /// In Python and JavaScript, the members of a class are not listed.
    pub items: Vec<CodeItem<'a>>,
}

impl<'a> Outline<'a> {
    pub fn read(text: &'a str, syntax: Syntax) -> Self {
        let code = Code::read(text, syntax);
        let items = match syntax {
            Syntax::Cpp | Syntax::Java | Syntax::Rust => by_braces::items(&code),
            Syntax::Go | Syntax::Python | Syntax::Script => by_lines::items(&code),
        };
        Self { code, items }
    }

    pub fn top_level(&self) -> impl Iterator<Item = &CodeItem<'a>> {
        self.items.iter().filter(|item| item.parent.is_none())
    }

    pub fn parent(&self, item: &CodeItem) -> Option<&CodeItem<'a>> {
        item.parent.map(|parent| &self.items[parent])
    }

    /// The items around this one, from the outermost in.
    pub fn ancestors(&self, item: &CodeItem) -> Vec<&CodeItem<'a>> {
        let mut ancestors: Vec<_> =
            std::iter::successors(self.parent(item), |item| self.parent(item)).collect();
        ancestors.reverse();
        ancestors
    }

    /// The token of its head that is `word`.
    pub fn find_in_head(&self, item: &CodeItem, word: &str) -> Option<usize> {
        item.head
            .iter()
            .copied()
            .find(|&token| self.code.at(token) == word)
    }

    pub fn head_has(&self, item: &CodeItem, word: &str) -> bool {
        self.find_in_head(item, word).is_some()
    }

    /// The token that gives a function its name, and the bracket of its parameters.
    pub fn signature(&self, function: &CodeItem) -> Option<Signature> {
        let mut from_name = function
            .head
            .iter()
            .copied()
            .skip_while(|&token| self.code.at(token) != function.name);
        let name = from_name.next()?;
        let bracket = from_name.find(|&token| self.code.at(token) == "(")?;
        Some(Signature { name, bracket })
    }

    /// The tokens of each parameter of a function.
    pub fn parameters(&self, function: &CodeItem) -> Vec<Range<usize>> {
        let Some(signature) = self.signature(function) else {
            return Vec::new();
        };
        let all = self.code.inside(signature.bracket);
        let mut parameters = Vec::new();
        let mut start = all.start;
        for token in outside_angles(&self.code, self.code.outermost(all.clone())) {
            if self.code.at(token) == "," {
                parameters.push(start..token);
                start = token + 1;
            }
        }
        parameters.push(start..all.end);
        parameters.retain(|parameter| !parameter.is_empty());
        parameters
    }

    /// The `Frog` of Go's `func (frog *Frog) jump()`.
    pub fn receiver_type(&self, function: &CodeItem) -> Option<&'a str> {
        let receiver = function
            .head
            .get(1)
            .filter(|&&token| self.code.at(token) == "(")?;
        self.code.words(self.code.inside(*receiver)).last()
    }

    /// The name of each function `main` that is in no class.
    pub fn names_of_main(&self) -> impl Iterator<Item = &CodeToken<'a>> {
        let is_main = |item: &&CodeItem| item.kind == ItemKind::Function && item.name == "main";
        let signatures = self
            .top_level()
            .filter(is_main)
            .filter_map(|main| self.signature(main));
        signatures.map(|signature| &self.code.tokens[signature.name])
    }

    pub fn lines(&self, item: &CodeItem) -> RangeInclusive<usize> {
        let tokens = &self.code.tokens;
        tokens[item.tokens.start].line..=tokens[item.tokens.end - 1].last_line()
    }

    pub fn quote(&self, item: &CodeItem) -> &'a str {
        self.code.quote(item.tokens.clone())
    }
}

pub struct Signature {
    pub name: usize,
    pub bracket: usize,
}

/// Passes over type arguments, as the `<int, int>` of `map<int, int>`.
fn outside_angles(code: &Code, tokens: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    tokens.filter(move |&token| {
        match code.at(token) {
            "<" if !matches!(code.before(token), "operator" | "<") => depth += 1,
            ">" if depth > 0 => depth -= 1,
            // No type holds these, so the `<` compared two numbers.
            ";" | "{" => {
                depth = 0;
                return true;
            }
            _ => return depth == 0,
        }
        false
    })
}

/// All the tokens from the first of `outermost` to the end of the last.
fn extent(code: &Code, outermost: &[usize]) -> Range<usize> {
    outermost[0]..code.tokens[outermost[outermost.len() - 1]].closer + 1
}

/// The name that a head such as `int seen[N]` or `let mut seen: Set` gives to a value.
fn declared_name<'a>(code: &Code<'a>, head: &[usize]) -> &'a str {
    let before_type = head
        .iter()
        .take_while(|&&token| !matches!(code.at(token), ":" | ","));
    let last_word = before_type.filter(|&&token| code.is_word(token)).last();
    last_word.map_or("", |&token| code.at(token))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sketch(text: &str, syntax: Syntax) -> String {
        let outline = Outline::read(text, syntax);
        let sketch_of = |item: &CodeItem| {
            let depth = ">".repeat(outline.ancestors(item).len());
            format!("{depth}{:?} {}", item.kind, item.name)
                .trim()
                .to_owned()
        };
        outline
            .items
            .iter()
            .map(sketch_of)
            .collect::<Vec<_>>()
            .join(", ")
    }

    #[test]
    fn cpp() {
        let text = "#include <set>\nint dp[N][N]; template <class T = int> struct A : B<T> {
            public: A() : a{1}, b{2} {} bool operator<(A a) const {} function<bool(int)> f() {} };
            namespace x::y { auto g = [] { return 1; }; }";
        assert_eq!(
            sketch(text, Syntax::Cpp),
            "Import, Statement dp, Class A, >Statement, >Function A, >Function operator, >Function f, \
             Scope x::y, >Statement g"
        );
    }

    #[test]
    fn java() {
        let text = "package a; import b.C; @D(e = 1) class F<G> { int[] h = {1}; record I(int j) {}
            @org.K <T> boolean l(Map<T, T> m) throws N {} static {} }";
        assert_eq!(
            sketch(text, Syntax::Java),
            "Package, Import, Class F, >Statement h, >Class I, >Function l, >Statement"
        );
    }

    #[test]
    fn rust() {
        let text = "use a::{b, c}; mod d; #[derive(E)] pub(crate) struct F; const G: u8 = 1;
            impl<T> H for I<T> { fn j<'a>(k: u8) -> impl Iterator<Item = u8> {} }";
        assert_eq!(
            sketch(text, Syntax::Rust),
            "Import, Import, Class F, Statement G, Scope I, >Function j"
        );
    }

    #[test]
    fn go() {
        let text = "package a\n import (\n\t\"b\"\n\tc \"d\"\n)\n  type E struct {\n}\nfunc (e *E) f() {\n}";
        assert_eq!(
            sketch(text, Syntax::Go),
            "Package, Import, Import, Class E, Function f"
        );
    }

    #[test]
    fn python() {
        let text = "import a\n@b(1)\n@c\ndef d():\n  e = [\n1]\nif f:\n  g()\nelse:\n  h()\nI.j: int = \\\n1";
        assert_eq!(
            sketch(text, Syntax::Python),
            "Import, Function d, Statement, Statement j"
        );
    }

    #[test]
    fn script() {
        let text = "const { a } = require('b')\nexport default class C\n{\n}\nlet d = (e) =>\nf\ng(1)\n.h(); var i = 1";
        assert_eq!(
            sketch(text, Syntax::Script),
            "Import, Class C, Function d, Statement, Statement i"
        );
    }
}
