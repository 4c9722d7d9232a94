//! The learner's file, read and cleaned. Line numbers stay as they are.

use std::fs::File;
use std::path::Path;

use crate::kata::encoding::read_text;
use crate::kata::text::is_invisible;

const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Toolchain {
    Rust,
    Python,
}

impl Toolchain {
    pub const ALL: [Self; 2] = [Self::Rust, Self::Python];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Rust => "rs",
            Self::Python => "py",
        }
    }
}

pub struct Attempt {
    /// What messages call the file.
    pub name: String,
    pub toolchain: Toolchain,
    pub source: String,
}

impl Attempt {
    pub fn read(path: &Path) -> Result<Self, String> {
        let name = path.display().to_string();
        let file =
            File::open(path).map_err(|why| format!("cannot open {name}: {why}; check the path"))?;
        let text = read_text(file, MAX_BYTES).map_err(|why| format!("{name} {why}"))?;
        let source: String = text
            .chars()
            .filter(|&letter| !is_invisible(letter))
            .map(|letter| if letter.is_whitespace() && !letter.is_ascii() { ' ' } else { letter })
            .collect();

        let extension = path.extension().unwrap_or_default();
        let by_name =
            Toolchain::ALL.into_iter().find(|one| extension.eq_ignore_ascii_case(one.extension()));
        let toolchain = match by_name {
            Some(toolchain) => toolchain,
            None if source.contains("impl Solution") => Toolchain::Rust,
            None if source.contains("class Solution") && source.contains("def ") => {
                Toolchain::Python
            }
            None => return Err(format!("{name} is neither Rust nor Python; name it .rs or .py")),
        };
        Ok(Self { name, toolchain, source })
    }
}
