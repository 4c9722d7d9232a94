//! The lists that follow from the files in a checkout: the modules, the pages, the index and the
//! cheat sheets.

use super::checkout::Checkout;
use crate::kata::note::chapter::{CHAPTERS, Chapter, is_in_blind_75};
use crate::kata::note::overview::LABELS;
use crate::kata::note::{Bilingual, Language, Note};

const MODULES_MARK: &str = "// `kata sync` writes the rest of this file.\n";
const INDEX_MARK: &str = "<!-- `kata sync` writes the rest of this page. -->\n";

/// These only repeat the notes, so the binary does not carry them.
const DERIVED_PAGES: [&str; 3] = ["README", "cheatsheet", "cheatsheet.zh"];

const NO_CHAPTER: Bilingual = Bilingual { english: "In no chapter yet", chinese: "尚未分章" };

const CHEAT_SHEET_OPENING: Bilingual = Bilingual {
    english: "# Cheat sheet\n\n\
        Every problem's Review, by chapter. A title leads to the whole note, and ★ marks the Blind 75.\n\
        [中文版](cheatsheet.zh.md)\n",
    chinese: "# 考前速記\n\n\
        每一題的考前速記，依章節排列。點題目可以看完整筆記，★ 代表 Blind 75。[English](cheatsheet.md)\n",
};

/// A chapter's notes in the order of study, or the notes that are in no chapter.
struct Group {
    chapter: Option<&'static Chapter>,
    entries: Vec<Entry>,
}

struct Entry {
    module: String,
    note: Note,
}

/// Each file's path, and what it should hold.
pub fn all(checkout: &Checkout) -> Vec<(String, String)> {
    let modules = checkout.modules();
    let groups = by_chapter(checkout, &modules);
    vec![
        below_mark(checkout, "problems/mod.rs", MODULES_MARK, &module_list(&modules)),
        below_mark(checkout, "notes/README.md", INDEX_MARK, &index(&groups)),
        ("notes/cheatsheet.md".into(), cheat_sheet(&groups, Language::English)),
        ("notes/cheatsheet.zh.md".into(), cheat_sheet(&groups, Language::Chinese)),
        ("problems/kata/embedded.rs".into(), page_list(checkout)),
    ]
}

fn below_mark(checkout: &Checkout, path: &str, mark: &str, list: &str) -> (String, String) {
    let text = checkout.read(path);
    let kept = text.split(mark).next().unwrap_or_default();
    (path.into(), format!("{kept}{mark}{list}"))
}

fn module_list(modules: &[String]) -> String {
    let mut declared = String::new();
    let mut listed = String::new();
    for module in modules {
        declared += &format!("pub mod {module};\n");
        listed += &format!("    {module}::problem,\n");
    }
    format!("\n{declared}\nstatic DECLARATIONS: &[fn() -> Box<Problem>] = &[\n{listed}];\n")
}

fn page_list(checkout: &Checkout) -> String {
    let names = checkout.names_in("notes");
    let pages = names
        .iter()
        .filter_map(|name| name.strip_suffix(".md"))
        .filter(|name| !DERIVED_PAGES.contains(name));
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

fn by_chapter(checkout: &Checkout, modules: &[String]) -> Vec<Group> {
    let mut left = Vec::new();
    for module in modules {
        let note = Note::parse(&checkout.read(&format!("notes/{module}.md")));
        left.push(Entry { module: module.clone(), note });
    }
    let mut groups = Vec::new();
    for chapter in &CHAPTERS {
        let sheet = checkout.read(&format!("notes/{}.md", chapter.key));
        let mut entries: Vec<Entry> =
            left.extract_if(.., |entry| Chapter::of(&entry.note) == Some(chapter)).collect();
        entries.sort_by_key(|entry| {
            sheet.find(&format!("({}.md", entry.module)).unwrap_or(usize::MAX)
        });
        groups.push(Group { chapter: Some(chapter), entries });
    }
    groups.push(Group { chapter: None, entries: left });
    groups.retain(|group| !group.entries.is_empty());
    groups
}

impl Group {
    fn name(&self) -> Bilingual<'static> {
        match self.chapter {
            Some(chapter) => Bilingual { english: chapter.english, chinese: chapter.chinese },
            None => NO_CHAPTER,
        }
    }
}

impl Entry {
    fn link(&self) -> String {
        format!("[{}]({}.md)", self.note.title_or(&self.module), self.module)
    }

    fn star(&self) -> &'static str {
        let title = self.note.title_or(&self.module);
        if is_in_blind_75(title.split(' ').next().unwrap_or_default()) { "★" } else { "" }
    }
}

fn index(groups: &[Group]) -> String {
    let mut index = String::new();
    for group in groups {
        index += &match group.chapter {
            Some(Chapter { key, english, chinese }) => {
                format!("\n## [{english}]({key}.md) · {chinese}\n")
            }
            None => format!("\n## {NO_CHAPTER}\n"),
        };
        index += "\n| Problem · 題目 | Blind 75 | Family · 類型 | Difficulty · 難度 | Key step · 關鍵 |\n";
        index += "|---|---|---|---|---|\n";
        for entry in &group.entries {
            let family = entry.note.fact("Family").unwrap_or_default();
            let difficulty = entry.note.fact("Difficulty").unwrap_or_default();
            let insight = entry.note.insight().map(|line| line.to_string()).unwrap_or_default();
            index += &format!(
                "| {} | {} | {family} | {difficulty} | {} |\n",
                entry.link(),
                entry.star(),
                insight.replace('|', "\\|")
            );
        }
    }
    index
}

fn cheat_sheet(groups: &[Group], language: Language) -> String {
    let mut page = format!("{INDEX_MARK}\n{}\n", CHEAT_SHEET_OPENING.get(language));
    for group in groups {
        let name = group.name().get(language);
        page += &format!("- [{name}](#{})\n", name.to_lowercase().replace(' ', "-"));
    }
    for group in groups {
        page += &format!("\n## {}\n", group.name().get(language));
        for entry in &group.entries {
            let mut heading = entry.link();
            if let (Language::Chinese, Some(title)) = (language, entry.note.chinese_title()) {
                heading += &format!(" {title}");
            }
            page += format!("\n### {heading} {}", entry.star()).trim_end();
            page += &format!("\n\n{}", review_lines(&entry.note, language));
        }
    }
    page
}

fn review_lines(note: &Note, language: Language) -> String {
    let Some(review) = note.review() else {
        return note.insight().map_or(String::new(), |line| format!("- {}\n", line.get(language)));
    };
    let mut lines = String::new();
    for (label, line) in LABELS.into_iter().zip(review.lines()) {
        lines += &match language {
            Language::English => format!("- **{}:** {}\n", label.english, line.english),
            Language::Chinese => format!("- **{}**：{}\n", label.chinese, line.chinese),
        };
    }
    lines
}
