//! A linked list whose last node may point back. Its value is `[values, pos]`.

use std::ops::Range;

use super::glue::looped::{self, Link};
use super::{Declared, Glue, GlueKind, Shape, Type, without};
use crate::kata::draw;
use crate::kata::text::width;
use crate::kata::value::{Data, Reading, Value};

const DRAWN_WHOLE: usize = 8;

struct Looped;

impl Declared for Link {
    const TYPE: Type = &Looped;
}

impl Data for Link {
    fn to_value(&self) -> Value {
        looped::flatten(self).to_value()
    }

    fn to_answer(&self, reading: Reading) -> Value {
        match reading {
            Reading::Relinked => looped::flatten_relinked(self).to_value(),
            _ => self.to_value(),
        }
    }

    /// A plain list is one that does not loop.
    fn from_value(value: &Value) -> Option<Self> {
        match Data::from_value(value) {
            Some(values_and_pos) => Some(looped::build(values_and_pos)),
            None => Some(looped::build((Data::from_value(value)?, -1))),
        }
    }
}

impl Shape for Looped {
    fn rust(&self) -> String {
        "Option<Rc<RefCell<ListNode>>>".into()
    }

    fn python(&self) -> String {
        "Optional[ListNode]".into()
    }

    fn in_words(&self) -> &'static str {
        "a linked list"
    }

    fn fit(&self, value: Value) -> Result<Value, String> {
        match <(Vec<i32>, i32)>::from_value(&value) {
            Some((values, pos)) if (-1..values.len() as i32).contains(&pos) => Ok(value),
            Some((_, pos)) => Err(format!(" has no node at pos {pos}; -1 means no cycle")),
            None => <Vec<i32>>::TYPE.fit(value),
        }
    }

    fn parts(&self, parameter: &str) -> Option<[String; 2]> {
        Some([parameter.into(), "pos".into()])
    }

    fn pack(&self, [values, pos]: [Value; 2]) -> Result<Value, String> {
        let values = <Vec<i32>>::TYPE.fit(values).map_err(|why| format!("the list{why}"))?;
        Ok(Value::List(vec![values, i32::TYPE.fit(pos).map_err(|why| format!("pos{why}"))?]))
    }

    fn glue(&self) -> Option<&'static Glue> {
        Some(&Glue {
            kind: GlueKind::Looped,
            node: "ListNode",
            our_node: "LinkedNode",
            definition: include_str!("glue/linked_node.rs"),
            source: include_str!("glue/looped.rs"),
            build: "build",
            read_back: "flatten",
            fields: "val, next",
        })
    }

    fn axes(&self, value: &Value) -> Vec<usize> {
        vec![value.items().first().map_or(0, |values| values.items().len())]
    }

    fn cut(&self, value: &Value, _: usize, parts: Range<usize>) -> Value {
        let [values, Value::Int(pos)] = value.items() else { return value.clone() };
        let values = without(values, &parts);
        let cut_before = (*pos).clamp(parts.start as i64, parts.end as i64) - parts.start as i64;
        let pos = (pos - cut_before).min(values.items().len() as i64 - 1);
        Value::List(vec![values, Value::Int(pos)])
    }

    fn draw(&self, value: &Value) -> Vec<String> {
        let [Value::List(values), Value::Int(pos)] = value.items() else {
            return value.as_list().map(draw::chain).into_iter().collect();
        };
        let line = draw::chain(values);
        match usize::try_from(*pos) {
            Err(_) => vec![line],
            Ok(_) if values.len() > DRAWN_WHOLE => vec![format!("{line} → the node at {pos}")],
            Ok(pos) => {
                let start = values[..pos].iter().map(|value| width(&format!("{value} → "))).sum();
                let back =
                    format!("{}└{}┘", " ".repeat(start), "─".repeat(width(&line) - start + 1));
                vec![format!("{line} ─┐"), back]
            }
        }
    }
}
