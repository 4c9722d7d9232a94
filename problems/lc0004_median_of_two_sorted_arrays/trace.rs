//! Each pair of cuts that the search tries, and why it moves on.

use crate::kata::prelude::*;

pub fn draw(mut short: Vec<i32>, mut long: Vec<i32>) -> Trace {
    if short.len() > long.len() {
        std::mem::swap(&mut short, &mut long);
    }
    let total = short.len() + long.len();
    let headings = ["i", "j", "shorter", "longer", "check"];
    let mut steps = Steps::new("left half | right half", &headings);
    let mut left = 0;
    let mut right = short.len();
    loop {
        let i = (left + right) / 2;
        let j = total.div_ceil(2) - i;
        let (left1, right1) = beside_the_cut(&short, i);
        let (left2, right2) = beside_the_cut(&long, j);
        let one = cut(&short, i);
        let other = cut(&long, j);
        if left1 > right2 {
            steps.add(&[&i, &j, &one, &other, &format!("{left1} > {right2}: lower i")]);
            right = i - 1;
        } else if left2 > right1 {
            steps.add(&[&i, &j, &one, &other, &format!("{left2} > {right1}: raise i")]);
            left = i + 1;
        } else {
            steps.add(&[&i, &j, &one, &other, &"valid"]);
            let summary = summary(total, left1.max(left2), right1.min(right2));
            return Trace { panels: vec![steps.panel()], summary };
        }
    }
}

fn beside_the_cut(nums: &[i32], at: usize) -> (i32, i32) {
    (nums[..at].last().copied().unwrap_or(i32::MIN), nums.get(at).copied().unwrap_or(i32::MAX))
}

fn cut(nums: &[i32], at: usize) -> String {
    format!("{} | {}", brief(&nums[..at]), brief(&nums[at..]))
}

fn summary(total: usize, low: i32, high: i32) -> String {
    if total % 2 == 1 {
        return format!("The total is odd, so the median is the largest on the left, {low}.");
    }
    let median = f64::from(low + high) / 2.0;
    format!(
        "The left half ends with {low} and the right starts with {high}: the median is {median}."
    )
}
