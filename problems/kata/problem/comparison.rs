//! What a problem leaves free in its answer.

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Comparison {
    #[default]
    Exact,
    AnyOrder,
    AnyOrderAtBothLevels,
    /// Exact, and made of nodes that kept their values.
    Relinked,
}
