//! A linked list of boxes. Its value is the list of its nodes' values.

use std::ops::Range;

use super::glue::chain::{self, List};
use super::{Declared, Glue, GlueKind, Shape, Type, without};
use crate::kata::draw;
use crate::kata::value::{Data, Reading, Value};

struct Chain;

impl Declared for List {
    const TYPE: Type = &Chain;
}

impl Data for List {
    fn to_value(&self) -> Value {
        chain::flatten(self).to_value()
    }

    fn to_answer(&self, reading: Reading) -> Value {
        match reading {
            Reading::Relinked => chain::flatten_relinked(self).to_value(),
            _ => self.to_value(),
        }
    }

    fn from_value(value: &Value) -> Option<Self> {
        Data::from_value(value).map(chain::build)
    }
}

impl Shape for Chain {
    fn rust(&self) -> String {
        "Option<Box<ListNode>>".into()
    }

    fn python(&self) -> String {
        "Optional[ListNode]".into()
    }

    fn in_words(&self) -> &'static str {
        "a linked list"
    }

    fn fit(&self, value: Value) -> Result<Value, String> {
        <Vec<i32>>::TYPE.fit(value)
    }

    fn glue(&self) -> Option<&'static Glue> {
        Some(&Glue {
            kind: GlueKind::Chain,
            node: "ListNode",
            our_node: "ListNode",
            definition: include_str!("glue/list_node.rs"),
            source: include_str!("glue/chain.rs"),
            build: "build",
            read_back: "flatten",
            fields: "val, next",
        })
    }

    fn axes(&self, value: &Value) -> Vec<usize> {
        vec![value.items().len()]
    }

    fn cut(&self, value: &Value, _: usize, parts: Range<usize>) -> Value {
        without(value, &parts)
    }

    fn draw(&self, value: &Value) -> Vec<String> {
        value.as_list().map(draw::chain).into_iter().collect()
    }
}
