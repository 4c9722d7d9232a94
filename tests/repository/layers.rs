//! Holds `problems/kata` to the layers in `notes/guide/design.md`, and keeps its files out of cycles.

use std::collections::{BTreeMap, BTreeSet};

use super::{in_repository, names_in, read};

/// Each module's path under `kata`, such as `judge::rust`, and its text.
type Sources = BTreeMap<String, String>;
/// The modules that each module names.
type Imports = BTreeMap<String, BTreeSet<String>>;

#[test]
fn each_part_imports_only_what_the_design_page_allows() {
    assert_eq!(against_the_layers(&imports(&sources())), Vec::<String>::new());
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(cycles(&imports(&sources())), Vec::<String>::new());
}

#[test]
fn an_import_from_above_and_a_cycle_are_caught() {
    let mut sources = sources();
    *sources.get_mut("text").unwrap() += "use super::{rng::Rng, value::{Value, parse}};";
    let imports = imports(&sources);
    assert!(against_the_layers(&imports).contains(&"text imports value".to_string()));
    assert!(cycles(&imports).iter().any(|cycle| cycle.contains("text")));
}

fn sources() -> Sources {
    let mut sources = Sources::new();
    let mut folders = vec!["problems/kata".to_string()];
    while let Some(folder) = folders.pop() {
        for name in names_in(&folder) {
            let path = format!("{folder}/{name}");
            if in_repository(&path).is_dir() && name != "tests" {
                folders.push(path);
            } else if let Some(file) = path.strip_suffix(".rs") {
                let module = file.trim_end_matches("/mod").trim_start_matches("problems/kata");
                let text = read(&path);
                let before_its_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
                let code = before_its_tests.lines().filter(|line| !line.trim().starts_with("//"));
                let module = module.trim_start_matches('/').replace('/', "::");
                sources.insert(module, code.collect::<Vec<_>>().join("\n"));
            }
        }
    }
    // The list of the parts, and the binary.
    sources.retain(|module, _| !["", "main", "embedded"].contains(&module.as_str()));
    sources
}

fn imports(sources: &Sources) -> Imports {
    let mut imports = Imports::new();
    for (module, text) in sources {
        let named = imports.entry(module.clone()).or_default();
        for path in paths_in(text) {
            let mut target = absolute(module, &path, sources);
            while !target.is_empty() && !sources.contains_key(&target.join("::")) {
                target.pop();
            }
            if !target.is_empty() && target.join("::") != *module {
                named.insert(target.join("::"));
            }
        }
    }
    imports
}

/// Every path that is written in some code. What a macro names by `$crate` is named by its caller.
fn paths_in(code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    let mut open_groups: Vec<String> = Vec::new();
    let mut word = String::new();
    for letter in code.chars() {
        if letter.is_alphanumeric() || "_:$".contains(letter) {
            word.push(letter);
            continue;
        }
        let path = open_groups.last().cloned().unwrap_or_default() + &word;
        if letter == '{' && word.ends_with("::") {
            open_groups.push(path);
        } else if !word.is_empty() && path.contains("::") && !path.ends_with("::") {
            paths.push(path);
        }
        if letter == '}' {
            open_groups.pop();
        }
        word.clear();
    }
    paths
}

/// The path from `kata`, or nothing if it leads elsewhere.
fn absolute<'a>(module: &'a str, path: &'a str, sources: &Sources) -> Vec<&'a str> {
    if let Some(rest) = path.strip_prefix("crate::kata::") {
        return rest.split("::").collect();
    }
    let first = path.split("::").next().unwrap();
    if first != "super" && !sources.contains_key(&format!("{module}::{first}")) {
        return Vec::new();
    }
    let mut target: Vec<&str> = module.split("::").collect();
    for part in path.split("::") {
        if part == "super" {
            target.pop();
        } else {
            target.push(part);
        }
    }
    target
}

/// The parts that each part may import, from the rows of the design page's table.
fn allowed() -> BTreeMap<String, BTreeSet<String>> {
    let page = read("notes/guide/design.md");
    let section = page.split("## The layers").nth(1).unwrap().split("\n## ").next().unwrap();
    let mut allowed: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for row in section.lines().filter(|line| line.starts_with("| `")) {
        let cells: Vec<&str> = row.split('|').collect();
        let mut imported = BTreeSet::new();
        for part in in_backticks(cells[3]) {
            let further = allowed.get(&part).unwrap_or_else(|| panic!("{part} is not above {row}"));
            imported.extend(further.iter().cloned());
            imported.insert(part);
        }
        for part in in_backticks(cells[1]) {
            allowed.insert(part, imported.clone());
        }
    }
    allowed
}

fn in_backticks(cell: &str) -> Vec<String> {
    cell.split('`').skip(1).step_by(2).map(String::from).collect()
}

fn against_the_layers(imports: &Imports) -> Vec<String> {
    let allowed = allowed();
    let mut faults = Vec::new();
    for (module, named) in imports {
        let part = part_of(module);
        let Some(below) = allowed.get(part) else {
            faults.push(format!("{part} is not on the design page"));
            continue;
        };
        for other in named {
            if part_of(other) != part && !below.contains(part_of(other)) {
                faults.push(format!("{module} imports {other}"));
            }
        }
    }
    faults
}

fn part_of(module: &str) -> &str {
    module.split("::").next().unwrap()
}

fn cycles(imports: &Imports) -> Vec<String> {
    let mut cycles = Vec::new();
    let mut finished = BTreeSet::new();
    for module in imports.keys() {
        follow(imports, &mut vec![module], &mut finished, &mut cycles);
    }
    cycles
}

fn follow<'a>(
    imports: &'a Imports,
    path: &mut Vec<&'a str>,
    finished: &mut BTreeSet<&'a str>,
    cycles: &mut Vec<String>,
) {
    let module = path[path.len() - 1];
    if finished.contains(module) {
        return;
    }
    for other in &imports[module] {
        if let Some(start) = path.iter().position(|earlier| earlier == other) {
            cycles.push(format!("{} → {other}", path[start..].join(" → ")));
        } else {
            path.push(other);
            follow(imports, path, finished, cycles);
            path.pop();
        }
    }
    finished.insert(module);
}
