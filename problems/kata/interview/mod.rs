//! What an interviewer would say of an attempt that is Accepted: its time, its extra memory, and
//! the means that it uses. Silence is better than a false remark, so whatever cannot be measured
//! passes.

mod accepted;
mod check;
mod counts;
mod cut;
mod growth;
mod live_code;
mod means;
mod memory;
mod objection;
mod probe;
#[cfg(test)]
mod tests;
mod tokens;

pub use check::check;
