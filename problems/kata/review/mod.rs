//! Cards, their schedule and the log that it is derived from. Nothing here prints.

pub mod anki;
pub mod cards;
pub mod event;
pub mod focus;
pub mod forecast;
pub mod fsrs;
pub mod history;
pub mod log;
mod order;
pub mod own_cards;
pub mod plan;
pub mod practice;
pub mod progress;
pub mod schedule;
pub mod subject;
#[cfg(test)]
mod tests;
pub mod time;
