//! An undirected graph of nodes. In its value, row i lists the neighbours of node i + 1.

use std::ops::Range;

use super::glue::graph::{self, Graph};
use super::{Declared, Glue, GlueKind, Shape, Type};
use crate::kata::draw::ROOM;
use crate::kata::text::{abridge, shorten};
use crate::kata::value::{Data, Value, typed};

const MAX_ROWS: usize = 6;

struct Neighbours;

impl Declared for Graph {
    const TYPE: Type = &Neighbours;
}

impl Data for Graph {
    fn to_value(&self) -> Value {
        graph::flatten(self).to_value()
    }

    fn from_value(value: &Value) -> Option<Self> {
        Data::from_value(value).map(graph::build)
    }
}

impl Shape for Neighbours {
    fn rust(&self) -> String {
        "Option<Rc<RefCell<Node>>>".into()
    }

    fn python(&self) -> String {
        "Optional['Node']".into()
    }

    fn in_words(&self) -> &'static str {
        "a graph"
    }

    fn fit(&self, value: Value) -> Result<Value, String> {
        let value = <Vec<Vec<i32>>>::TYPE.fit(value)?;
        let rows: Vec<Vec<i32>> = typed(&value);
        for (at, row) in rows.iter().enumerate() {
            if let Some(other) = row.iter().find(|&&other| other < 1 || other > rows.len() as i32) {
                return Err(format!("[{at}] names {other}, but the nodes are 1 to {}", rows.len()));
            }
        }
        Ok(value)
    }

    fn canonical(&self, answer: &Value) -> Option<Value> {
        let mut sorted = answer.clone();
        sorted.sort_each_item();
        Some(sorted)
    }

    fn glue(&self) -> Option<&'static Glue> {
        Some(&Glue {
            kind: GlueKind::Graph,
            node: "Node",
            our_node: "Node",
            definition: include_str!("glue/graph_node.rs"),
            source: include_str!("glue/graph.rs"),
            build: "build",
            read_back: "flatten",
            fields: "val, neighbors",
        })
    }

    /// Nodes, then edges.
    fn axes(&self, value: &Value) -> Vec<usize> {
        vec![value.items().len(), edges(&typed::<Vec<Vec<i32>>>(value)).len()]
    }

    fn cut(&self, value: &Value, axis: usize, parts: Range<usize>) -> Value {
        let mut rows: Vec<Vec<i32>> = typed(value);
        if axis == 1 {
            for &(a, b) in &edges(&rows)[parts] {
                rows[a as usize - 1].retain(|&other| other != b);
                rows[b as usize - 1].retain(|&other| other != a);
            }
            return rows.to_value();
        }
        let gone = parts.start as i32 + 1..=parts.end as i32;
        let gap = parts.len() as i32;
        rows.drain(parts);
        for row in &mut rows {
            row.retain(|other| !gone.contains(other));
            row.iter_mut().filter(|other| **other > *gone.end()).for_each(|other| *other -= gap);
        }
        rows.to_value()
    }

    fn draw(&self, value: &Value) -> Vec<String> {
        let rows = value.as_rows().unwrap_or_default();
        let mut lines = Vec::new();
        for (node, &row) in (1..).zip(&rows).take(MAX_ROWS) {
            lines.push(match row {
                [] => format!("{node}"),
                _ => shorten(&format!("{node} ── {}", abridge(row)), ROOM),
            });
        }
        if rows.len() > MAX_ROWS {
            lines.push("⋮".into());
        }
        lines
    }
}

fn edges(rows: &[Vec<i32>]) -> Vec<(i32, i32)> {
    let pairs = (1..).zip(rows).flat_map(|(a, row)| row.iter().map(move |&b| (a, b)));
    pairs.filter(|(a, b)| a < b).collect()
}
