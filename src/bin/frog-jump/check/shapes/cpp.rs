use super::Adapted;
use super::items::{Item, entry, items, remove_earlier_versions, remove_tests};
use super::source::{Source, pattern};

pub fn adapt(text: &str) -> Option<Adapted> {
    let mut source = Source::new(text);
    make_includes_optional(&mut source);
    source.hide(r"(?m)#(?:.*\\\n)*.*$|\b(?:public|private|protected)\s*:\s", ";");

    let items = items(&source);
    let (entry, choice) = entry(&items, &source)?;
    remove_earlier_versions(&items, &mut source, true);
    let test_macro = pattern(r"^[A-Z_]*(TEST|SCENARIO|BENCHMARK)");
    remove_tests(&items, entry, &mut source, |item| item.name == "main" || test_macro.is_match(&item.name));

    let element = pattern(r"vector\s*<([^<>]+)>").captures(entry.parameters.as_deref()?);
    let element = element.as_ref().map_or("int", |element| &element[1]);
    source.append(&format!(
        "#line 1 \"the call\"\nbool frog_jump::entry(const Stones& given) {{ \
         std::vector<{element}> stones(given.begin(), given.end()); return {}(stones); }}",
        callee(entry, &items),
    ));
    Some(Adapted { source: source.finish(), entry: String::new(), choice })
}

/// A repository's own headers are seldom here, and the driver has included what most of them do.
fn make_includes_optional(source: &mut Source) {
    let test_framework = pattern("(?i)gtest|gmock|catch|doctest|boost/test");
    for include in source.find(r"(?m)#[ \t]*include\b(.*)$") {
        let header =
            pattern(r#"<[^>]+>|"[^"]+""#).find(&include.groups[1]).map(|header| header.as_str().to_owned());
        match header {
            Some(header) if test_framework.is_match(&header) => source.remove(include.span),
            Some(header) => {
                let line = source.line_of(include.span.start);
                source.insert(include.span.start, format!("#if __has_include({header})\n#line {line}\n"));
                source.insert(include.span.end, format!("\n#endif\n#line {}", line + 1));
            }
            None => {}
        }
    }
}

fn callee(entry: &Item, items: &[Item]) -> String {
    let mut scopes: Vec<&str> = entry.parents.iter().map(|&parent| items[parent].name.as_str()).collect();
    // As in `bool Solution::canCross(...)`.
    let qualifier = pattern(&format!(r"([\w:]+)::{}\s*\(", entry.name)).captures(&entry.head);
    scopes.extend(qualifier.as_ref().map(|qualifier| &qualifier[1]));
    let is_namespace =
        |name: &&str| items.iter().any(|item| item.name == *name && item.head.contains("namespace"));
    let is_method = !scopes.last().is_none_or(is_namespace);
    let scope: String =
        scopes.iter().filter(|name| !name.is_empty()).map(|name| format!("::{name}")).collect();
    // On the heap, because a member array can be larger than the stack.
    if is_method {
        format!("std::make_unique<{scope}>()->{}", entry.name)
    } else {
        format!("{scope}::{}", entry.name)
    }
}
