//! Wrong versions of LC 212. The note gives the reason for each.

use std::collections::HashMap;

use crate::kata::prelude::*;

#[derive(Default)]
struct Trie {
    children: HashMap<char, Trie>,
    word: Option<String>,
}

/// Runs the search of problem 79 for each word.
pub fn one_search_for_each_word(mut board: Vec<Vec<char>>, mut words: Vec<String>) -> Vec<String> {
    fn spells(board: &mut [Vec<char>], (r, c): Cell, rest: &[u8]) -> bool {
        step();
        if board[r][c] != char::from(rest[0]) {
            return false;
        }
        board[r][c] = '#';
        let mut around = graphs::beside(board, (r, c)).into_iter();
        let found = rest.len() == 1 || around.any(|cell| spells(board, cell, &rest[1..]));
        board[r][c] = char::from(rest[0]);
        found
    }
    let cells = grid::cells(board.len(), board[0].len());
    // Wrong: a prefix is walked again for every word that has it.
    words.retain(|word| cells.iter().any(|&cell| spells(&mut board, cell, word.as_bytes())));
    words
}

/// Returns on finding a word, as a search for one word does.
pub fn stops_at_a_word(board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
    fn visit(board: &mut [Vec<char>], (r, c): Cell, parent: &mut Trie, found: &mut Vec<String>) {
        step();
        let letter = board[r][c];
        let Some(node) = parent.children.get_mut(&letter) else { return };
        if let Some(word) = node.word.take() {
            found.push(word);
            return; // Wrong: a longer word may go on from here.
        }
        board[r][c] = '#';
        for cell in graphs::beside(board, (r, c)) {
            visit(board, cell, node, found);
        }
        board[r][c] = letter;
    }
    from_every_cell(board, words, visit)
}

/// Leaves a word in the trie after finding it.
pub fn reported_for_each_path(board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
    fn visit(board: &mut [Vec<char>], (r, c): Cell, parent: &mut Trie, found: &mut Vec<String>) {
        step();
        let letter = board[r][c];
        let Some(node) = parent.children.get_mut(&letter) else { return };
        found.extend(node.word.clone()); // Wrong: the next path finds it again.
        board[r][c] = '#';
        for cell in graphs::beside(board, (r, c)) {
            visit(board, cell, node, found);
        }
        board[r][c] = letter;
    }
    from_every_cell(board, words, visit)
}

/// Removes the node of a word that has been found.
pub fn pruned_with_children(board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
    fn visit(board: &mut [Vec<char>], (r, c): Cell, parent: &mut Trie, found: &mut Vec<String>) {
        step();
        let letter = board[r][c];
        let Some(node) = parent.children.get_mut(&letter) else { return };
        let is_word = node.word.is_some();
        found.extend(node.word.take());
        board[r][c] = '#';
        for cell in graphs::beside(board, (r, c)) {
            visit(board, cell, node, found);
        }
        board[r][c] = letter;
        if is_word {
            parent.children.remove(&letter); // Wrong: unfound words may lie below it.
        }
    }
    from_every_cell(board, words, visit)
}

type Visit = fn(&mut [Vec<char>], Cell, &mut Trie, &mut Vec<String>);

fn from_every_cell(mut board: Vec<Vec<char>>, words: Vec<String>, visit: Visit) -> Vec<String> {
    let mut root = Trie::default();
    for word in words {
        let end = word.chars().fold(&mut root, |node, c| node.children.entry(c).or_default());
        end.word = Some(word);
    }
    let mut found = Vec::new();
    for cell in grid::cells(board.len(), board[0].len()) {
        visit(&mut board, cell, &mut root, &mut found);
    }
    found
}
