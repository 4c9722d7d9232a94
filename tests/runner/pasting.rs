//! What to say when `solution.rs` does not compile as a part of this crate.

use super::key;

pub fn advice(module: &str, solution: &str, key: Option<&str>, errors: &str) -> String {
    let file = format!("problems/{module}/solution.rs");
    let mut needs = Vec::new();
    if let Some(imports) = key::imports_for(key.unwrap_or(solution))
        && !solution.contains("use super::")
    {
        needs.push(format!("the first line `{imports}`"));
    }
    if solution.contains("struct Solution") && !solution.contains("feature = \"editor\"") {
        needs.push("no `struct Solution` of its own".into());
    }
    if errors.contains("private") || solution.contains("fn ") && !solution.contains("pub fn ") {
        needs.push("`pub` on each struct and method that LeetCode calls".into());
    }
    if errors.contains("after doc comment") {
        needs.push("no `/** … */` comment at its end".into());
    }

    let mut lines = Vec::new();
    if !needs.is_empty() {
        lines.push(format!("Here, {file} needs {}.", needs.join(", and ")));
    }
    if key.is_some() {
        lines.push(key::way_back(module));
    }
    lines.join("\n")
}
