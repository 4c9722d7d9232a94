//! Where NeetCode sets a problem differently from LeetCode. The judge takes either form.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NeetCode {
    /// Its name for the class.
    Class(&'static str),
    /// Its name for the lone method, as Rust spells it.
    Method(&'static str),
    /// Its Python takes objects with `start` and `end`, where LeetCode's takes lists of two.
    IntervalObjects,
}
