use std::cmp::Ordering;
use std::collections::BTreeSet;

use crate::kata::prelude::*;

/// More than a panel keeps; the rest of the search is not drawn.
const MOST_STEPS: usize = 100;

pub fn draw(mut nums: Vec<i32>) -> Trace {
    nums.sort_unstable();
    let mut steps =
        Steps::new("sorted; brackets mark first, left and right", &["values", "sum", "action"]);
    let mut drawn = 0;
    for first in (0..nums.len()).filter(|&i| i == 0 || nums[i] != nums[i - 1]) {
        let (mut left, mut right) = (first + 1, nums.len() - 1);
        while left < right && drawn < MOST_STEPS {
            let marked = pointers(&nums, &[first, left, right]);
            let sum = nums[first] + nums[left] + nums[right];
            let action = match sum.cmp(&0) {
                Ordering::Less => {
                    left += 1;
                    "left += 1"
                }
                Ordering::Greater => {
                    right -= 1;
                    "right -= 1"
                }
                Ordering::Equal => {
                    left = nums.partition_point(|&num| num <= nums[left]);
                    "record"
                }
            };
            steps.add(&[&marked, &sum, &action]);
            drawn += 1;
        }
    }
    let found = triplets(&nums);
    let summary = match found.len() {
        0 => "No three values add up to 0.".into(),
        n => format!("{}: {}.", count(n, "triplet"), abridge(found.iter().map(|one| brief(one)))),
    };
    Trace { panels: vec![steps.panel()], summary }
}

/// Every triplet of the sorted values, including those past the last step that is drawn.
fn triplets(sorted: &[i32]) -> BTreeSet<[i32; 3]> {
    let mut found = BTreeSet::new();
    for first in (0..sorted.len()).filter(|&i| i == 0 || sorted[i] != sorted[i - 1]) {
        let mut left = first + 1;
        let mut right = sorted.len() - 1;
        while left < right {
            let sum = sorted[first] + sorted[left] + sorted[right];
            if sum == 0 {
                found.insert([sorted[first], sorted[left], sorted[right]]);
            }
            if sum > 0 {
                right -= 1;
            } else {
                left += 1;
            }
        }
    }
    found
}
