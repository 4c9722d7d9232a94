//! The parts of review that need no files. `tests/kata` drives the commands.

mod cards;
mod lines;
mod planner;
