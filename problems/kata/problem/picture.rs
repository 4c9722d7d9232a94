//! A failing case on a few lines, however large it is.

use super::definition::{Case, Problem};
use super::signature::Kind;
use crate::kata::draw::{ROOM, side_by_side};
use crate::kata::shape::glue_within;
use crate::kata::text::{harmless, shorten, width, wrap};
use crate::kata::value::Value;

const LONGEST_INPUT: usize = 160;

/// The room for a label, such as `expected`.
const LABEL_COLUMNS: usize = 10;

/// One argument or one answer, drawn.
struct Part {
    name: String,
    lines: Vec<String>,
}

/// A drawing, the input, the right answer and, if there is one, the answer given.
pub fn of_case(problem: &Problem, case: &Case, got: Option<&Value>) -> String {
    let mut lines = drawing(problem, case, got);
    lines.extend(labelled("input", &input_lines(problem, &case.args)));
    let answers_are_drawn =
        problem.signature.kind == Kind::Class && got.is_none_or(|got| got.as_list().is_some());
    if !answers_are_drawn {
        lines.extend(labelled("expected", &[case.expected.to_string()]));
        if let Some(got) = got {
            lines.extend(labelled("got", &[got.to_string()]));
            let objection = problem.objection(case, got);
            if let Some(why) = objection.or_else(|| hidden_difference(&case.expected, got)) {
                lines.extend(labelled("why", &wrap(&why, ROOM)));
            }
        }
    }
    let indented: Vec<String> =
        lines.iter().map(|line| format!("  {line}").trim_end().into()).collect();
    indented.join("\n")
}

/// The label stands before the first line alone.
fn labelled(mut label: &str, lines: &[String]) -> Vec<String> {
    let mut labelled = Vec::new();
    for line in lines {
        labelled.push(format!("{label:<LABEL_COLUMNS$}{}", shorten(&harmless(line), ROOM)));
        label = "";
    }
    labelled
}

/// The input on one line if it fits, and otherwise a line for each argument.
fn input_lines(problem: &Problem, args: &[Value]) -> Vec<String> {
    let whole = problem.signature.write(args);
    if width(&whole) <= ROOM {
        return vec![whole];
    }
    let mut lines = Vec::new();
    for (name, arg) in problem.signature.named(args) {
        let text = arg.to_string();
        let line = format!("{name} = {text}");
        if width(&line) <= ROOM {
            lines.push(line);
        } else {
            lines.push(format!("{name} = {}", summary(&arg, &text)));
        }
    }
    lines
}

/// Where two long lists part, when that is beyond what their lines show.
fn hidden_difference(expected: &Value, got: &Value) -> Option<String> {
    let right = expected.as_list()?;
    let given = got.as_list()?;
    if width(&expected.to_string()) <= ROOM || expected.is_matched_by(got) {
        return None;
    }
    let at =
        right.iter().zip(given).take_while(|(right, given)| right.is_matched_by(given)).count();
    Some(format!("at index {at}, expected {} and got {}", item(right, at), item(given, at)))
}

fn item(items: &[Value], at: usize) -> String {
    items.get(at).map_or("nothing".into(), |item| shorten(&item.to_string(), 20))
}

/// Ends in a blank line, unless there is nothing to draw.
fn drawing(problem: &Problem, case: &Case, got: Option<&Value>) -> Vec<String> {
    if let Some(calls) = problem.signature.calls {
        let lines = calls.compared(&case.args[0], &case.expected, got);
        return lines.iter().map(|line| harmless(line)).chain([String::new()]).collect();
    }
    let parts = drawn_parts(problem, case, got);
    let mut lines = match parts.as_slice() {
        [] => return Vec::new(),
        [only] => only.lines.clone(),
        _ if parts.iter().all(|part| part.lines.len() == 1) => parts
            .iter()
            .map(|part| format!("{:<LABEL_COLUMNS$}{}", part.name, part.lines[0]))
            .collect(),
        _ => {
            let titled = parts.into_iter().map(|part| [vec![part.name], part.lines].concat());
            return side_by_side(titled.collect(), ROOM + LABEL_COLUMNS);
        }
    };
    lines.push(String::new());
    lines
}

fn drawn_parts(problem: &Problem, case: &Case, got: Option<&Value>) -> Vec<Part> {
    let signature = &problem.signature;
    let mut parts = Vec::new();
    for (at, name) in signature.names().into_iter().enumerate() {
        let kind = signature.types[at];
        // Beside other arguments, a list of lists of numbers is more often edges than a grid.
        if case.args.len() == 1 || glue_within(kind).is_some() || kind.rust() == "Vec<Vec<char>>" {
            parts.push(Part { name, lines: kind.draw(&case.args[at]) });
        }
    }
    if signature.kind.changes_its_argument() || glue_within(signature.output).is_some() {
        parts.push(Part { name: "expected".into(), lines: signature.output.draw(&case.expected) });
        if let Some(got) = got {
            parts.push(Part { name: "got".into(), lines: signature.output.draw(got) });
        }
    }
    parts.retain(|part| !part.lines.is_empty());
    parts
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
            let [first, second, third, last] = [0, 1, 2, items.len() - 1].map(|at| item(items, at));
            format!("[{first},{second},{third},…,{last}]")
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
