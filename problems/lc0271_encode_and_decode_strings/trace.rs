use crate::kata::prelude::*;

pub fn draw(strs: Vec<String>) -> Trace {
    let mut steps = Steps::new("decoding", &["i", "header", "string"]);
    let mut at = 0;
    for text in &strs {
        let length = text.chars().count();
        let header = format!("{length}#");
        steps.add(&[&at, &header, &quoted(text)]);
        at += header.len() + length;
    }
    let encoded: String =
        strs.iter().map(|text| format!("{}#{text}", text.chars().count())).collect();
    let summary = format!("{} holds {}.", quoted(&encoded), count(strs.len(), "string"));
    Trace { panels: vec![steps.panel()], summary }
}

fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("{start:?}{}", if start.len() < text.len() { "…" } else { "" })
}
