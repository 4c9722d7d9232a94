use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let total: i32 = nums.iter().sum();
    if total % 2 == 1 {
        return Trace { panels: vec![], summary: format!("The total, {total}, is odd: no split.") };
    }
    let half = total as usize / 2;
    // For each sum, the number that first reached it.
    let mut reached_by = vec![None; half + 1];
    reached_by[0] = Some(0);
    let shown = |entry: &Option<usize>| if entry.is_some() { "T" } else { "." };
    let mut table = Knapsack::new("dp: T where a subset has that sum", "sum", half);
    table.add("at the start", |sum| shown(&reached_by[sum]));
    for num in nums.into_iter().map(|num| num as usize) {
        for sum in (num..=half).rev() {
            reached_by[sum] = reached_by[sum].or(reached_by[sum - num].and(Some(num)));
        }
        table.add(format!("after {num}"), |sum| shown(&reached_by[sum]));
    }
    let (mut side, mut sum) = (Vec::new(), half);
    while let Some(num) = reached_by[sum].filter(|_| sum > 0) {
        side.push(num);
        sum -= num;
    }
    let summary = match side.is_empty() {
        true => format!("No subset makes {half}, half of {total}."),
        false => format!("{} makes {half}, half of {total}.", brief(&side)),
    };
    Trace { panels: vec![table.panel()], summary }
}
