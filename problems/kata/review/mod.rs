//! Cards, their schedule and the log that it is derived from. Nothing here prints.

pub mod anki;
pub mod cards;
pub mod event;
pub mod focus;
pub mod fsrs;
pub mod history;
pub mod log;
pub mod plan;
pub mod subject;
pub mod time;
