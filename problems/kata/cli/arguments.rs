//! The words after a command.

use std::fs::File;
use std::path::Path;

use crate::kata::encoding::read_text;
use crate::kata::note::Language;
use crate::kata::problem::Problem;
use crate::kata::value::{Args, MAX_INPUT_BYTES};

pub struct Arguments {
    pub words: Vec<String>,
    options: Vec<(String, String)>,
    help_command: String,
}

impl Arguments {
    pub fn parse(given: &[&str], known: &[&str], help_command: String) -> Result<Self, String> {
        let mut parsed = Self { words: Vec::new(), options: Vec::new(), help_command };
        let mut given = given.iter().copied().peekable();
        while let Some(word) = given.next() {
            if word == "--" {
                parsed.words.extend(given.by_ref().map(String::from));
            } else if is_option(word) {
                parsed.take_option(word, known, &mut given)?;
            } else {
                // The shell splits an unquoted LC 174 in two.
                let number = given
                    .next_if(|next| word.eq_ignore_ascii_case("lc") && next.parse::<u32>().is_ok());
                parsed.words.push(word.to_string() + number.unwrap_or_default());
            }
        }
        Ok(parsed)
    }

    fn take_option<'a>(
        &mut self,
        word: &'a str,
        known: &[&str],
        rest: &mut impl Iterator<Item = &'a str>,
    ) -> Result<(), String> {
        let (name, attached) = match word.split_once('=') {
            Some((name, value)) => (name, Some(value)),
            None => (word, None),
        };
        let value = if attached.is_none() && known.contains(&name) {
            ""
        } else if known.contains(&format!("{name}=").as_str()) {
            let value = attached.or_else(|| rest.next());
            value.ok_or_else(|| self.misuse(&format!("{name} needs a value")))?
        } else {
            return Err(self.misuse(&format!("there is no option {word}")));
        };
        if self.has(name) {
            return Err(self.misuse(&format!("{name} was given twice")));
        }
        self.options.push((name.into(), value.into()));
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.option(name).is_some()
    }

    pub fn misuse(&self, why: &str) -> String {
        format!("{why}; see: {}", self.help_command)
    }

    pub fn option(&self, name: &str) -> Option<&str> {
        self.options.iter().find(|(found, _)| found == name).map(|(_, value)| value.as_str())
    }

    /// The problem's name, and the at most `more` words after it.
    pub fn problem_and(&self, more: usize) -> Result<(&str, &[String]), String> {
        let (name, rest) =
            self.words.split_first().ok_or_else(|| self.misuse("name a problem, such as 174"))?;
        self.at_most(more.saturating_add(1))?;
        Ok((name, rest))
    }

    pub fn at_most(&self, word_count: usize) -> Result<(), String> {
        match self.words.get(word_count) {
            Some(extra) => Err(self.misuse(&format!("`{extra}` is one word too many"))),
            None => Ok(()),
        }
    }

    /// The one language asked for, or `None` for both.
    pub fn language(&self) -> Result<Option<Language>, String> {
        let from_environment = std::env::var("KATA_LANG").ok().filter(|name| !name.is_empty());
        let (source, name) = match (self.option("--lang"), from_environment) {
            (Some(name), _) => ("--lang", name.to_string()),
            (None, Some(name)) => ("KATA_LANG", name),
            (None, None) => return Ok(None),
        };
        // A locale, such as zh_TW.UTF-8, names its language first.
        match name.to_lowercase().split(['-', '_']).next() {
            Some("both") => Ok(None),
            Some("en") => Ok(Some(Language::English)),
            Some("zh") => Ok(Some(Language::Chinese)),
            _ => Err(self.misuse(&format!("{source} is en or zh, or both, not `{name}`"))),
        }
    }
}

/// A negative number is a value, and so is a sentence such as `-inf is no sentinel`.
fn is_option(word: &str) -> bool {
    let name = word.split('=').next().unwrap_or(word);
    let Some(rest) = name.strip_prefix('-') else { return false };
    rest.starts_with(|c: char| c == '-' || c.is_alphabetic()) && !rest.contains(char::is_whitespace)
}

/// Reads a legal input from the argument itself, from `-`, or from a file.
pub fn read_input(problem: &Problem, argument: &str) -> Result<Args, String> {
    // Text that is a legal input means itself, whatever files there are.
    if let Ok(args) = problem.read_input(argument) {
        return Ok(args);
    }
    let path = Path::new(argument);
    let text = if argument == "-" {
        read_text(std::io::stdin(), MAX_INPUT_BYTES).map_err(|why| format!("the input {why}"))?
    } else if path.exists()
        || argument.contains('/') && !argument.contains(['[', '"'])
        || argument.ends_with(".txt")
    {
        let file = File::open(path)
            .map_err(|why| format!("cannot open {argument}: {why}; check the path"))?;
        read_text(file, MAX_INPUT_BYTES).map_err(|why| format!("{argument} {why}"))?
    } else {
        argument.to_string()
    };
    problem.read_input(&text).map_err(|why| {
        let example =
            problem.example().map(|args| problem.signature.write(&args)).unwrap_or_default();
        format!("bad input: {why}\nWrite it as LeetCode does, in quotes: '{example}'")
    })
}
