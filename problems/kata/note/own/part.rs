//! The questions that a learner's note can answer.

/// In the order in which cards are learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    State,
    BaseCase,
    Transition,
    Complexity,
    Mistakes,
    /// What was tried and learned, and whatever else answers none of the others.
    Takeaways,
    /// What `kata note` keeps.
    Lessons,
    Spoken,
    Pattern,
}
