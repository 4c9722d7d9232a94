use std::collections::{BTreeMap, HashMap};

use crate::kata::prelude::*;

pub fn draw(strs: Vec<String>) -> Trace {
    let mut steps = Steps::new("each word finds its group", &["word", "letter counts", "group"]);
    let mut groups: HashMap<String, Vec<String>> = HashMap::new();
    for word in &strs {
        let mut counts = BTreeMap::new();
        for letter in word.chars() {
            *counts.entry(letter).or_insert(0) += 1;
        }
        let parts: Vec<String> = counts.iter().map(|(letter, n)| format!("{letter}{n}")).collect();
        let (key, word) = (parts.join(" "), format!("{word:?}"));
        let group = groups.entry(key.clone()).or_default();
        group.push(word.clone());
        steps.add(&[&word, &key, &brief(group)]);
    }
    let summary = format!("{} in {}.", count(strs.len(), "word"), count(groups.len(), "group"));
    Trace { panels: vec![steps.panel()], summary }
}
