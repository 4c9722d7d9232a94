//! Compiled with every Rust attempt, so each generic used here adds to every check.
//! `process.rs` describes the files; `rust.rs` writes the crate root that calls this.

use std::alloc::{GlobalAlloc, Layout, System};
use std::fmt::Debug;
use std::fs::File;
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Refuses to go past a number of bytes, which aborts with "memory allocation of … failed".
pub struct Limited<const BYTES: usize>;

static USED: AtomicUsize = AtomicUsize::new(0);

impl<const BYTES: usize> Limited<BYTES> {
    fn grant(size: usize) -> bool {
        let is_granted = USED.fetch_add(size, Relaxed).saturating_add(size) <= BYTES;
        if !is_granted {
            USED.fetch_sub(size, Relaxed);
        }
        is_granted
    }
}

// SAFETY: every call goes to `System` unchanged, or reports failure with a null pointer.
unsafe impl<const BYTES: usize> GlobalAlloc for Limited<BYTES> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if Self::grant(layout.size()) {
            unsafe { System.alloc(layout) }
        } else {
            std::ptr::null_mut()
        }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if Self::grant(layout.size()) {
            unsafe { System.alloc_zeroed(layout) }
        } else {
            std::ptr::null_mut()
        }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        USED.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// The inputs, as 32-bit words. A list is its length and then its items.
pub struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    pub fn int(&mut self) -> i32 {
        let [a, b, c, d, rest @ ..] = self.0 else { std::process::abort() };
        self.0 = rest;
        i32::from_le_bytes([*a, *b, *c, *d])
    }

    pub fn long(&mut self) -> i64 {
        i64::from(self.int()) << 32 | i64::from(self.int() as u32)
    }

    pub fn char(&mut self) -> char {
        char::from_u32(self.int() as u32).unwrap_or('?')
    }

    pub fn text(&mut self) -> String {
        self.list(Self::char).into_iter().collect()
    }

    pub fn list<T>(&mut self, item: impl Fn(&mut Self) -> T) -> Vec<T> {
        let length = self.int() as usize;
        let mut items = Vec::with_capacity(length);
        while items.len() < length {
            items.push(item(self));
        }
        items
    }
}

pub fn serve<T: Debug + 'static>(stack_bytes: usize, call: fn(&mut Reader) -> T) -> ! {
    #[cfg(unix)]
    let (judge, folder) = (std::os::unix::process::parent_id(), std::env::current_dir());
    if std::thread::Builder::new().stack_size(stack_bytes).spawn(move || answer(call)).is_err() {
        std::process::abort();
    }
    loop {
        std::thread::sleep(std::time::Duration::from_millis(100));
        #[cfg(unix)]
        if std::os::unix::process::parent_id() != judge {
            if let Ok(folder) = &folder {
                let _ = std::fs::remove_dir_all(folder);
            }
            std::process::exit(1);
        }
    }
}

fn answer<T: Debug>(call: fn(&mut Reader) -> T) {
    if let (Ok(inputs), Ok(mut answers)) = (std::fs::read("inputs"), File::create("answers")) {
        let mut reader = Reader(&inputs);
        let _ = answers.write_all(b"+\n");
        while !reader.0.is_empty() {
            let _ = std::io::stderr().write_all(b"\x1ekata\x1e");
            let line = format!("={:?}\n", call(&mut reader));
            let _ = std::io::stdout().flush();
            let _ = answers.write_all(line.as_bytes());
        }
    }
    std::process::exit(0);
}
