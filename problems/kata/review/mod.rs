//! Cards, their schedule and the log that it is derived from. Nothing here prints.

pub mod anki;
pub mod cards;
pub mod event;
pub mod explaining;
pub mod focus;
pub mod forecast;
pub mod fsrs;
pub mod history;
pub mod html;
pub mod id;
pub mod learned;
pub mod line;
pub mod log;
pub mod mock;
mod order;
pub mod own_cards;
pub mod plan;
pub mod practice;
pub mod progress;
pub mod schedule;
pub mod sheet;
pub mod subject;
#[cfg(test)]
mod tests;
pub mod time;
