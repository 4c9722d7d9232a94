use crate::kata::prelude::*;

pub fn draw(temperatures: Vec<i32>) -> Trace {
    let mut steps =
        Steps::new("the stack, top on the right", &["day", "temp", "answers", "waiting"]);
    let mut wait = vec![0; temperatures.len()];
    let (mut days, mut waiting) = (Vec::new(), Vec::new());
    for (today, &temperature) in temperatures.iter().enumerate() {
        let from = waiting.partition_point(|&earlier| earlier >= temperature);
        let answered: Vec<i32> = waiting.drain(from..).rev().collect();
        for day in days.drain(from..) {
            wait[day] = today - day;
        }
        days.push(today);
        waiting.push(temperature);
        steps.add(&[&today, &temperature, &brief(&answered), &brief(&waiting)]);
    }
    Trace { panels: vec![steps.panel()], summary: format!("Days to wait: {}.", brief(&wait)) }
}
