//! Each means, tried on one problem whether or not that forbids it.

use super::check::check;
use super::live_code::LiveCode;
use super::means::is_used_at;
use crate::kata::judge::{self, Attempt, TimeLimit};
use crate::kata::problem::{Key, Means, Toolchain};
use crate::lc0268_missing_number::problem;

fn attempt(toolchain: Toolchain, body: &str) -> Attempt {
    let source = match toolchain {
        Toolchain::Python => format!("class Solution:\n def missingNumber(self, nums):\n  {body}"),
        Toolchain::Rust => format!("impl Solution {{ fn missing_number(nums: T) {{ {body} }} }}"),
    };
    Attempt::new("a", toolchain, &source)
}

fn uses(means: Means, toolchain: Toolchain, body: &str) -> bool {
    let code = LiveCode::of(&problem().signature, &attempt(toolchain, body));
    code.places().any(|at| is_used_at(means, &code, at, toolchain == Toolchain::Python))
}

fn assert_told_apart(toolchain: Toolchain, rows: &[(Means, &str, &str)]) {
    for &(means, guilty, innocent) in rows {
        assert!(uses(means, toolchain, guilty), "{guilty}");
        assert!(!uses(means, toolchain, innocent), "{innocent}");
    }
}

#[test]
fn each_means_is_told_from_its_look_alike_in_python() {
    assert_told_apart(
        Toolchain::Python,
        &[
            (Means::PlusAndMinus, "a += 1", "return -1 if a > (1 << 31) - 1 else a"),
            (Means::PlusAndMinus, "return sum([a, b])", "sum = a ^ b"),
            (Means::Division, "return total * x ** -1", "half = len(nums) // 2"),
            (Means::Sorting, "nums.sort()", "pivot = sorted([a, b, c])[1]"),
            (Means::BigIntegers, "return int(nums)", "return int(nums[0])"),
            (Means::BigIntegers, "int(''.join(nums))", "''.join(map(str, nums))"),
            (Means::BigIntegers, "map(int, (nums, nums))", "map(int, nums)"),
            (Means::Serialiser, "return eval(s)", "return s.split('eval(')"),
            (Means::BitCount, "f'{n:b}'.count('1')", "count = bin(n)"),
            (Means::Power, "return x ** n", "return half ** 2"),
            (Means::Power, "return math.pow(x, n)", "def pow(x, n): return pow(x, n - 1)"),
            (Means::Bisection, "bisect.bisect_left(nums, x)", "def bisect(a): bisect(a)"),
            (Means::NewNodes, "ListNode(a.val)", "ListNode(0, head)"),
            (
                Means::Library(&["combinations"]),
                "combinations(nums, 2)",
                "combinations = []; combinations.pop()",
            ),
        ],
    );
}

#[test]
fn each_means_is_told_from_its_look_alike_in_rust() {
    assert_told_apart(
        Toolchain::Rust,
        &[
            (Means::PlusAndMinus, "a - -b", "let f = |a| -> i32 { -1 };"),
            (Means::Division, "total /= x;", "total // x"),
            (Means::WideIntegers, "let a = 0i64;", "let a = 0_i32;"),
            (Means::BigIntegers, "nums.parse::<u128>()", "digit.parse::<u8>()"),
            (Means::BitCount, "n.count_ones()", "nums.iter().count()"),
            (Means::Power, "x.powi(n)", "x.powi(2) * **y"),
            (Means::Bisection, "nums.binary_search(&x)", "fn binary_search() {} binary_search()"),
            (Means::NewNodes, "ListNode { val: a.val, next: None }", "ListNode::new(0)"),
        ],
    );
}

#[test]
fn an_input_that_is_left_changed_gets_the_line_that_changed_it() {
    if !judge::is_installed(Toolchain::Python) {
        return;
    }
    let mut problem = problem();
    problem.use_key(Box::new(|| Key::Solution));
    problem.parts.standard.forbidden = vec![Means::ChangingTheInput];
    let answer = "\n  return len(nums) * (len(nums) + 1) // 2 - sum(nums)";
    for (first, count) in [("nums.reverse()", 1), ("nums.reverse()\n  nums.reverse()", 0)] {
        let attempt = attempt(Toolchain::Python, &format!("{first}{answer}"));
        let report = check(&problem, &attempt, TimeLimit::usual(Toolchain::Python)).unwrap();
        assert_eq!(report.remarks.len(), count, "{first}");
        assert!(report.remarks.iter().all(|it| it.text.starts_with("Line 3 changes the input")));
    }
}
