//! One plain sentence for each error that someone who thinks in Python often gets from Rust, and
//! the section of `notes/rust.md` that says more.

use crate::kata::problem::Signature;
use crate::kata::shape::GlueKind;

const MOVED: [&str; 2] = ["error[E0382]", "error[E0505]"];
const MOVED_OUT: [&str; 2] = ["error[E0507]", "error[E0509]"];
const STILL_BORROWED: [&str; 4] = ["error[E0499]", "error[E0502]", "error[E0506]", "error[E0503]"];
const TOO_SHORT_LIVED: [&str; 3] = ["error[E0597]", "error[E0716]", "error[E0515]"];

struct Hint {
    sentence: String,
    section: &'static str,
}

fn hint(sentence: &str, section: &'static str) -> Option<Hint> {
    Some(Hint { sentence: sentence.into(), section })
}

/// `message` is the compiler's errors, or a panic.
pub fn of(message: &str, signature: &Signature) -> Option<String> {
    // Later errors often follow from the first.
    let first = message.split("\n\nerror").next()?;
    let about_nodes = match signature.glues().first().map(|glue| glue.kind) {
        Some(GlueKind::Chain) if has(first, &["ListNode", ".next"]) => about_boxes(first),
        Some(GlueKind::Chain) | None => None,
        Some(_) => about_shared_nodes(first),
    };
    let Hint { sentence, section } = about_nodes.or_else(|| about_anything(first))?;
    Some(format!("{sentence} See: kata show rust {section}"))
}

fn has(error: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| error.contains(sign))
}

fn about_boxes(error: &str) -> Option<Hint> {
    if let Some(cursor) = cursor_of_a_loop(error) {
        let sentence = format!(
            "The loop takes the node out of `{cursor}`, so each turn must set `{cursor}` to the \
             next node, as in `{cursor} = next`."
        );
        return hint(&sentence, "lists");
    }
    let sentence = if has(error, &MOVED) {
        "A node has one owner, so it cannot be used after it is moved: read it through `&`, or \
         take what you need from it first."
    } else if has(error, &MOVED_OUT) {
        "A link cannot be moved out of a borrowed node: use `.take()` to own it, or `.as_ref()` \
         or `.as_mut()` to walk on."
    } else if has(error, &STILL_BORROWED) {
        "A list cannot have a second pointer into it while one can change it: count the nodes \
         first, and then walk with one `&mut`."
    } else if error.contains("no field") && error.contains("Option<") {
        "A link is an `Option`, so open it with `if let Some(node)` before you use its fields."
    } else {
        return None;
    };
    hint(sentence, "lists")
}

/// The variable in `while let Some(node) = cursor`, where that line is what moves it twice.
fn cursor_of_a_loop(error: &str) -> Option<&str> {
    let (before, _) = error.split_once("value moved here, in previous iteration of loop")?;
    let marked_line = before.lines().rev().nth(1).filter(|line| line.contains("while let"))?;
    let cursor = marked_line.rsplit_once('=')?.1.trim_matches([' ', '{']);
    cursor.chars().all(|letter| letter.is_alphanumeric() || letter == '_').then_some(cursor)
}

fn about_shared_nodes(error: &str) -> Option<Hint> {
    let is_about_a_node = has(error, &["Rc<", "Ref<", "RefMut<", "borrow()", "borrow_mut()"]);
    let sentence = if error.starts_with("panic") && error.contains("borrowed") {
        "A node was changed while it was still borrowed: compute the value first, and call \
         `borrow_mut()` in a statement of its own."
    } else if !is_about_a_node {
        return None;
    } else if has(error, &MOVED_OUT) {
        "A child cannot be moved out of its parent, so clone the child's `Rc`, which is cheap."
    } else if has(error, &MOVED) {
        "Passing a node moves it, so pass a clone of its `Rc`, which is cheap, or a reference."
    } else if has(error, &STILL_BORROWED) || has(error, &TOO_SHORT_LIVED) {
        "A reference from `borrow()` lasts only as long as that borrow: clone the child's `Rc` \
         into a variable of its own, and go on from that."
    } else if error.contains("no field") && error.contains("type `Option<") {
        "A child is an `Option`, so open it with `if let Some(node)`, and then use `node.borrow()`."
    } else if has(error, &["no field", "error[E0594]", "error[E0596]"]) {
        "A node's fields are in a `RefCell`: read them with `node.borrow().val`, and write them \
         through `node.borrow_mut()`."
    } else {
        return None;
    };
    hint(sentence, "trees")
}

fn about_anything(error: &str) -> Option<Hint> {
    if has(error, &["`str` cannot be indexed", "`String` cannot be indexed"]) {
        hint(
            "A Rust string cannot be indexed by position. Take `let s = s.as_bytes();` and compare \
             with b'a', or collect `s.chars()` into a `Vec<char>`.",
            "strings",
        )
    } else if has(error, &["cannot be indexed by `i32`", "but the index is 18446744073709"]) {
        hint(
            "An index is a `usize`: convert it with `as usize`, and never let it go below 0.",
            "indices",
        )
    } else if error.contains("error[E0434]") {
        hint("A nested `fn` cannot see the variables around it, so pass them to it.", "ownership")
    } else if has(error, &MOVED) {
        hint("Passing or looping over a value moves it, so lend it with `&`.", "ownership")
    } else {
        None
    }
}
