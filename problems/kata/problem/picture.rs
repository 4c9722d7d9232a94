//! A failing case on a few lines, however large it is.

use super::definition::{Case, Problem};
use super::signature::Kind;
use crate::kata::draw::{ROOM, side_by_side};
use crate::kata::shape::{Type, glue_within};
use crate::kata::text::{harmless, shorten, width, wrap};
use crate::kata::value::Value;

const LONGEST_INPUT: usize = 160;

/// A drawing, the input, the right answer and, if there is one, the answer given.
pub fn of_case(problem: &Problem, case: &Case, got: Option<&Value>) -> String {
    let signature = &problem.signature;
    let mut lines: Vec<String> = drawing(problem, case, got)
        .iter()
        .map(|line| format!("  {line}").trim_end().into())
        .collect();
    let mut label = |label: &str, text: &str| {
        lines.push(format!("  {label:<10}{}", shorten(&harmless(text), ROOM)));
    };
    let input = signature.write(&case.args);
    if width(&input) <= ROOM {
        label("input", &input);
    } else {
        for (index, (name, arg)) in signature.named(&case.args).iter().enumerate() {
            let text = if width(&arg.to_string()) + name.len() + 3 <= ROOM {
                arg.to_string()
            } else {
                summary(arg, &arg.to_string())
            };
            label(if index == 0 { "input" } else { "" }, &format!("{name} = {text}"));
        }
    }
    // A class's answers are in its drawing.
    if signature.kind != Kind::Class || got.is_some_and(|got| got.as_list().is_none()) {
        let (expected, given) = (case.expected.to_string(), got.map(Value::to_string));
        label("expected", &expected);
        given.iter().for_each(|given| label("got", given));
        let objection = got.and_then(|got| {
            problem.objection(case, got).or_else(|| hidden_difference(&case.expected, got))
        });
        for (index, line) in objection.iter().flat_map(|why| wrap(why, ROOM)).enumerate() {
            label(if index == 0 { "why" } else { "" }, &line);
        }
    }
    lines.join("\n")
}

/// Where two long lists part, when that is beyond what their lines show.
fn hidden_difference(expected: &Value, got: &Value) -> Option<String> {
    let (right, given) = (expected.as_list()?, got.as_list()?);
    if width(&expected.to_string()) <= ROOM || expected.is_matched_by(got) {
        return None;
    }
    let at =
        right.iter().zip(given).take_while(|(right, given)| right.is_matched_by(given)).count();
    let item = |items: &[Value]| {
        items.get(at).map_or("nothing".into(), |item| shorten(&item.to_string(), 20))
    };
    Some(format!("at index {at}, expected {} and got {}", item(right), item(given)))
}

/// Ends in a blank line, unless there is nothing to draw.
fn drawing(problem: &Problem, case: &Case, got: Option<&Value>) -> Vec<String> {
    let signature = &problem.signature;
    if let Some(calls) = signature.calls {
        let lines = calls.compared(&case.args[0], &case.expected, got);
        return lines.iter().map(|line| harmless(line)).chain([String::new()]).collect();
    }
    // Beside other arguments, a list of lists of numbers is more often edges than a grid.
    let is_worth_drawing = |kind: Type| {
        case.args.len() == 1 || glue_within(kind).is_some() || kind.rust() == "Vec<Vec<char>>"
    };
    let mut parts: Vec<(String, Vec<String>)> = Vec::new();
    for ((name, &kind), arg) in signature.names().into_iter().zip(&signature.types).zip(&case.args)
    {
        parts.extend(is_worth_drawing(kind).then(|| (name, kind.draw(arg))));
    }
    if signature.kind.changes_its_argument() || glue_within(signature.output).is_some() {
        parts.push(("expected".into(), signature.output.draw(&case.expected)));
        parts.extend(got.map(|got| ("got".into(), signature.output.draw(got))));
    }
    parts.retain(|(_, lines)| !lines.is_empty());
    let mut lines = match parts.as_slice() {
        [] => return Vec::new(),
        [(_, only)] => only.clone(),
        _ if parts.iter().all(|(_, lines)| lines.len() == 1) => {
            parts.iter().map(|(name, lines)| format!("{name:<10}{}", lines[0])).collect()
        }
        _ => {
            let titled = parts.into_iter().map(|(name, lines)| [vec![name], lines].concat());
            return side_by_side(titled.collect(), ROOM + 10);
        }
    };
    lines.push(String::new());
    lines
}

/// An input whole if it is short, and otherwise a description of each argument.
pub fn described_input(problem: &Problem, args: &[Value]) -> String {
    let whole = problem.signature.write(args);
    if width(&whole) <= LONGEST_INPUT {
        return whole;
    }
    let mut parts = Vec::new();
    for (name, arg) in problem.signature.named(args) {
        parts.push(format!("{name} = {}", described(&arg)));
    }
    parts.join(", ")
}

/// A value whole if it is short, and otherwise its size and how it starts and ends.
pub fn described(value: &Value) -> String {
    let whole = value.to_string();
    if width(&whole) <= ROOM {
        return whole;
    }
    let ends = match value {
        Value::Text(text) => {
            let letters: Vec<char> = text.chars().collect();
            let [start, end] =
                [&letters[..6], &letters[letters.len() - 4..]].map(String::from_iter);
            Value::Text(format!("{start}…{end}")).to_string()
        }
        Value::List(items) if items.len() > 4 => {
            let item = |at: usize| shorten(&items[at].to_string(), 20);
            format!("[{},{},{},…,{}]", item(0), item(1), item(2), item(items.len() - 1))
        }
        _ => shorten(&whole, ROOM),
    };
    summary(value, &ends)
}

fn summary(value: &Value, contents: &str) -> String {
    let mut scalars = Vec::new();
    value.each_scalar(&mut |scalar| {
        if scalars.len() < 2 && !scalars.contains(scalar) {
            scalars.push(scalar.clone());
        }
    });
    let shape = match (value, value.as_rows()) {
        (_, Some(rows)) if rows.iter().any(|row| row.len() != rows[0].len()) => {
            format!("{} rows", rows.len())
        }
        (_, Some(rows)) => format!("{}×{}", rows.len(), rows[0].len()),
        (Value::List(items), _) => format!("{} values", items.len()),
        (Value::Text(text), _) => return format!("{} letters: {contents}", text.chars().count()),
        _ => return contents.into(),
    };
    match scalars.as_slice() {
        [only] => format!("{shape}, all {}", shorten(&only.to_string(), 24)),
        _ => format!("{shape}: {contents}"),
    }
}
