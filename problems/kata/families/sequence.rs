//! What the oracles and traces of problems on one sequence share.

/// Every choice of positions below `len`, as a rising list; the empty one too.
pub fn every_choice(len: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..1_usize << len).map(move |mask| (0..len).filter(|i| mask >> i & 1 == 1).collect())
}

/// Every order of the positions below `len`, made by inserting each position in every place.
pub fn every_order(len: usize) -> Vec<Vec<usize>> {
    let mut orders = vec![Vec::new()];
    for new in 0..len {
        for shorter in std::mem::take(&mut orders) {
            for place in 0..=new {
                orders.push([&shorter[..place], &[new], &shorter[place..]].concat());
            }
        }
    }
    orders
}

/// Every way to cut non-empty ASCII text into non-empty pieces.
pub fn every_split(text: &str) -> impl Iterator<Item = Vec<&str>> {
    every_choice(text.len() - 1).map(move |cuts| {
        let ends = cuts.into_iter().map(|cut| cut + 1).chain([text.len()]);
        ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end])).collect()
    })
}

/// Every subsequence of ASCII text, once for each choice of positions.
pub fn every_subsequence(text: &str) -> impl Iterator<Item = String> {
    every_choice(text.len()).map(move |kept| kept.into_iter().map(|i| &text[i..=i]).collect())
}

/// The best total of each prefix with no two neighbours taken, and the positions behind the last.
pub fn best_spaced(values: &[i32]) -> (Vec<i32>, Vec<usize>) {
    let mut best = vec![0];
    for (i, value) in values.iter().enumerate() {
        best.push(best[i].max(best[i.saturating_sub(1)] + value));
    }
    let mut len = values.len();
    let mut taken = Vec::new();
    while len > 0 {
        if best[len] == best[len - 1] {
            len -= 1;
        } else {
            taken.insert(0, len - 1);
            len = len.saturating_sub(2);
        }
    }
    (best, taken)
}

/// The most from trading one share with a fee for each sale, by trying every choice of days as a
/// purchase and a sale in turn.
pub fn best_calendar(prices: &[i32], fee: i32) -> i32 {
    let mut best = 0;
    for days in every_choice(prices.len()).filter(|days| days.len().is_multiple_of(2)) {
        let trades = days.chunks(2).map(|trade| prices[trade[1]] - prices[trade[0]] - fee);
        best = best.max(trades.sum());
    }
    best
}
