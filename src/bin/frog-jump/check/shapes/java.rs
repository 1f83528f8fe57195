use super::Adapted;
use super::items::{entry, is_top_level, items, remove_earlier_versions, remove_tests};
use super::source::Source;

const SUPPLIED: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                        import java.math.*; import java.io.*; import java.util.concurrent.*; import javafx.util.*; ";

pub fn adapt(text: &str) -> Option<Adapted> {
    let mut source = Source::new(text);
    source.remove_all(r"\bpackage\s+[^;]*;");
    let mut imports_end = 0;
    for import in source.find(r"\bimport\s+(?:static\s+)?([\w.]+)[^;]*;") {
        imports_end = import.span.end;
        if !import.groups[1].starts_with("java.") {
            source.remove(import.span);
        }
    }
    // Annotations never change an answer, and their libraries are seldom here.
    let annotations = source.find(r"@([A-Z][\w.]*|org\.[\w.]+)(?:\s*\((?:[^()]|\([^()]*\))*\))?");
    let tests: Vec<usize> = annotations
        .iter()
        .filter(|found| found.groups[1].contains("Test"))
        .map(|found| found.span.start)
        .collect();
    annotations.into_iter().for_each(|found| source.remove(found.span));

    let items = items(&source);
    let (entry, choice) = entry(&items, &source)?;
    remove_earlier_versions(&items, &mut source, true);
    remove_tests(&items, entry, &mut source, |item| {
        item.name == "main" || tests.iter().any(|at| item.span.contains(at))
    });
    // A class that nothing names is often a test, built on one that is not here.
    for class in items.iter().filter(|item| item.parents.is_empty() && !item.span.contains(&entry.span.start))
    {
        let uses = source.find(&format!(r"\b{}\b", class.name));
        if uses.iter().all(|found| class.span.contains(&found.span.start)) {
            source.remove(class.span.clone());
        }
    }
    // A public class would have to be in a file of its own name.
    for public in source.find(r"\bpublic\b") {
        if is_top_level(public.span.start, &items, &source) {
            source.remove(public.span);
        }
    }

    source.insert(0, SUPPLIED);
    let mut classes: Vec<&str> = entry.parents.iter().map(|&parent| items[parent].name.as_str()).collect();
    if classes.is_empty() {
        source.insert(imports_end, "class Solution {");
        source.append("}");
        classes.push("Solution");
    }
    Some(Adapted { source: source.finish(), entry: format!("{}#{}", classes.join("$"), entry.name), choice })
}
