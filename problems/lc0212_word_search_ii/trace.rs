//! The trie, and each step that the board and the trie take together.

use std::collections::BTreeSet;

use crate::kata::prelude::*;

struct Search {
    board: Vec<Vec<char>>,
    /// Stands for the pruned trie, whose nodes are the prefixes of these words.
    unfound: BTreeSet<String>,
    path: Vec<Cell>,
    used: BTreeSet<Cell>,
    steps: Steps,
}

pub fn draw(board: Vec<Vec<char>>, words: Vec<String>) -> Trace {
    let cells = grid::cells(board.len(), board[0].len());
    let mut search = Search {
        board,
        unfound: words.iter().cloned().collect(),
        path: Vec::new(),
        used: BTreeSet::new(),
        steps: Steps::new("search", &["at", "prefix", "word?"]),
    };
    cells.into_iter().for_each(|cell| search.visit(cell, ""));
    let board = Panel::new("board", &search.board, &Vec::from_iter(search.used));
    let found = words.len() - search.unfound.len();
    Trace {
        panels: vec![board, tries::draw(&words), search.steps.panel()],
        summary: format!("The marked cells spell {found} of {}.", count(words.len(), "word")),
    }
}

impl Search {
    fn visit(&mut self, (r, c): Cell, before: &str) {
        let prefix = format!("{before}{}", self.board[r][c]);
        let next = self.unfound.range(prefix.clone()..).next();
        if self.path.contains(&(r, c)) || !next.is_some_and(|word| word.starts_with(&prefix)) {
            return;
        }
        self.path.push((r, c));
        let is_word = self.unfound.remove(&prefix);
        if is_word {
            self.used.extend(&self.path);
        }
        self.steps.add(&[&format!("({r},{c})"), &prefix, &if is_word { "found" } else { "" }]);
        for cell in graphs::beside(&self.board, (r, c)) {
            self.visit(cell, &prefix);
        }
        self.path.pop();
    }
}
