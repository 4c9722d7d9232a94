//! # 238. Product of Array Except Self
//!
//! All the others are those before and those after, and each side is a running product.

#[path = "../../tests/cases/lc0238_product_of_array_except_self.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn product_except_self(nums: Vec<i32>) -> Vec<i32>,
    limits: [list(2..=100_000, int(-30..=30).few(&[0, 1, 2, -1]))],
    requires: products_fit,
    adjust: tame,
    large_inputs: counted_zeros,
    oracle: multiply_the_others,
    trace: trace::draw;

    mistakes {
        divides_the_total: two_zeros_clear_everything => PANICS;
        allows_for_one_zero: two_zeros_clear_everything => "[1,1]";
        includes_itself: zero_is_left_out_of_its_own_product => "[0,0]";
        second_pass_overwrites: two_zeros_clear_everything => "[0,1]";
        multiplies_afresh: full_size_of_minus_ones => TOO_SLOW;
    }
}

fn products_fit(nums: Vec<i32>) -> Result<(), String> {
    fn running<'a>(mut nums: impl Iterator<Item = &'a i32>) -> Option<Vec<i32>> {
        nums.try_fold(vec![1], |mut products: Vec<i32>, &num| {
            products.push(products.last()?.checked_mul(num)?);
            Some(products)
        })
    }
    let sides = running(nums.iter()).zip(running(nums.iter().rev()));
    let fits = sides.is_some_and(|(before, after)| {
        (0..nums.len()).all(|i| before[i].checked_mul(after[nums.len() - 1 - i]).is_some())
    });
    require(fits, "every prefix product, suffix product and answer must fit in 32 bits")
}

/// Turns each factor that would overflow into its sign.
fn tame(_: &mut Rng, mut nums: Vec<i32>) -> Vec<i32> {
    let mut size: i32 = 1;
    for num in &mut nums {
        match size.checked_mul(num.abs().max(1)) {
            Some(larger) => size = larger,
            None => *num = num.signum(),
        }
    }
    nums
}

/// Random values at full size hold many zeros, which make every answer 0. These hold none, one,
/// and a number that a narrow counter takes for none.
fn counted_zeros(rng: &mut Rng) -> Vec<Vec<i32>> {
    let mut nums: Vec<i32> = (0..99_993).map(|_| rng.pick(&[-1, 1])).collect();
    nums.extend([29, -23, 19, 17, -13, 11, 7]);
    rng.shuffle(&mut nums);
    let mut with_zero = nums.clone();
    with_zero[99_000] = 0;
    vec![nums, with_zero, [vec![0; 1 << 16], vec![7]].concat()]
}

/// Wrapping is exact here, since every answer fits.
fn multiply_the_others(nums: Vec<i32>) -> Vec<i32> {
    let others = |i| (0..nums.len()).filter(move |&j| j != i);
    (0..nums.len()).map(|i| others(i).map(|j| nums[j]).fold(1, i32::wrapping_mul)).collect()
}
