impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut far = 0u16;
        for (i, &x) in nums.iter().enumerate() { if i as u16 > far { return false } far = far.max(i as u16 + x as u16) }
        true
    }
}
