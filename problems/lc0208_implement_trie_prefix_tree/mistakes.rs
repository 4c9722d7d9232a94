//! Wrong versions of LC 208. The note gives the reason for each.

/// Takes any path that exists for a word.
pub mod no_end_flag {
    #[derive(Default)]
    pub struct Trie {
        children: [Option<Box<Trie>>; 26],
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
        }

        pub fn search(&self, word: String) -> bool {
            self.walk(&word).is_some() // Wrong: this is true of every prefix.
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
}

/// Recognises the end of a word by its having no children.
pub mod leaf_means_word {
    #[derive(Default)]
    pub struct Trie {
        children: [Option<Box<Trie>>; 26],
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
        }

        pub fn search(&self, word: String) -> bool {
            // Wrong: a longer word may carry on from here.
            self.walk(&word).is_some_and(|node| node.children.iter().all(Option::is_none))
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
}

/// Makes a new child for every letter that it inserts.
pub mod child_overwritten {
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
                // Wrong: drops the child that was there.
                node = node.children[(letter - b'a') as usize].insert(Box::default());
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
}

/// Walks a `defaultdict` of children, which adds each key that it is asked for.
pub mod lookup_creates_nodes {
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

        pub fn search(&mut self, word: String) -> bool {
            let mut node = self;
            for letter in word.bytes() {
                // Wrong: a query leaves a path behind.
                node = node.children[(letter - b'a') as usize].get_or_insert_default();
            }
            node.is_word
        }

        pub fn starts_with(&self, prefix: String) -> bool {
            let mut node = Some(self);
            for letter in prefix.bytes() {
                node = node.and_then(|node| node.children[(letter - b'a') as usize].as_deref());
            }
            node.is_some()
        }
    }
}
