//! Wrong versions of LC 211. The note gives the reason for each.

/// Returns from inside the loop over the children.
pub mod first_child_decides {
    #[derive(Default)]
    pub struct WordDictionary {
        children: Vec<(u8, WordDictionary)>,
        is_word: bool,
    }

    impl WordDictionary {
        pub fn new() -> Self {
            Self::default()
        }

        pub fn add_word(&mut self, word: String) {
            let mut node = self;
            for letter in word.bytes() {
                node = super::child_for(&mut node.children, letter);
            }
            node.is_word = true;
        }

        pub fn search(&self, word: String) -> bool {
            self.matches(word.as_bytes())
        }

        fn matches(&self, pattern: &[u8]) -> bool {
            let [wanted, rest @ ..] = pattern else {
                return self.is_word;
            };
            let mut fitting = self.children.iter().filter(|child| [child.0, b'.'].contains(wanted));
            // Wrong: if this child fails, another may not.
            fitting.next().is_some_and(|child| child.1.matches(rest))
        }
    }
}

/// Succeeds as soon as the pattern is used up.
pub mod end_flag_ignored {
    #[derive(Default)]
    pub struct WordDictionary {
        children: Vec<(u8, WordDictionary)>,
    }

    impl WordDictionary {
        pub fn new() -> Self {
            Self::default()
        }

        pub fn add_word(&mut self, word: String) {
            let mut node = self;
            for letter in word.bytes() {
                node = super::child_for(&mut node.children, letter);
            }
        }

        pub fn search(&self, word: String) -> bool {
            self.matches(word.as_bytes())
        }

        fn matches(&self, pattern: &[u8]) -> bool {
            let [wanted, rest @ ..] = pattern else {
                return true; // Wrong: this node may be only a prefix.
            };
            let mut fitting = self.children.iter().filter(|child| [child.0, b'.'].contains(wanted));
            fitting.any(|child| child.1.matches(rest))
        }
    }
}

/// Goes on with the pattern when no child matches a dot.
pub mod failed_dot_skipped {
    #[derive(Default)]
    pub struct WordDictionary {
        children: Vec<(u8, WordDictionary)>,
        is_word: bool,
    }

    impl WordDictionary {
        pub fn new() -> Self {
            Self::default()
        }

        pub fn add_word(&mut self, word: String) {
            let mut node = self;
            for letter in word.bytes() {
                node = super::child_for(&mut node.children, letter);
            }
            node.is_word = true;
        }

        pub fn search(&self, word: String) -> bool {
            self.matches(word.as_bytes())
        }

        fn matches(&self, pattern: &[u8]) -> bool {
            let [wanted, rest @ ..] = pattern else {
                return self.is_word;
            };
            let mut fitting = self.children.iter().filter(|child| [child.0, b'.'].contains(wanted));
            // Wrong: the dot has then matched no letter.
            fitting.any(|child| child.1.matches(rest)) || *wanted == b'.' && self.matches(rest)
        }
    }
}

/// Takes a final dot for a sure match.
pub mod last_dot_always_matches {
    #[derive(Default)]
    pub struct WordDictionary {
        children: Vec<(u8, WordDictionary)>,
        is_word: bool,
    }

    impl WordDictionary {
        pub fn new() -> Self {
            Self::default()
        }

        pub fn add_word(&mut self, word: String) {
            let mut node = self;
            for letter in word.bytes() {
                node = super::child_for(&mut node.children, letter);
            }
            node.is_word = true;
        }

        pub fn search(&self, word: String) -> bool {
            self.matches(word.as_bytes())
        }

        fn matches(&self, pattern: &[u8]) -> bool {
            let [wanted, rest @ ..] = pattern else {
                return self.is_word;
            };
            if pattern == b"." {
                return true; // Wrong: some child must end a word.
            }
            let mut fitting = self.children.iter().filter(|child| [child.0, b'.'].contains(wanted));
            fitting.any(|child| child.1.matches(rest))
        }
    }
}

/// The child for a letter, made if need be. Children keep their order, as in a Python `dict`.
fn child_for<T: Default>(children: &mut Vec<(u8, T)>, letter: u8) -> &mut T {
    let at = children.iter().take_while(|child| child.0 != letter).count();
    if at == children.len() {
        children.push((letter, T::default()));
    }
    &mut children[at].1
}
