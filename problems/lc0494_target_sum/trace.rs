use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>, target: i32) -> Trace {
    let total: i32 = nums.iter().sum();
    if target.abs() > total || (total + target) % 2 != 0 {
        let why = if target.abs() > total { "is out of reach" } else { "has the other parity" };
        let summary = format!("The total is {total}, and {target} {why}: 0 ways.");
        return Trace { panels: vec![], summary };
    }
    let plus = (total + target) as usize / 2;
    let mut ways = vec![0; plus + 1];
    ways[0] = 1;
    let mut table = Knapsack::new("subsets with each sum", plus);
    table.add("none", |sum| ways[sum]);
    for num in nums {
        for sum in (num as usize..=plus).rev() {
            ways[sum] += ways[sum - num as usize];
        }
        table.add(num, |sum| ways[sum]);
    }
    let found = count(ways[plus], "way");
    let summary = format!("The plus side must make ({total} + {target}) / 2 = {plus}: {found}.");
    Trace { panels: vec![table.panel()], summary }
}
