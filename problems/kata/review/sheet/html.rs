//! A sheet as one page, which loads nothing and needs no script.

use super::model::{Entry, Line, Piece, Sheet, in_language};
use crate::kata::note::{Bilingual, Language};
use crate::kata::review::html::{code, escape};

const MARK: &str = r#"<meta name="generator" content="kata sheet">"#;
const STYLE: &str = include_str!("sheet.css");
const SELF_TEST: Bilingual = Bilingual { english: "Hide the answers", chinese: "蓋住答案" };

pub fn is_sheet(text: &str) -> bool {
    text.starts_with("<!DOCTYPE html>") && text.contains(MARK)
}

pub fn write(sheet: &Sheet) -> String {
    let language = tag(sheet.language.unwrap_or(Language::English));
    let class = if sheet.language.is_none() { "two-languages" } else { "one-language" };
    let title = escape(&sheet.title);
    let introduction: String =
        sheet.introduction.iter().map(|text| format!("<p>{}</p>\n", escape(text))).collect();
    let self_test = in_language(SELF_TEST, sheet.language);
    let entries: String = sheet.entries.iter().map(entry).collect();
    format!(
        r#"<!DOCTYPE html>
<html lang="{language}" class="{class}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
{MARK}
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<header><h1>{title}</h1>{introduction}</header>
<input type="checkbox" id="self-test"><label for="self-test">{self_test}</label>
<main>
{entries}</main>
</body>
</html>
"#
    )
}

/// It starts open, so that a browser which knows none of the styles still prints the answers.
fn entry(entry: &Entry) -> String {
    let class = if entry.is_failed { r#" class="failed""# } else { "" };
    let title = escape(&entry.title);
    let standing = escape(&entry.standing);
    let question: String = entry.question.iter().map(line).collect();
    let answer: String = entry.answer.iter().map(line).collect();
    format!(
        "<details open{class}>\n<summary><h2>{title}</h2> <small>{standing}</small>\n\
         {question}</summary>\n<div>\n{answer}</div>\n</details>\n"
    )
}

fn line(line: &Line) -> String {
    let mut class = String::from("line");
    if line.is_translation {
        class += " translation";
    }
    if line.is_theirs {
        class += " theirs";
    }
    let mut text = String::new();
    for piece in &line.pieces {
        text += &match piece {
            // A mark stays on the line of the value that it judges.
            Piece::Text(words) => escape(words).replace(" ✗", "\u{A0}✗").replace(" ✓", "\u{A0}✓"),
            Piece::Code(words) => code(words),
        };
    }
    let language = tag(line.language);
    format!("<span class=\"{class}\" lang=\"{language}\"><b>{}</b> {text}</span>\n", line.label)
}

fn tag(language: Language) -> &'static str {
    match language {
        Language::English => "en",
        Language::Chinese => "zh-Hant-TW",
    }
}
