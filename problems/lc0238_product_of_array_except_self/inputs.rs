//! Lists whose products fit in 32 bits.

use crate::kata::prelude::*;

pub fn products_fit(nums: Vec<i32>) -> Result<(), String> {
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
pub fn tame(_: &mut Rng, mut nums: Vec<i32>) -> Vec<i32> {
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
pub fn counted_zeros(rng: &mut Rng) -> Vec<Vec<i32>> {
    let mut nums: Vec<i32> = (0..99_993).map(|_| rng.pick(&[-1, 1])).collect();
    nums.extend([29, -23, 19, 17, -13, 11, 7]);
    rng.shuffle(&mut nums);
    let mut with_zero = nums.clone();
    with_zero[99_000] = 0;
    vec![nums, with_zero, [vec![0; 1 << 16], vec![7]].concat()]
}
