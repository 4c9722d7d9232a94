use crate::kata::prelude::*;

pub fn draw(coins: Vec<i32>, amount: i32) -> Trace {
    let amount = amount as usize;
    let mut fewest: Vec<Option<usize>> = vec![None; amount + 1];
    fewest[0] = Some(0);
    let shown = |entry: &Option<usize>| entry.map_or("∞".into(), |n| n.to_string());
    let mut table = Knapsack::new("dp: the fewest coins for each amount", "amount", amount);
    table.add("at the start", |sum| shown(&fewest[sum]));
    for &coin in &coins {
        for sum in coin as usize..=amount {
            let with_coin = fewest[sum - coin as usize].map(|rest| rest + 1);
            fewest[sum] = fewest[sum].into_iter().chain(with_coin).min();
        }
        table.add(format!("after coin {coin}"), |sum| shown(&fewest[sum]));
    }
    let (mut paid, mut sum) = (Vec::new(), amount);
    while let Some(left) = fewest[sum].filter(|&left| left > 0) {
        let fits =
            |&&coin: &&i32| coin as usize <= sum && fewest[sum - coin as usize] == Some(left - 1);
        let Some(&coin) = coins.iter().find(fits) else { break };
        paid.push(coin);
        sum -= coin as usize;
    }
    let summary = match fewest[amount] {
        Some(used) => format!("{amount} takes {}: {}.", count(used, "coin"), brief(&paid)),
        None => format!("No coins add up to {amount}: -1."),
    };
    Trace { panels: vec![table.panel()], summary }
}
