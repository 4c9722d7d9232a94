//! Writes in a checkout: the files of a new problem, and all that is derived. Nothing here prints.

pub mod checkout;
mod declaration;
pub mod derived;
mod from_python;
mod from_rust;
pub mod lists;
pub mod new;
mod scaffold;
pub mod sync;
