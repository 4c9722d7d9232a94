//! Wrong versions of LC 297. The note gives the reason for each.

use std::cell::RefCell;
use std::rc::Rc;

use crate::kata::prelude::*;

/// Preorder, with `null` for each missing child.
fn write(node: &Tree, null: &str, tokens: &mut Vec<String>) {
    let Some(node) = node else { return tokens.push(null.into()) };
    let node = node.borrow();
    tokens.push(node.val.to_string());
    write(&node.left, null, tokens);
    write(&node.right, null, tokens);
}

fn tokens(root: &Tree, null: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    write(root, null, &mut tokens);
    tokens
}

fn read<'a>(tokens: &mut impl Iterator<Item = &'a str>, null: &str) -> Tree {
    let token = Some(tokens.next().expect("another token")).filter(|&token| token != null)?;
    join(token.parse().expect("a number"), read(tokens, null), read(tokens, null))
}

fn join(val: i32, left: Tree, right: Tree) -> Tree {
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

/// Writes the values alone, and rebuilds as if they came from a search tree.
pub mod no_null_marks {
    use super::*;

    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn serialize(&self, root: Tree) -> String {
            tokens(&root, "").join(" ") // Wrong: the shape is not written.
        }

        pub fn deserialize(&self, data: String) -> Tree {
            let values: Vec<i32> = data.split_whitespace().flat_map(str::parse).collect();
            build(&values)
        }
    }

    fn build(values: &[i32]) -> Tree {
        let (&val, rest) = values.split_first()?;
        let smaller = rest.iter().inspect(|_| step()).take_while(|&&next| next < val).count();
        join(val, build(&rest[..smaller]), build(&rest[smaller..]))
    }
}

/// Takes one character for one node.
pub mod no_separator {
    use super::*;

    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn serialize(&self, root: Tree) -> String {
            tokens(&root, "#").concat() // Wrong: 10 reads as 1 and 0.
        }

        pub fn deserialize(&self, data: String) -> Tree {
            read(&mut data.split_inclusive(|_| true), "#")
        }
    }
}

/// Keeps every token a number.
pub mod minus_one_marks_null {
    use super::*;

    const NULL: &str = "-1"; // Wrong: a node may hold -1.

    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn serialize(&self, root: Tree) -> String {
            tokens(&root, NULL).join(",")
        }

        pub fn deserialize(&self, data: String) -> Tree {
            read(&mut data.split(','), NULL)
        }
    }
}

/// Lays the tree out like a heap, with the children of `i` at `2i + 1` and `2i + 2`.
pub mod pads_every_level {
    use super::*;

    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn serialize(&self, root: Tree) -> String {
            let (mut level, mut text) = (vec![root], String::new());
            while level.iter().any(Option::is_some) {
                let mut below = Vec::new();
                for node in &level {
                    step();
                    let Some(node) = node else {
                        text.push_str("#,");
                        below.extend([None, None]); // Wrong: a gap doubles on every level.
                        continue;
                    };
                    let node = node.borrow();
                    text.push_str(&format!("{},", node.val));
                    below.extend([node.left.clone(), node.right.clone()]);
                }
                level = below;
            }
            text
        }

        pub fn deserialize(&self, data: String) -> Tree {
            build(&data.split(',').collect::<Vec<_>>(), 0)
        }
    }

    fn build(tokens: &[&str], at: usize) -> Tree {
        join(tokens.get(at)?.parse().ok()?, build(tokens, 2 * at + 1), build(tokens, 2 * at + 2))
    }
}
