use super::hours_at;
use crate::kata::prelude::*;

pub fn draw(piles: Vec<i32>, h: i32) -> Trace {
    let title = format!("at most {}", count(h as usize, "hour"));
    let mut steps = Steps::new(&title, &["speeds", "tries", "hours by pile", "total", "in time"]);
    let (mut low, mut high) = (1, piles.iter().copied().fold(1, i32::max));
    while low < high {
        let speed = low + (high - low) / 2;
        let hours: Vec<i64> = piles.iter().map(|&pile| hours_at(&[pile], speed.into())).collect();
        let total: i64 = hours.iter().sum();
        let works = total <= h.into();
        let verdict = if works { "yes" } else { "no" };
        steps.add(&[&format!("{low} to {high}"), &speed, &brief(&hours), &total, &verdict]);
        (low, high) = if works { (low, speed) } else { (speed + 1, high) };
    }
    let hours = |speed: i32| count(hours_at(&piles, speed.into()) as usize, "hour");
    let slower = match low {
        1 => "nothing is slower".into(),
        _ => format!("speed {} would take {}", low - 1, hours(low - 1)),
    };
    let summary = format!("Speed {low} takes {}, and {slower}.", hours(low));
    Trace { panels: vec![steps.panel()], summary }
}
