//! The drawing that the knapsack problems share: the table of sums after each item.

use std::fmt::Display;

use crate::kata::draw::{Panel, Steps};

/// Up to this sum the table is drawn whole. A longer one shows its start and its goal.
const WHOLE: usize = 14;
const START: usize = 8;

pub struct Knapsack {
    steps: Steps,
    /// The sum in each column, or `None` for those left out.
    columns: Vec<Option<usize>>,
}

impl Knapsack {
    /// `sum_name` is what the problem calls a sum, such as "amount". It heads the row of sums.
    pub fn new(title: &str, sum_name: &str, goal: usize) -> Self {
        let columns: Vec<Option<usize>> = if goal <= WHOLE {
            (0..=goal).map(Some).collect()
        } else {
            (0..START).map(Some).chain([None, Some(goal)]).collect()
        };
        let sums = cells(&columns, |sum| sum);
        let headings: Vec<&str> =
            [sum_name].into_iter().chain(sums.iter().map(|sum| &**sum)).collect();
        Self { steps: Steps::new(title, &headings), columns }
    }

    /// A row for the table as it stands, under a label such as "after coin 3".
    pub fn add<T: Display>(&mut self, label: impl Display, entry: impl Fn(usize) -> T) {
        let entries = cells(&self.columns, entry);
        let mut row: Vec<&dyn Display> = vec![&label];
        row.extend(entries.iter().map(|entry| entry as &dyn Display));
        self.steps.add(&row);
    }

    pub fn panel(self) -> Panel {
        self.steps.panel()
    }
}

fn cells<T: Display>(columns: &[Option<usize>], entry: impl Fn(usize) -> T) -> Vec<String> {
    columns.iter().map(|sum| sum.map_or("…".into(), |sum| entry(sum).to_string())).collect()
}
