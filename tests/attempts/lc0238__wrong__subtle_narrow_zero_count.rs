impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let zeros = nums.iter().filter(|&&x| x == 0).count() as u8;
        let p = nums.iter().filter(|&&x| x != 0).fold(1i64, |a, &x| a.wrapping_mul(x as i64));
        nums.iter().map(|&x| if zeros > 1 { 0 } else if x == 0 { p as i32 } else if zeros == 1 { 0 } else { (p / x as i64) as i32 }).collect()
    }
}
