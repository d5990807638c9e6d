//! The source keeps the shape that `docs/architecture.md` gives it.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{files_in, project};

/// Each file of the library by its path, without the tests.
fn sources() -> BTreeMap<String, String> {
    let files = files_in(&project("src")).into_iter().filter(|(path, _)| !path.contains("tests"));
    let code = |bytes| String::from_utf8(bytes).unwrap().split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
    files.map(|(path, bytes)| (path, code(bytes))).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

#[test]
fn a_folder_imports_only_from_those_before_it() {
    let order = ["base", "math", "data", "model", "store", "present", "spec", "studies", "report", "commands"];
    for (path, code) in sources() {
        let Some(own) = order.iter().position(|folder| path.starts_with(&format!("{folder}/"))) else { continue };
        for folder in code.split("crate::").skip(1).filter_map(|rest| words(rest).next()) {
            assert!(!order[own + 1..].contains(&folder), "{path} imports {folder}");
        }
    }
}

#[test]
fn no_files_of_a_folder_import_each_other_in_a_circle() {
    let sources = sources();
    let mut imports: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for (path, code) in &sources {
        let Some((folder, _)) = path.rsplit_once('/').filter(|(_, file)| *file != "mod.rs") else { continue };
        let statements = code.split("\nuse super::").skip(1).filter_map(|rest| rest.split(';').next());
        let named = statements.flat_map(|used| words(used).take(if used.starts_with('{') { usize::MAX } else { 1 }));
        imports.insert(path, named.map(|name| format!("{folder}/{name}.rs")).collect());
    }
    assert!(imports.values().flatten().count() > 300);
    while let Some(leaf) = imports.iter().find(|(_, own)| own.iter().all(|other| !imports.contains_key(other.as_str())))
    {
        imports.remove(*leaf.0);
    }
    assert!(imports.is_empty(), "{:?}", imports.keys());
}

#[test]
fn a_types_name_means_one_thing() {
    let mut homes = BTreeMap::new();
    for (path, code) in sources() {
        for line in code.lines() {
            let mut declared = words(line).skip_while(|word| ["pub", "crate", "super"].contains(word));
            if let (Some("struct" | "enum" | "trait"), Some(name)) = (declared.next(), declared.next())
                && !line.trim_start().starts_with("//")
                && !line.contains('$')
            {
                let home = homes.entry(name.to_owned()).or_insert(path.clone());
                assert_eq!(*home, path, "{name}");
            }
        }
    }
    assert!(homes.len() > 300);
}
