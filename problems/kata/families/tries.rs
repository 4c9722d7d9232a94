//! What the trie problems share: the drawing, and call lists whose words overlap.

use crate::kata::draw::Panel;
use crate::kata::inputs::limit::LOWER;
use crate::kata::rng::Rng;
use crate::kata::shape::calls::{Call, call, call_on};

const MAX_LINES: usize = 16;
const MAX_DEPTH: usize = 12;

/// The trie of `words`, growing to the right. A letter that ends a word has a star.
pub fn draw(words: &[String]) -> Panel {
    let mut words: Vec<&str> = words.iter().map(String::as_str).collect();
    words.sort_unstable();
    words.dedup();
    let mut lines = vec!["root".to_string()];
    draw_children(&words, 0, "    ", &mut lines);
    Panel::lines("trie (* ends a word)", lines)
}

/// `words` are sorted, and share their first `depth` letters.
fn draw_children(words: &[&str], depth: usize, indent: &str, lines: &mut Vec<String>) {
    let longer = &words[usize::from(words.first().is_some_and(|word| word.len() == depth))..];
    let branches: Vec<&[&str]> = longer.chunk_by(|a, b| a[..=depth] == b[..=depth]).collect();
    for (at, branch) in branches.iter().enumerate() {
        let is_last = at + 1 == branches.len();
        if at > 0 {
            lines.push(indent.to_string());
        }
        let is_cropped = depth == MAX_DEPTH || lines.len() > MAX_LINES;
        let line = lines.last_mut().expect("the root's line");
        if is_cropped {
            return line.push_str(" …");
        }
        let fork = [['┬', '─'], ['├', '└']][usize::from(at > 0)][usize::from(is_last)];
        let star = if branch[0].len() == depth + 1 { '*' } else { ' ' };
        line.extend([fork, ' ', char::from(branch[0].as_bytes()[depth]), star]);
        let indent = format!("{indent}{}   ", if is_last { ' ' } else { '│' });
        draw_children(branch, depth + 1, &indent, lines);
    }
}

/// One of the `known` words, as it is or cut short, lengthened or changed in one letter.
pub fn near(rng: &mut Rng, known: &[String], alphabet: &str, max_len: usize) -> String {
    let mut word = rng.pick(known);
    let at = rng.below(word.len());
    let letter = rng.text(1, alphabet);
    match rng.below(5) {
        0 => word.truncate(at + 1),
        1 if word.len() < max_len => word.push_str(&letter),
        2 => word.replace_range(at..=at, &letter),
        _ => {}
    }
    word
}

/// A constructor and `len` calls of `methods`, each on a word near an earlier one.
pub fn overlapping_calls(
    rng: &mut Rng,
    methods: &[&str],
    len: usize,
    alphabet: &str,
    max_len: usize,
) -> Vec<Call> {
    let mut known = vec![rng.text(max_len, alphabet)];
    let mut calls = vec![call("new", &[])];
    for _ in 0..len {
        let method = rng.pick(methods);
        let word = near(rng, &known, alphabet, max_len);
        calls.push(call_on(method, &word));
        known.push(word);
    }
    calls
}

/// Stores `len` words that share little, so the trie has more nodes than 16 bits can number, and
/// then searches for words near them.
pub fn many_nodes(rng: &mut Rng, store: &str, len: usize, letters: usize) -> Vec<Call> {
    let words: Vec<String> = (0..len).map(|_| rng.text(letters, LOWER)).collect();
    let mut calls = vec![call("new", &[])];
    calls.extend(words.iter().map(|word| call_on(store, word)));
    calls.extend((0..len / 2).map(|_| call_on("search", &near(rng, &words, LOWER, letters))));
    calls
}
