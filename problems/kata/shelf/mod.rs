//! The learner's own notes, in the practice folder.

pub mod copies;
pub mod intake;
mod lessons;
pub mod source;
