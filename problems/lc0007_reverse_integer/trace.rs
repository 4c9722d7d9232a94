//! Each digit as it leaves x and joins the result.

use crate::kata::prelude::*;

pub fn draw(mut x: i32) -> Trace {
    let mut steps = Steps::new("pop a digit, push a digit", &["x", "digit", "result"]);
    let mut result: i32 = 0;
    while x != 0 {
        let digit = x % 10;
        let Some(next) = result.checked_mul(10).and_then(|tens| tens.checked_add(digit)) else {
            steps.add(&[&x, &digit, &"overflow"]);
            let summary = format!("{result} has no room for another digit in 32 bits: 0.");
            return Trace { panels: vec![steps.panel()], summary };
        };
        result = next;
        steps.add(&[&x, &digit, &result]);
        x /= 10;
    }
    Trace { panels: vec![steps.panel()], summary: format!("No digit is left: {result}.") }
}
