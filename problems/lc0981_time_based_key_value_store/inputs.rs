//! Calls whose sets move forward in time, and whose gets ask on and around those times.

use crate::kata::prelude::*;

pub const LATEST: i32 = 10_000_000;
/// One row has the most calls allowed, so the generated inputs need not.
const MOST_GENERATED: usize = 3000;
/// Half of the most calls allowed.
const HALF: i32 = 100_000;

pub fn set(key: &str, value: &str, timestamp: i32) -> Call {
    let args = vec![Value::Text(key.into()), Value::Text(value.into()), timestamp.to_value()];
    Call { method: "set".into(), args }
}

pub fn get(key: &str, timestamp: i32) -> Call {
    Call { method: "get".into(), args: vec![Value::Text(key.into()), timestamp.to_value()] }
}

pub fn sets_move_forward(calls: Vec<Call>) -> Result<(), String> {
    let times = calls.iter().filter(|call| call.method == "set").map(|call| call.int(2));
    require(times.is_sorted_by(|a, b| a < b), "the timestamps of set must strictly increase")
}

/// Gives the sets increasing times, and makes most calls share a few keys.
pub fn put_in_order(rng: &mut Rng, mut calls: Vec<Call>) -> Vec<Call> {
    calls.truncate(MOST_GENERATED);
    let keys: Vec<String> = calls[1..].iter().take(1 + rng.below(3)).map(|c| c.text(0)).collect();
    let widest_gap = rng.pick(&[1, 3, 10, 1000]);
    let mut times = vec![0];
    for call in &mut calls[1..] {
        let key = if rng.chance(85) { rng.pick(&keys) } else { call.text(0) };
        if call.method == "set" {
            let time = times[times.len() - 1] + rng.range(1..=widest_gap);
            times.push(time);
            *call = set(&key, &call.text(1), time);
        } else {
            *call = get(&key, (rng.pick(&times) + rng.range(-1..=2)).max(1));
        }
    }
    calls
}

/// Asks about every moment after each set, so that an answer kept from before goes stale. The
/// values are in no order, and the times pass from one digit to two.
pub fn every_moment(rng: &mut Rng) -> Vec<Vec<Call>> {
    let mut inputs = Vec::new();
    for round in 0..27 {
        let keys = [&["a"][..], &["a", "a1"], &["ab", "ba"]][round % 3];
        let sets = 1 + round as i32 / 3;
        let mut calls = vec![call("new", &[])];
        for turn in 1..=sets {
            calls.push(set(rng.pick(keys), &rng.text(2, "z0a9"), 2 * turn));
            let mut moments: Vec<i32> = (1..=2 * sets + 1).collect();
            rng.shuffle(&mut moments);
            calls.extend(moments.into_iter().map(|moment| get(rng.pick(keys), moment)));
        }
        inputs.push(calls);
    }
    inputs
}

/// Two keys of the greatest length, which differ only in their last letter.
pub fn longest_strings() -> Vec<Call> {
    let one = "k".repeat(99) + "0";
    let other = "k".repeat(99) + "z";
    let value = "z".repeat(100);
    vec![call("new", &[]), set(&one, &value, 1), set(&other, "0", 2), get(&one, 2), get(&other, 1)]
}

/// Stores the last two digits of i at time 100·i, and then asks just after each such time.
pub fn one_long_history() -> Vec<Call> {
    let mut calls = vec![call("new", &[])];
    calls.extend((1..=HALF).map(|i| set("k", &(i % 100).to_string(), 100 * i)));
    calls.extend(scattered().map(|i| get("k", (100 * i + i % 2).min(LATEST))));
    calls
}

pub fn answers_from_one_long_history() -> Vec<Value> {
    let mut answers = vec![Value::Null; HALF as usize + 1];
    answers.extend(scattered().map(|i| Value::Text((i % 100).to_string())));
    answers
}

/// 1 to `HALF`, in an order that helps no scan from either end or from the last answer.
fn scattered() -> impl Iterator<Item = i32> {
    (0..HALF).map(|turn| turn * 20_011 % HALF + 1)
}
