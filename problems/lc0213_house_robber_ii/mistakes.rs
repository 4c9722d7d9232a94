//! Wrong versions of LC 213. The note gives the reason for each.

fn street(houses: &[i32]) -> i32 {
    let (mut two_back, mut one_back) = (0, 0);
    for money in houses {
        (two_back, one_back) = (one_back, one_back.max(two_back + money));
    }
    one_back
}

/// Opens the circle at the end with less money.
pub fn drops_the_poorer_end(nums: Vec<i32>) -> i32 {
    let last = nums.len() - 1;
    if last == 0 {
        return nums[0];
    }
    // Wrong: what an end is worth depends on its other neighbour too.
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
