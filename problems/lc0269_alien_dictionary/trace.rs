//! The edge that each pair of adjacent words gives, and then the topological sort.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::kata::prelude::*;

type Edges = BTreeSet<(char, char)>;

pub fn draw(words: Vec<String>) -> Trace {
    let mut pairs = Steps::new("adjacent words", &["first", "second", "edge"]);
    let mut edges = Edges::new();
    for pair in words.windows(2) {
        let first: Vec<char> = pair[0].chars().collect();
        let second: Vec<char> = pair[1].chars().collect();
        let shared = first.iter().zip(&second).take_while(|(a, b)| a == b).count();
        let edge = match (first.get(shared), second.get(shared)) {
            (Some(&a), Some(&b)) => {
                edges.insert((a, b));
                format!("{a} → {b}")
            }
            (Some(_), None) => "impossible".into(),
            (None, _) => "none".into(),
        };
        pairs.add(&[&marked(&first, shared), &marked(&second, shared), &edge]);
        if shared == second.len() && shared < first.len() {
            let summary = "A word comes before its own prefix, so the answer is \"\".".into();
            return Trace { panels: vec![pairs.panel()], summary };
        }
    }
    let letters: BTreeSet<char> = words.concat().chars().collect();
    let (sort, order) = draw_sort(&letters, &edges);
    let summary = if order.len() == letters.len() {
        format!("Every letter is taken: {order:?}.")
    } else {
        "A cycle blocks the other letters, so the answer is \"\".".into()
    };
    Trace { panels: vec![pairs.panel(), sort], summary }
}

fn marked(word: &[char], at: usize) -> String {
    if at < word.len() { pointers(word, &[at]) } else { pointers(word, &[]) }
}

/// The steps of Kahn's algorithm, and the letters that it takes.
fn draw_sort(letters: &BTreeSet<char>, edges: &Edges) -> (Panel, String) {
    let mut indegree: BTreeMap<char, usize> = letters.iter().map(|&letter| (letter, 0)).collect();
    for &(_, to) in edges {
        *indegree.entry(to).or_default() += 1;
    }
    let mut queue: VecDeque<char> = letters.iter().copied().filter(|c| indegree[c] == 0).collect();
    let mut steps = Steps::new("topological sort", &["take", "in-degree above 0", "queue"]);
    steps.add(&[&"start", &blocked(&indegree), &brief(queue.make_contiguous())]);
    let mut order = String::new();
    while let Some(letter) = queue.pop_front() {
        order.push(letter);
        for &(_, next) in edges.range((letter, 'a')..=(letter, 'z')) {
            *indegree.entry(next).or_default() -= 1;
            if indegree[&next] == 0 {
                queue.push_back(next);
            }
        }
        steps.add(&[&letter, &blocked(&indegree), &brief(queue.make_contiguous())]);
    }
    (steps.panel(), order)
}

fn blocked(indegree: &BTreeMap<char, usize>) -> String {
    let letters: Vec<&char> = indegree.keys().filter(|letter| indegree[letter] > 0).collect();
    brief(&letters)
}
