//! Wrong versions of LC 26. The note gives the reason for each.

/// Builds the right list, and leaves the caller's as it was.
pub fn rebinds_the_list(nums: &mut Vec<i32>) -> i32 {
    let mut nums = nums.clone(); // Wrong: the name now stands for another list.
    nums.dedup();
    nums.len() as i32
}

/// Keeps a value when the next one differs.
pub fn loses_the_last_value(nums: &mut Vec<i32>) -> i32 {
    let mut write = 0;
    // Wrong: the last value has no next one, and is never kept.
    for read in 0..nums.len() - 1 {
        if nums[read] != nums[read + 1] {
            nums[write] = nums[read];
            write += 1;
        }
    }
    write as i32
}

/// Removes each repeat where it stands.
pub fn deletes_while_scanning(nums: &mut Vec<i32>) -> i32 {
    let mut read = 1;
    while read < nums.len() {
        if nums[read] == nums[read - 1] {
            nums.remove(read);
        }
        read += 1; // Wrong: after a removal, this skips the value that moved here.
    }
    nums.len() as i32
}
