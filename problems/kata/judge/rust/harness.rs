//! Compiled with every Rust attempt, so each generic used here adds to every check.
//! `process.rs` describes the files; `source.rs` writes the crate root that calls this.

use std::alloc::{GlobalAlloc, Layout, System};
use std::fs::File;
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Refuses to go past a number of bytes, which aborts with "memory allocation of … failed".
/// Blocks of `KEPT` bytes are never freed, so that a new node cannot be taken for an old one.
pub struct Limited<const BYTES: usize, const KEPT: usize>;

static USED: AtomicUsize = AtomicUsize::new(0);

impl<const BYTES: usize, const KEPT: usize> Limited<BYTES, KEPT> {
    fn grant(size: usize) -> bool {
        let is_granted = USED.fetch_add(size, Relaxed).saturating_add(size) <= BYTES;
        if !is_granted {
            USED.fetch_sub(size, Relaxed);
        }
        is_granted
    }
}

// SAFETY: every call goes to `System` unchanged, or reports failure with a null pointer.
unsafe impl<const BYTES: usize, const KEPT: usize> GlobalAlloc for Limited<BYTES, KEPT> {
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
        if layout.size() != KEPT {
            USED.fetch_sub(layout.size(), Relaxed);
            unsafe { System.dealloc(pointer, layout) }
        }
    }
}

/// The inputs, as 64-bit words. A list is its length and then its items.
pub struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    pub fn word(&mut self) -> i64 {
        let &[a, b, c, d, e, f, g, h, ref rest @ ..] = self.0 else { std::process::abort() };
        self.0 = rest;
        i64::from_le_bytes([a, b, c, d, e, f, g, h])
    }

    pub fn read<T: Wire>(&mut self) -> T {
        T::read(self)
    }

    pub fn list<T>(&mut self, item: impl Fn(&mut Self) -> T) -> Vec<T> {
        let length = self.word() as usize;
        let mut items = Vec::with_capacity(length);
        while items.len() < length {
            items.push(item(self));
        }
        items
    }
}

/// A type that is read from words, and written in LeetCode's text form.
pub trait Wire: Sized {
    fn read(_: &mut Reader) -> Self {
        std::process::abort()
    }

    fn write(&self, out: &mut String);
}

macro_rules! scalars {
    ($($kind:ty: |$word:ident| $read:expr;)+) => {$(
        impl Wire for $kind {
            fn read(reader: &mut Reader) -> Self {
                let $word = reader.word();
                $read
            }

            fn write(&self, out: &mut String) {
                let _ = std::fmt::write(out, format_args!("{self:?}"));
            }
        }
    )+};
}

scalars! {
    i32: |word| word as i32;
    u32: |word| word as u32;
    i64: |word| word;
    f64: |word| f64::from_bits(word as u64);
    bool: |word| word != 0;
}

impl Wire for () {
    fn write(&self, out: &mut String) {
        out.push_str("null");
    }
}

impl Wire for char {
    fn read(reader: &mut Reader) -> Self {
        char::from_u32(reader.word() as u32).unwrap_or('?')
    }

    fn write(&self, out: &mut String) {
        self.to_string().write(out);
    }
}

impl Wire for String {
    fn read(reader: &mut Reader) -> Self {
        let mut text = Self::new();
        for _ in 0..reader.word() {
            text.push(reader.read());
        }
        text
    }

    fn write(&self, out: &mut String) {
        out.push('"');
        for letter in self.chars() {
            if letter < ' ' || letter == '"' || letter == '\\' {
                let _ = std::fmt::write(out, format_args!("\\x{:02x}", letter as u32));
            } else {
                out.push(letter);
            }
        }
        out.push('"');
    }
}

impl Wire for Option<i32> {
    fn read(reader: &mut Reader) -> Self {
        let word = reader.word();
        if word == i64::MIN { None } else { Some(word as i32) }
    }

    fn write(&self, out: &mut String) {
        match self {
            Some(number) => number.write(out),
            None => ().write(out),
        }
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn read(reader: &mut Reader) -> Self {
        reader.list(T::read)
    }

    fn write(&self, out: &mut String) {
        out.push('[');
        for item in self {
            item.write(out);
            out.push(',');
        }
        out.push(']');
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn read(reader: &mut Reader) -> Self {
        reader.word();
        (reader.read(), reader.read())
    }

    fn write(&self, _: &mut String) {}
}

/// The error is a broken demand.
impl<T: Wire> Wire for Result<T, &str> {
    fn write(&self, out: &mut String) {
        match self {
            Ok(answer) => answer.write(out),
            Err(broken) => {
                out.push('?');
                out.push_str(broken);
            }
        }
    }
}

/// Reads one case, calls the attempt, and writes its answer.
type Call = fn(&mut Reader, &mut String);

/// A thread made by hand, as `std::thread` is slow to compile.
#[cfg(unix)]
pub fn serve(stack_bytes: usize, call: Call) -> ! {
    type Attributes = [u64; 16];
    unsafe extern "C" {
        fn pthread_attr_init(attributes: *mut Attributes) -> i32;
        fn pthread_attr_setstacksize(attributes: *mut Attributes, bytes: usize) -> i32;
        fn pthread_create(
            thread: *mut usize,
            attributes: *const Attributes,
            start: extern "C" fn(*const ()),
            call: *const (),
        ) -> i32;
        fn pthread_join(thread: usize, result: *mut usize) -> i32;
    }
    extern "C" fn start(call: *const ()) {
        // SAFETY: this is the pointer that is given to `pthread_create` below.
        answer(unsafe { *call.cast::<Call>() });
    }
    let (mut attributes, mut thread) = ([0; 16], 0);
    // SAFETY: the attributes have more room than any platform needs, and `call` outlives the thread.
    unsafe {
        pthread_attr_init(&mut attributes);
        pthread_attr_setstacksize(&mut attributes, stack_bytes);
        if pthread_create(&mut thread, &attributes, start, (&raw const call).cast()) == 0 {
            pthread_join(thread, std::ptr::null_mut());
        }
    }
    std::process::abort()
}

#[cfg(not(unix))]
pub fn serve(stack_bytes: usize, call: Call) -> ! {
    let worker = std::thread::Builder::new().stack_size(stack_bytes).spawn(move || answer(call));
    let _ = worker.map(|worker| worker.join());
    std::process::abort()
}

fn answer(call: Call) {
    if let (Ok(inputs), Ok(mut answers)) = (std::fs::read("inputs"), File::create("answers")) {
        let mut reader = Reader(&inputs);
        let _ = answers.write_all(b"+\n");
        while !reader.0.is_empty() {
            let _ = std::io::stderr().write_all(b"\x1ekata\x1e");
            let mut line = String::from("=");
            call(&mut reader, &mut line);
            line.push('\n');
            let _ = std::io::stdout().flush();
            let _ = answers.write_all(line.as_bytes());
        }
    }
    std::process::exit(0);
}
