//! Each car's time alone, against the time of the fleet ahead.

use crate::kata::prelude::*;

pub fn draw(target: i32, position: Vec<i32>, speed: Vec<i32>) -> Trace {
    let columns = ["position", "speed", "time", "action", "stack"];
    let mut steps = Steps::new("from the car nearest the target", &columns);
    let mut cars: Vec<(i32, i32)> = position.into_iter().zip(speed).collect();
    cars.sort_unstable();
    let mut stack = Vec::new();
    let mut ahead = 0.0;
    for &(start, speed) in cars.iter().rev() {
        let time = f64::from(target - start) / f64::from(speed);
        let shown = (time * 1000.0).round() / 1000.0;
        let mut action = "joins";
        if time > ahead {
            ahead = time;
            stack.push(shown);
            action = "new fleet";
        }
        steps.add(&[&start, &speed, &shown, &action, &brief(&stack)]);
    }
    let summary = format!("Each time on the stack is one fleet: {}.", stack.len());
    Trace { panels: vec![steps.panel()], summary }
}
