use crate::kata::prelude::*;

pub fn draw(amount: i32, coins: Vec<i32>) -> Trace {
    let amount = amount as usize;
    let mut ways = vec![0u32; amount + 1];
    ways[0] = 1;
    let shown = |&n: &u32| if n == u32::MAX { "huge".into() } else { n.to_string() };
    let mut table = Knapsack::new("dp: the combinations for each amount", "amount", amount);
    table.add("at the start", |sum| shown(&ways[sum]));
    for coin in coins {
        for sum in coin as usize..=amount {
            ways[sum] = ways[sum].saturating_add(ways[sum - coin as usize]);
        }
        table.add(format!("after coin {coin}"), |sum| shown(&ways[sum]));
    }
    let summary = format!("{} to make {amount}.", count(ways[amount] as usize, "combination"));
    Trace { panels: vec![table.panel()], summary }
}
