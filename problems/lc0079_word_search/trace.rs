//! The path that spells the word, or the first of those that get furthest.

use crate::kata::prelude::*;

pub fn draw(board: Vec<Vec<char>>, word: String) -> Trace {
    let (rows, cols) = (board.len(), board[0].len());
    let mut search = Search {
        steps: Steps::new("DFS", &["spelled", "at", "then"]),
        board: &board,
        word: &word,
        path: Vec::new(),
        best: Vec::new(),
    };
    let is_found = grid::cells(rows, cols).into_iter().any(|cell| search.enter(cell));
    let summary = match is_found {
        true => format!("The marked path spells {word:?}."),
        false => format!("No path gets further than {:?}.", &word[..search.best.len()]),
    };
    Trace { panels: vec![Panel::new("board", &board, &search.best), search.steps.panel()], summary }
}

struct Search<'a> {
    board: &'a [Vec<char>],
    word: &'a str,
    path: Vec<Cell>,
    best: Vec<Cell>,
    steps: Steps,
}

impl Search<'_> {
    fn fits(&self, (r, c): Cell) -> bool {
        self.word[self.path.len()..].starts_with(self.board[r][c]) && !self.path.contains(&(r, c))
    }

    fn enter(&mut self, cell: Cell) -> bool {
        if !self.fits(cell) {
            return false;
        }
        self.path.push(cell);
        if self.path.len() > self.best.len() {
            self.best.clone_from(&self.path);
        }
        let is_whole = self.path.len() == self.word.len();
        let mut next = graphs::beside(self.board, cell);
        next.retain(|&next| self.fits(next));
        let then = if is_whole {
            "found"
        } else if next.is_empty() {
            "backtrack"
        } else {
            "recurse"
        };
        self.steps.add(&[
            &&self.word[..self.path.len()],
            &format!("({},{})", cell.0, cell.1),
            &then,
        ]);
        let is_found = is_whole || next.into_iter().any(|next| self.enter(next));
        self.path.pop();
        is_found
    }
}
