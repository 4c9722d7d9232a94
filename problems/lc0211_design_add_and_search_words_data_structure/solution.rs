use std::collections::HashMap;

#[derive(Default)]
pub struct WordDictionary {
    children: HashMap<u8, WordDictionary>,
    is_word: bool,
}

impl WordDictionary {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_word(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children.entry(letter).or_default();
        }
        node.is_word = true;
    }

    pub fn search(&self, word: String) -> bool {
        self.matches(word.as_bytes())
    }

    fn matches(&self, pattern: &[u8]) -> bool {
        match pattern {
            [] => self.is_word,
            [b'.', rest @ ..] => self.children.values().any(|child| child.matches(rest)),
            [letter, rest @ ..] => {
                self.children.get(letter).is_some_and(|child| child.matches(rest))
            }
        }
    }
}
