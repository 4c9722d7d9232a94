//! What the judge is doing now, for whoever cares to show it, and a way to call the work off.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

static DOING: Mutex<String> = Mutex::new(String::new());
static IS_CALLED_OFF: AtomicBool = AtomicBool::new(false);

pub fn set(doing: impl Into<String>) {
    *DOING.lock().unwrap_or_else(PoisonError::into_inner) = doing.into();
}

pub fn get() -> String {
    DOING.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

/// Until [`resume`], every check ends with an error at once.
pub fn call_off() {
    IS_CALLED_OFF.store(true, Ordering::Relaxed);
}

pub fn resume() {
    IS_CALLED_OFF.store(false, Ordering::Relaxed);
}

pub fn is_called_off() -> bool {
    IS_CALLED_OFF.load(Ordering::Relaxed)
}
