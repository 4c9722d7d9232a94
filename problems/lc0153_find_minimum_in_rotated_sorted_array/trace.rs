use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let mut steps =
        Steps::new("the minimum is in the brackets", &["range", "mid : right", "keeps"]);
    let (mut low, mut high) = (0, nums.len() - 1);
    while low < high {
        let mid = low + (high - low) / 2;
        let is_before = nums[mid] > nums[high];
        let (sign, keeps) = if is_before { ('>', "after mid") } else { ('<', "up to mid") };
        let test = format!("{} {sign} {}", nums[mid], nums[high]);
        steps.add(&[&window(&nums, low..high + 1), &test, &keeps]);
        (low, high) = if is_before { (mid + 1, high) } else { (low, mid) };
    }
    steps.add(&[&window(&nums, low..low + 1), &"", &""]);
    let summary = format!("One value is left: {}, at index {low}.", nums[low]);
    Trace { panels: vec![steps.panel()], summary }
}
