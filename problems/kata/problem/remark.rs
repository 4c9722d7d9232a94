//! What an interviewer would say of an attempt that is Accepted.

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub concern: Concern,
    /// The question with its evidence, as `English · 中文`.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Concern {
    Time,
    Memory,
    /// A means that the statement forbids, or that does the whole job.
    Means,
}
