use std::collections::HashMap;

use crate::kata::prelude::*;

pub fn draw(strs: Vec<String>) -> Trace {
    let mut steps = Steps::new("hash map of groups", &["word", "sorted key", "group"]);
    let mut groups: HashMap<String, Vec<String>> = HashMap::new();
    for word in &strs {
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        let key = format!("{:?}", String::from_iter(letters));
        let word = format!("{word:?}");
        let group = groups.entry(key.clone()).or_default();
        group.push(word.clone());
        steps.add(&[&word, &key, &brief(group)]);
    }
    let summary = format!("{} in {}.", count(strs.len(), "word"), count(groups.len(), "group"));
    Trace { panels: vec![steps.panel()], summary }
}
