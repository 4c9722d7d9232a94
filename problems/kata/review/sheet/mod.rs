//! The learner's last read before an interview. `content` says what is on it, in the terms of
//! `model`, and the other two write that out.

pub mod content;
pub mod html;
pub mod markdown;
pub mod model;
