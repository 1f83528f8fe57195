//! The languages that the judge runs, a folder each. `README.md` says what a folder holds.

mod cpp;
mod go;
mod java;
mod python;
mod rust;
mod script;

use std::path::Path;

use super::language::Language;

const LANGUAGES: [&Language; 7] = [
    &python::PYTHON,
    &script::JAVASCRIPT,
    &script::TYPESCRIPT,
    &java::JAVA,
    &cpp::CPP,
    &rust::RUST,
    &go::GO,
];

pub fn of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    LANGUAGES
        .into_iter()
        .find(|language| language.extensions.contains(&extension.as_str()))
}

/// `.py, .js, …`
pub fn endings() -> String {
    LANGUAGES
        .map(|language| format!(".{}", language.extensions[0]))
        .join(", ")
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    #[test]
    fn cut_and_garbled_files_cause_no_panic() {
        let mut fitted = 0;
        for entry in
            fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/accepted"))
                .unwrap()
        {
            let path = entry.unwrap().path();
            let fits: fn(&str) -> bool = match of(&path).unwrap().key {
                "cpp" => |text| cpp::shape::fit(cpp::shape::read(text), None).is_ok(),
                "go" => |text| go::shape::fit(text, None, false).is_ok(),
                "java" => |text| java::shape::fit(text, None).is_ok(),
                "rust" => |text| rust::shape::fit(text, None).is_ok(),
                _ => |text| script::shape::fit(text).lines().count() == text.lines().count(),
            };
            let text = fs::read_to_string(path).unwrap();
            for (nth, at) in (0..text.len())
                .step_by(41)
                .filter(|&at| text.is_char_boundary(at))
                .enumerate()
            {
                let noise = ["蛙", "/*蛙*/", "\"蛙", "}", "{", "(", "//蛙\n", "'蛙"][nth % 8];
                fitted += usize::from(fits(&text[..at]))
                    + usize::from(fits(&[&text[..at], noise, &text[at..]].concat()));
            }
        }
        assert!(fitted > 500);
    }
}
