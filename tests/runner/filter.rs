//! Finds the problems that libtest's arguments name.

use std::path::Path;
use std::{fs, io};

const OPTIONS_WITH_A_VALUE: [&str; 7] =
    ["--skip", "--format", "--color", "--test-threads", "--logfile", "--shuffle-seed", "-Z"];

/// The modules within which every filter lies. None means that any test may be wanted.
pub fn named_problems(root: &Path, args: &[String]) -> io::Result<Vec<String>> {
    let mut modules = Vec::new();
    for entry in fs::read_dir(root.join("problems"))? {
        modules.push(entry?.file_name().to_string_lossy().into_owned());
    }
    modules.retain(|module| number_in(module).is_some());
    modules.sort();

    let filters = filters(args);
    for filter in &filters {
        if let Some(number) = number_in(filter)
            && !modules.iter().any(|module| names(filter, module))
        {
            let distance = |module: &&String| number_in(module).map(|own| own.abs_diff(number));
            let nearest = modules.iter().min_by_key(distance).cloned().unwrap_or_default();
            return Err(io::Error::other(format!(
                "error: `{filter}` names no problem. The nearest is: cargo test {nearest}"
            )));
        }
    }
    if filters.iter().any(|filter| number_in(filter).is_none()) {
        return Ok(Vec::new());
    }
    modules.retain(|module| filters.iter().any(|filter| names(filter, module)));
    Ok(modules)
}

fn filters(args: &[String]) -> Vec<&str> {
    let mut filters = Vec::new();
    let mut args = args.iter().map(String::as_str);
    while let Some(arg) = args.next() {
        if OPTIONS_WITH_A_VALUE.contains(&arg) {
            args.next();
        } else if !arg.starts_with('-') {
            filters.push(arg);
        }
    }
    filters
}

/// The number in a word that looks like a problem, such as `lc0174_dungeon` or `LC174`.
fn number_in(word: &str) -> Option<u64> {
    let lower = word.to_lowercase();
    let rest = lower.strip_prefix("lc")?.trim_start_matches(['-', '_', ' ']);
    rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

fn names(filter: &str, module: &str) -> bool {
    // `lc127` means problem 127, and not the start of `lc1277`.
    let lacks_its_zeros = filter.len() < "lc0000".len() && !filter.starts_with("lc0");
    let path = format!("{module}::");
    !lacks_its_zeros && (path.starts_with(filter) || filter.starts_with(&path))
}
