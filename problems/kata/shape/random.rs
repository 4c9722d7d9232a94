//! A linked list with random pointers. Its value has a pair for each node: its value, and the index
//! that its `random` points to, or null.

use std::ops::Range;

use super::glue::random::{self, RandomList};
use super::{Declared, Glue, GlueKind, Shape, Type, misfit};
use crate::kata::draw::ROOM;
use crate::kata::text::shorten;
use crate::kata::value::{Data, Value, typed};

/// The same list without its nodes.
pub type Pairs = Vec<Vec<Option<i32>>>;

struct WithRandomPointers;

impl Declared for RandomList {
    const TYPE: Type = &WithRandomPointers;
}

impl Data for RandomList {
    fn to_value(&self) -> Value {
        random::flatten(self).to_value()
    }

    fn from_value(value: &Value) -> Option<Self> {
        Data::from_value(value).map(random::build)
    }
}

impl Shape for WithRandomPointers {
    fn rust(&self) -> String {
        "Option<Rc<RefCell<Node>>>".into()
    }

    fn python(&self) -> String {
        "Optional['Node']".into()
    }

    fn in_words(&self) -> &'static str {
        "a list of pairs, [value, random index or null]"
    }

    fn fit(&self, value: Value) -> Result<Value, String> {
        let Some(pairs) = Pairs::from_value(&value) else { return Err(misfit(&value, self)) };
        for (at, pair) in pairs.iter().enumerate() {
            match pair[..] {
                [Some(_), Some(target)] if !(0..pairs.len() as i32).contains(&target) => {
                    let last = pairs.len() - 1;
                    return Err(format!(
                        "[{at}] points to {target}, but the nodes are 0 to {last}"
                    ));
                }
                [Some(_), _] => {}
                _ => return Err(format!("[{at}] must be a pair, [value, random index or null]")),
            }
        }
        Ok(value)
    }

    fn glue(&self) -> Option<&'static Glue> {
        Some(&Glue {
            kind: GlueKind::Random,
            node: "Node",
            our_node: "RandomNode",
            definition: include_str!("glue/random_node.rs"),
            source: include_str!("glue/random.rs"),
            build: "build",
            read_back: "flatten",
            fields: "val, next, random",
        })
    }

    /// Nodes, then their random pointers alone.
    fn axes(&self, value: &Value) -> Vec<usize> {
        vec![value.items().len(); 2]
    }

    fn cut(&self, value: &Value, axis: usize, parts: Range<usize>) -> Value {
        let mut pairs: Pairs = typed(value);
        if axis == 1 {
            for pair in &mut pairs[parts] {
                pair[1] = None;
            }
            return pairs.to_value();
        }
        pairs.drain(parts.clone());
        for pair in &mut pairs {
            pair[1] = match pair[1] {
                Some(target) if parts.contains(&(target as usize)) => None,
                Some(target) if target as usize >= parts.end => Some(target - parts.len() as i32),
                kept => kept,
            };
        }
        pairs.to_value()
    }

    fn draw(&self, value: &Value) -> Vec<String> {
        let Some(pairs) = Pairs::from_value(value) else { return Vec::new() };
        let mut nodes = Vec::new();
        for pair in pairs.iter().take(ROOM) {
            nodes.push(match pair[..] {
                [Some(val), Some(target)] => format!("{val} (random: #{target})"),
                [Some(val), None] => val.to_string(),
                _ => return Vec::new(),
            });
        }
        vec![if nodes.is_empty() { "∅".into() } else { shorten(&nodes.join(" → "), ROOM) }]
    }
}
