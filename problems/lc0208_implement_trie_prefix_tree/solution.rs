#[derive(Default)]
pub struct Trie {
    children: [Option<Box<Trie>>; 26],
    is_word: bool,
}

impl Trie {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn insert(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children[(letter - b'a') as usize].get_or_insert_default();
        }
        node.is_word = true;
    }

    pub fn search(&self, word: String) -> bool {
        self.walk(&word).is_some_and(|node| node.is_word)
    }

    pub fn starts_with(&self, prefix: String) -> bool {
        self.walk(&prefix).is_some()
    }

    fn walk(&self, prefix: &str) -> Option<&Trie> {
        let mut node = self;
        for letter in prefix.bytes() {
            node = node.children[(letter - b'a') as usize].as_deref()?;
        }
        Some(node)
    }
}
