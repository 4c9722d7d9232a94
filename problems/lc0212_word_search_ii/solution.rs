use super::Solution;

use std::collections::HashMap;

#[derive(Default)]
struct Trie {
    children: HashMap<char, Trie>,
    word: Option<String>,
}

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let mut root = Trie::default();
        for word in words {
            let mut node = &mut root;
            for letter in word.chars() {
                node = node.children.entry(letter).or_default();
            }
            node.word = Some(word);
        }
        let mut found = Vec::new();
        for r in 0..board.len() {
            for c in 0..board[0].len() {
                dfs(&mut board, r, c, &mut root, &mut found);
            }
        }
        found
    }
}

fn dfs(board: &mut [Vec<char>], r: usize, c: usize, parent: &mut Trie, found: &mut Vec<String>) {
    let Some(&letter) = board.get(r).and_then(|row| row.get(c)) else { return };
    let Some(node) = parent.children.get_mut(&letter) else { return };
    found.extend(node.word.take());
    board[r][c] = '#';
    for (nr, nc) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
        dfs(board, nr, nc, node, found);
    }
    board[r][c] = letter;
    // Every word through this node has been found, so no path need come here again.
    if node.children.is_empty() {
        parent.children.remove(&letter);
    }
}
