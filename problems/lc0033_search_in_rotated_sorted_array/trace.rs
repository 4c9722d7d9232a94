use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>, target: i32) -> Trace {
    let title = format!("looking for {target}");
    let mut steps = Steps::new(&title, &["range", "mid", "sorted half", "goes"]);
    let mut summary = format!("The range is empty, so {target} is absent: -1.");
    let (mut low, mut end) = (0, nums.len());
    while low < end {
        let (mid, range) = ((low + end - 1) / 2, window(&nums, low..end));
        if nums[mid] == target {
            steps.add(&[&range, &nums[mid], &"", &"found"]);
            summary = format!("{target} is at index {mid}.");
            break;
        }
        let left_is_sorted = nums[low] <= nums[mid];
        let (side, from, to) = match left_is_sorted {
            true => ("left", nums[low], nums[mid]),
            false => ("right", nums[mid], nums[end - 1]),
        };
        let goes_left = (from..=to).contains(&target) == left_is_sorted;
        let goes = if goes_left { "left" } else { "right" };
        steps.add(&[&range, &nums[mid], &format!("{side}, {from} to {to}"), &goes]);
        (low, end) = if goes_left { (low, mid) } else { (mid + 1, end) };
    }
    Trace { panels: vec![steps.panel()], summary }
}
