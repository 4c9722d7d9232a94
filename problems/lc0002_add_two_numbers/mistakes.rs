//! Wrong versions of LC 2. The note gives the reason for each.

/// Ends when both lists do.
pub fn last_carry_dropped(l1: Vec<i32>, l2: Vec<i32>) -> Vec<i32> {
    let mut sum = Vec::new();
    let mut carry = 0;
    // Wrong: a carry may be left.
    while sum.len() < l1.len() || sum.len() < l2.len() {
        let total = digit(&l1, sum.len()) + digit(&l2, sum.len()) + carry;
        carry = total / 10;
        sum.push(total % 10);
    }
    sum
}

/// Loops as a merge does, while both lists have a node.
pub fn stops_with_the_shorter(l1: Vec<i32>, l2: Vec<i32>) -> Vec<i32> {
    let mut sum = Vec::new();
    let mut carry = 0;
    // Wrong: the longer list has more digits.
    while sum.len() < l1.len() && sum.len() < l2.len() || carry > 0 {
        let total = digit(&l1, sum.len()) + digit(&l2, sum.len()) + carry;
        carry = total / 10;
        sum.push(total % 10);
    }
    sum
}

/// Takes the new carry from the two digits alone.
pub fn carry_ignores_the_carry(l1: Vec<i32>, l2: Vec<i32>) -> Vec<i32> {
    let mut sum = Vec::new();
    let mut carry = 0;
    while sum.len() < l1.len() || sum.len() < l2.len() || carry > 0 {
        let total = digit(&l1, sum.len()) + digit(&l2, sum.len());
        sum.push((total + carry) % 10);
        carry = total / 10; // Wrong: 9 and a carry make 10 too.
    }
    sum
}

fn digit(digits: &[i32], place: usize) -> i32 {
    digits.get(place).copied().unwrap_or(0)
}
