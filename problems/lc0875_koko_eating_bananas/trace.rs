use super::hours_at;
use crate::kata::prelude::*;

pub fn draw(piles: Vec<i32>, h: i32) -> Trace {
    let title = format!("at most {}", count(h as usize, "hour"));
    let mut steps = Steps::new(&title, &["speeds", "tries", "hours by pile", "total", "in time"]);
    let (mut left, mut right) = (1, piles.iter().copied().fold(1, i32::max));
    while left < right {
        let speed = left + (right - left) / 2;
        let hours: Vec<i64> = piles.iter().map(|&pile| hours_at(&[pile], speed.into())).collect();
        let total: i64 = hours.iter().sum();
        let works = total <= h.into();
        let verdict = if works { "yes" } else { "no" };
        steps.add(&[&format!("{left} to {right}"), &speed, &brief(&hours), &total, &verdict]);
        (left, right) = if works { (left, speed) } else { (speed + 1, right) };
    }
    let hours = |speed: i32| count(hours_at(&piles, speed.into()) as usize, "hour");
    let slower = match left {
        1 => "nothing is slower".into(),
        _ => format!("speed {} would take {}", left - 1, hours(left - 1)),
    };
    let summary = format!("Speed {left} takes {}, and {slower}.", hours(left));
    Trace { panels: vec![steps.panel()], summary }
}
