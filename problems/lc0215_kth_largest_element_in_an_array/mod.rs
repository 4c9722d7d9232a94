//! # 215. Kth Largest Element in an Array
//!
//! Keep the k largest so far. The one to evict, and the answer, is their smallest: a min-heap.

#[path = "../../tests/cases/lc0215_kth_largest_element_in_an_array.rs"]
mod cases;
mod inputs;
mod mistakes;
mod quickselect;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn find_kth_largest(nums: Vec<i32>, k: i32) -> i32,
    limits: [list(1..=100_000, int(-10_000..=10_000)), int(1..=100_000).few(&[1, 2, 3])],
    requires: |nums: Vec<i32>, k: i32| within("k", k, 1..=nums.len() as i32),
    adjust: inputs::pick_a_rank,
    large_inputs: inputs::outermost_ranks,
    time: "O(n log k)",
    forbids: [Means::Sorting, Means::Library(&["nlargest", "nsmallest", "select_nth_unstable", "select_nth_unstable_by"])],
    oracle: sort_and_index,
    second_version: quickselect::find_kth_largest,
    trace: trace::draw;

    mistakes {
        evicts_the_largest: first_largest_is_the_maximum => 0;
        drops_repeats: repeats_each_take_a_rank => PANICS;
        indexes_the_heap: heap_is_not_a_sorted_list => 0;
        two_way_partition: full_size_of_one_value => TOO_SLOW;
    }
}

fn sort_and_index(mut nums: Vec<i32>, k: i32) -> i32 {
    nums.sort();
    nums[nums.len() - k as usize]
}
