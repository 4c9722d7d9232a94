//! The learner's file, read and cleaned. Line numbers stay as they are.

use std::fs::File;
use std::path::Path;

use super::unwrap;
use crate::kata::encoding::read_text;
use crate::kata::problem::Toolchain;
use crate::kata::text::is_invisible;

const MAX_BYTES: usize = 1 << 20;

/// Each language's name, its extensions, and how some of its lines start.
const OTHER_LANGUAGES: [(&str, &[&str], &[&str]); 10] = [
    ("C++", &["cpp", "cc", "cxx", "hpp"], &["public:", "using namespace"]),
    ("C", &["c", "h"], &["#include"]),
    ("Java", &["java"], &["public "]),
    ("Go", &["go"], &["func "]),
    ("TypeScript", &["ts"], &["function "]),
    ("JavaScript", &["js"], &["var "]),
    ("Kotlin", &["kt"], &["fun "]),
    ("C#", &["cs"], &[]),
    ("Swift", &["swift"], &[]),
    ("Ruby", &["rb"], &[]),
];

pub struct Attempt {
    /// What messages call the file.
    pub name: String,
    pub toolchain: Toolchain,
    /// The code alone, each line where it is in the file.
    pub source: String,
    /// The indentation that the file adds to every line of the code.
    pub margin: String,
}

impl Attempt {
    pub fn read(path: &Path) -> Result<Self, String> {
        let name = path.display().to_string();
        let file =
            File::open(path).map_err(|why| format!("cannot open {name}: {why}; check the path"))?;
        let text = read_text(file, MAX_BYTES).map_err(|why| format!("{name} {why}"))?;
        let text: String = text
            .chars()
            .filter(|&letter| !is_invisible(letter))
            .map(|letter| if letter.is_whitespace() && !letter.is_ascii() { ' ' } else { letter })
            .collect();

        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let by_name = Toolchain::ALL.into_iter().find(|one| extension == one.extension());
        let (source, margin) = unwrap::code(&text, by_name.is_some());
        let has_line = |starts: &[&str]| {
            source
                .lines()
                .any(|line| starts.iter().any(|start| line.trim_start().starts_with(start)))
        };
        let by_extension =
            OTHER_LANGUAGES.iter().find(|other| other.1.contains(&extension.as_str()));
        let toolchain = match (by_name, by_extension) {
            (Some(toolchain), _) => toolchain,
            (None, None) if has_line(&["impl "]) => Toolchain::Rust,
            (None, None) if has_line(&["class "]) && has_line(&["def "]) => Toolchain::Python,
            _ => {
                let other =
                    by_extension.or_else(|| OTHER_LANGUAGES.iter().find(|other| has_line(other.2)));
                return Err(match other {
                    Some((language, ..)) => format!(
                        "{name} is neither Rust nor Python: {language} is not supported; write it in one of those"
                    ),
                    None => format!("{name} is neither Rust nor Python; name it .rs or .py"),
                });
            }
        };
        Ok(Self { name, toolchain, source, margin })
    }

    pub fn with_source(&self, source: String) -> Self {
        Self { name: self.name.clone(), margin: self.margin.clone(), source, ..*self }
    }

    /// A line of the code, counted from 1.
    pub fn line(&self, number: usize) -> &str {
        self.source.lines().nth(number.saturating_sub(1)).unwrap_or_default().trim()
    }
}
