//! Finds the code in a learner's note, fenced or not.

use super::outline::Line;

/// The Python or Rust in a fenced block or among lines of prose, and its file's extension.
pub fn program(lines: &[Line]) -> Option<(String, &'static str)> {
    const OPENINGS: [&str; 10] =
        ["from ", "import ", "class ", "def ", "use ", "impl ", "struct ", "pub ", "fn ", "#"];
    let opens = |text: &str| OPENINGS.iter().any(|opening| text.starts_with(opening));
    let mut code: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    if lines[0].fence.is_none() {
        let is_code =
            |text: &&str| text.is_empty() || opens(text) || text.starts_with([' ', '}', '@', '/']);
        let runs = code.split(|text| !is_code(text));
        code = runs.max_by_key(|run| run.iter().filter(|text| !text.is_empty()).count())?.to_vec();
    }
    let has = |word: &str| code.iter().any(|text| text.trim_start().starts_with(word));
    let extension =
        if has("impl ") { "rs" } else { (has("class ") && has("def ")).then_some("py")? };
    Some((code.join("\n").trim_matches('\n').to_string() + "\n", extension))
}
