//! What the judge is doing now, for whoever cares to show it.

use std::sync::{Mutex, PoisonError};

static DOING: Mutex<String> = Mutex::new(String::new());

pub fn set(doing: impl Into<String>) {
    *DOING.lock().unwrap_or_else(PoisonError::into_inner) = doing.into();
}

pub fn get() -> String {
    DOING.lock().unwrap_or_else(PoisonError::into_inner).clone()
}
