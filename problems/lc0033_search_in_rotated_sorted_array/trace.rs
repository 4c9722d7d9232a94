use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>, target: i32) -> Trace {
    let title = format!("looking for {target}");
    let mut steps = Steps::new(&title, &["range", "mid", "sorted half", "goes"]);
    let mut summary = format!("The range is empty, so {target} is absent: -1.");
    let (mut left, mut end) = (0, nums.len());
    while left < end {
        let (mid, range) = ((left + end - 1) / 2, window(&nums, left..end));
        if nums[mid] == target {
            steps.add(&[&range, &nums[mid], &"", &"found"]);
            summary = format!("{target} is at index {mid}.");
            break;
        }
        let left_is_sorted = nums[left] <= nums[mid];
        let (side, from, to) = match left_is_sorted {
            true => ("left", nums[left], nums[mid]),
            false => ("right", nums[mid], nums[end - 1]),
        };
        let goes_left = (from..=to).contains(&target) == left_is_sorted;
        let goes = if goes_left { "left" } else { "right" };
        steps.add(&[&range, &nums[mid], &format!("{side}, {from} to {to}"), &goes]);
        (left, end) = if goes_left { (left, mid) } else { (mid + 1, end) };
    }
    Trace { panels: vec![steps.panel()], summary }
}
