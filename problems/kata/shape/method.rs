//! One function of a problem's signature.

use super::Type;

pub struct Method {
    /// Its name in Rust.
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    pub types: &'static [Type],
    /// The parameters that Rust takes as `&mut`.
    pub borrowed: &'static [&'static str],
    pub output: Option<Type>,
}

pub fn camel_case(snake: &str) -> String {
    let mut words = snake.split('_');
    let mut camel = words.next().unwrap_or_default().to_string();
    for word in words {
        let mut letters = word.chars();
        if let Some(first) = letters.next() {
            camel.push(first.to_ascii_uppercase());
        }
        camel.extend(letters);
    }
    camel
}
