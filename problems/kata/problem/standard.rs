//! What an interviewer asks of an answer, beyond being right.

use super::order::Order;

#[derive(Default)]
pub struct Standard {
    /// The time of the note's best approach. For a class, that of one call.
    pub time: Option<Order>,
    /// The bound on extra memory that the statement or its follow-up sets.
    pub memory: Option<Order>,
    pub forbidden: Vec<Means>,
}

/// A way to the answer that the statement forbids, or that does the problem's whole job.
#[allow(dead_code, reason = "it also serves problems that are yet to be added")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Means {
    PlusAndMinus,
    Division,
    Sorting,
    /// Integers of 64 bits or more.
    WideIntegers,
    /// Turning a whole input into one integer.
    BigIntegers,
    /// `json`, `pickle`, `eval` and the like.
    Serialiser,
    BitCount,
    /// The built-in power.
    Power,
    /// The built-in binary search.
    Bisection,
    /// Copying values into new nodes, where the given ones are to be linked.
    NewNodes,
    /// Walking a linked list again after its end was reached.
    SecondPass,
    /// Leaving the first argument changed.
    ChangingTheInput,
    /// A function, a method, a class or a module of one of these names, in either language.
    Library(&'static [&'static str]),
}
