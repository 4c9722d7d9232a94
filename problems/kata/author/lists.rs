//! The lists that follow from the files in a checkout: the modules, the pages and the index.

use super::Checkout;
use crate::kata::note::chapter::{CHAPTERS, Chapter, is_in_blind_75};
use crate::kata::note::{Block, Note};

const MODULES_MARK: &str = "// `kata sync` writes the rest of this file.\n";
const INDEX_MARK: &str = "<!-- `kata sync` writes the rest of this page. -->\n";

/// Each file's path, and what it should hold.
pub fn all(checkout: &Checkout) -> Vec<(String, String)> {
    let modules = checkout.modules();
    let below = |path: &str, mark: &str, list: String| {
        let text = checkout.read(path);
        let kept = text.split(mark).next().unwrap_or_default();
        (path.to_string(), format!("{kept}{mark}{list}"))
    };
    vec![
        below("problems/mod.rs", MODULES_MARK, module_list(&modules)),
        below("notes/README.md", INDEX_MARK, index(checkout, &modules)),
        ("problems/kata/embedded.rs".into(), page_list(checkout)),
    ]
}

fn module_list(modules: &[String]) -> String {
    let lines = |line: fn(&String) -> String| modules.iter().map(line).collect::<String>();
    format!(
        "\n{}\nstatic DECLARATIONS: &[fn() -> Box<Problem>] = &[\n{}];\n",
        lines(|module| format!("pub mod {module};\n")),
        lines(|module| format!("    {module}::problem,\n"))
    )
}

fn page_list(checkout: &Checkout) -> String {
    let names = checkout.names_in("notes");
    let pages =
        names.iter().filter_map(|name| name.strip_suffix(".md")).filter(|&name| name != "README");
    let lines: String = pages.map(|page| format!("    page!({page:?}),\n")).collect();
    format!(
        r#"//! The pages in `notes/`, for the binary. `kata sync` writes this file.

macro_rules! page {{
    ($name:literal) => {{
        ($name, include_str!(concat!("../../notes/", $name, ".md")))
    }};
}}

pub static PAGES: &[(&str, &str)] = &[
{lines}];
"#
    )
}

fn index(checkout: &Checkout, modules: &[String]) -> String {
    let notes: Vec<_> = modules
        .iter()
        .map(|module| (module, Note::parse(&checkout.read(&format!("notes/{module}.md")))))
        .collect();
    let mut index = String::new();
    for chapter in CHAPTERS.iter().map(Some).chain([None]) {
        let sheet = chapter
            .map_or(String::new(), |chapter| checkout.read(&format!("notes/{}.md", chapter.key)));
        let mut own: Vec<_> =
            notes.iter().filter(|(_, note)| Chapter::of(note) == chapter).collect();
        if own.is_empty() {
            continue;
        }
        own.sort_by_key(|(module, _)| sheet.find(&format!("({module}.md")).unwrap_or(usize::MAX));
        index += &match chapter {
            Some(Chapter { key, english, chinese }) => {
                format!("\n## [{english}]({key}.md) · {chinese}\n")
            }
            None => "\n## In no chapter yet · 尚未分章\n".into(),
        };
        index += "\n| Problem · 題目 | Blind 75 | Family · 類型 | Difficulty · 難度 | Insight · 關鍵 |\n|---|---|---|---|---|\n";
        for (module, note) in own {
            let title = note.title_or(module);
            let mark = if is_in_blind_75(title.split(' ').next().unwrap_or_default()) {
                "★"
            } else {
                ""
            };
            let [family, difficulty] =
                ["Family", "Difficulty"].map(|name| note.fact(name).unwrap_or_default());
            index += &format!(
                "| [{title}]({module}.md) | {mark} | {family} | {difficulty} | {} |\n",
                insight(note)
            );
        }
    }
    index
}

/// The quoted line under the note's table.
pub fn insight(note: &Note) -> &str {
    if let Some(Block::Quote(text)) = note.blocks.get(2) { text } else { "" }
}
