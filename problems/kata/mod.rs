//! What all problems share, and the `kata` command. `notes/guide/design.md` has the map.

#[macro_use]
pub mod problem;

pub mod author;
pub mod draw;
mod encoding;
pub mod families;
pub mod files;
pub mod inputs;
mod interview;
pub mod judge;
pub mod library;
pub mod note;
pub mod rng;
pub mod shape;
pub mod text;
pub mod value;
pub mod why;

pub mod cli;
mod home;
pub mod review;
mod shelf;

pub mod prelude;
