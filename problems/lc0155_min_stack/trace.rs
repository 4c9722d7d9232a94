//! The values, beside the minimum that is stored with each.

use crate::kata::prelude::*;

pub fn draw(calls: Vec<Call>) -> Trace {
    let mut steps = Steps::new("the stack, top last", &["call", "values", "minimums", "returns"]);
    let mut values: Vec<i32> = Vec::new();
    let mut mins: Vec<i32> = Vec::new();
    for call in &calls[1..] {
        let mut returns = String::new();
        let name = match call.method.as_str() {
            "push" => {
                let val = call.int(0);
                values.push(val);
                mins.push(mins.last().map_or(val, |&below| below.min(val)));
                format!("push({val})")
            }
            "pop" => {
                values.pop();
                mins.pop();
                "pop()".into()
            }
            "top" => {
                returns = values[values.len() - 1].to_string();
                "top()".into()
            }
            _ => {
                returns = mins[mins.len() - 1].to_string();
                "getMin()".into()
            }
        };
        steps.add(&[&name, &brief(&values), &brief(&mins), &returns]);
    }
    let summary = format!("The stack ends with {}.", count(values.len(), "value"));
    Trace { panels: vec![steps.panel()], summary }
}
