use super::closer_of;
use crate::kata::prelude::*;

pub fn draw(s: String) -> Trace {
    let brackets: Vec<char> = s.chars().collect();
    let mut steps = Steps::new("the stack, top on the right", &["i", "reads", "does", "awaits"]);
    let mut awaited: Vec<char> = Vec::new();
    for (i, &bracket) in brackets.iter().enumerate() {
        let action = if let Some(closer) = closer_of(bracket) {
            awaited.push(closer);
            "push"
        } else if awaited.pop_if(|top| *top == bracket).is_some() {
            "pop"
        } else {
            "fail"
        };
        let hidden = awaited.len().saturating_sub(20);
        let top = String::from_iter(&awaited[hidden..]);
        steps.add(&[&i, &bracket, &action, &if hidden > 0 { format!("…{top}") } else { top }]);
        if action == "fail" {
            let due =
                awaited.last().map_or("nothing is open".into(), |due| format!("{due} is due"));
            let summary = format!("{bracket} comes at index {i}, but {due}: invalid.");
            return Trace { panels: vec![steps.panel()], summary };
        }
    }
    let summary = match awaited.len() {
        0 => "Nothing is left open: valid.".into(),
        open => format!("{} never closed: invalid.", count(open, "bracket")),
    };
    Trace { panels: vec![steps.panel()], summary }
}
