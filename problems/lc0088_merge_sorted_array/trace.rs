//! The merged part of nums1, which grows from the back.

use crate::kata::prelude::*;

pub fn draw(mut nums1: Vec<i32>, m: i32, nums2: Vec<i32>, n: i32) -> Trace {
    let headings = ["nums1[i]", "nums2[j]", "take from", "nums1"];
    let mut steps = Steps::new("the merged part is in the brackets", &headings);
    let mut i = m as usize;
    let mut j = n as usize;
    while j > 0 {
        let own = nums1[..i].last().copied();
        let other = nums2[j - 1];
        let source = if own > Some(other) {
            nums1[i + j - 1] = nums1[i - 1];
            i -= 1;
            "nums1"
        } else {
            nums1[i + j - 1] = other;
            j -= 1;
            "nums2"
        };
        let own = own.map_or("-".into(), |value| value.to_string());
        steps.add(&[&own, &other, &source, &window(&nums1, i + j..nums1.len())]);
    }
    let summary = format!("nums2 is used up, so nums1 is complete: {}.", brief(&nums1));
    Trace { panels: vec![steps.panel()], summary }
}
