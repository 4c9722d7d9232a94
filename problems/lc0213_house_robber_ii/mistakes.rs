//! Wrong versions of LC 213. The note gives the reason for each.

fn street(houses: &[i32]) -> i32 {
    let (mut prev2, mut prev1) = (0, 0);
    for money in houses {
        (prev2, prev1) = (prev1, prev1.max(prev2 + money));
    }
    prev1
}

/// Opens the circle at the end with less money.
pub fn drops_the_poorer_end(nums: Vec<i32>) -> i32 {
    let last = nums.len() - 1;
    if last == 0 {
        return nums[0];
    }
    // Wrong: what an end is worth depends on its other neighbor too.
    if nums[0] < nums[last] { street(&nums[1..]) } else { street(&nums[..last]) }
}

/// Solves the street, and gives one end back if both were needed.
pub fn subtracts_an_end(nums: Vec<i32>) -> i32 {
    let (last, best) = (nums.len() - 1, street(&nums));
    if last > 0 && best > street(&nums[1..]) && best > street(&nums[..last]) {
        return best - nums[0].min(nums[last]); // Wrong: without that end, the others may change.
    }
    best
}

/// Solves the street.
pub fn ignores_the_circle(nums: Vec<i32>) -> i32 {
    street(&nums) // Wrong: may take both ends.
}

/// Has no case for one house.
pub fn lone_house_dropped(nums: Vec<i32>) -> i32 {
    street(&nums[..nums.len() - 1]).max(street(&nums[1..])) // Wrong: both may be empty.
}

/// Recurses on both lines with one memo.
pub fn memo_shared_by_both_lines(nums: Vec<i32>) -> i32 {
    fn best(houses: &[i32], i: usize, memo: &mut [Option<i32>]) -> i32 {
        let Some(money) = houses.get(i) else { return 0 };
        // Wrong: the entry may be from the line with the other end.
        let most = memo[i]
            .unwrap_or_else(|| best(houses, i + 1, memo).max(money + best(houses, i + 2, memo)));
        *memo[i].insert(most)
    }
    let (last, mut memo) = (nums.len() - 1, vec![None; nums.len()]);
    if last == 0 {
        return nums[0];
    }
    best(&nums[..last], 0, &mut memo).max(best(&nums, 1, &mut memo))
}
