use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut steps =
        Steps::new("the minimum is in the brackets", &["range", "mid vs right", "move"]);
    let (mut left, mut right) = (0, nums.len() - 1);
    while left < right {
        let mid = left + (right - left) / 2;
        let is_before = nums[mid] > nums[right];
        let (sign, action) = if is_before { ('>', "left = mid + 1") } else { ('<', "right = mid") };
        let test = format!("{} {sign} {}", nums[mid], nums[right]);
        steps.add(&[&window(&nums, left..right + 1), &test, &action]);
        (left, right) = if is_before { (mid + 1, right) } else { (left, mid) };
    }
    steps.add(&[&window(&nums, left..left + 1), &"", &""]);
    let summary = format!("One value is left: {}, at index {left}.", nums[left]);
    Trace { panels: vec![steps.panel()], summary }
}
