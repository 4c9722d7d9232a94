//! Compiled with every Rust attempt, so each generic used here adds to every check.
//! `process.rs` describes the files; `source.rs` writes the crate root that calls this.

use std::alloc::{GlobalAlloc, Layout, System};
use std::fs::File;
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

/// How the judge learns that the answers could not be written.
const CANNOT_WRITE: i32 = 74;

/// Refuses to go past a number of bytes, which aborts with "memory allocation of … failed".
/// Blocks of `KEPT` bytes are never freed, so that a new node cannot be taken for an old one.
pub struct Limited<const BYTES: usize, const KEPT: usize>;

static USED: AtomicUsize = AtomicUsize::new(0);
/// The most that was used since the call began.
static PEAK: AtomicUsize = AtomicUsize::new(0);
/// The limit on touched memory. It is set once more than that has been asked for.
static MOST_TOUCHED: AtomicUsize = AtomicUsize::new(usize::MAX);

impl<const BYTES: usize, const KEPT: usize> Limited<BYTES, KEPT> {
    fn grant(size: usize) -> bool {
        let used = USED.fetch_add(size, Relaxed).saturating_add(size);
        if used > PEAK.load(Relaxed) {
            PEAK.store(used, Relaxed);
        }
        if used <= BYTES {
            return true;
        }
        // Pages that are never touched take no memory, and Linux counts the others.
        MOST_TOUCHED.store(BYTES, Relaxed);
        if cfg!(target_os = "linux") && usage().peak_bytes <= BYTES {
            return true;
        }
        USED.fetch_sub(size, Relaxed);
        false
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

    /// A block that grows counts once, not as its old and its new size together.
    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        USED.fetch_sub(layout.size(), Relaxed);
        if Self::grant(size) {
            return unsafe { System.realloc(pointer, layout, size) };
        }
        USED.fetch_add(layout.size(), Relaxed);
        std::ptr::null_mut()
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        if layout.size() != KEPT {
            USED.fetch_sub(layout.size(), Relaxed);
            unsafe { System.dealloc(pointer, layout) }
        }
    }
}

/// The inputs, as 64-bit words. A list is its length and then its items.
pub struct Reader<'a> {
    words: &'a [u8],
    call_began: Instant,
    used_before_call: usize,
    call_nanos: usize,
    call_bytes: usize,
}

impl<'a> Reader<'a> {
    fn new(words: &'a [u8]) -> Self {
        Self {
            words,
            call_began: Instant::now(),
            used_before_call: 0,
            call_nanos: 0,
            call_bytes: 0,
        }
    }

    /// The arguments are read, and the attempt's own work begins.
    pub fn begin_call(&mut self) {
        self.used_before_call = USED.load(Relaxed);
        PEAK.store(self.used_before_call, Relaxed);
        self.call_began = Instant::now();
    }

    pub fn end_call(&mut self) {
        self.call_nanos = self.call_began.elapsed().as_nanos() as usize;
        self.call_bytes = PEAK.load(Relaxed) - self.used_before_call;
    }

    pub fn word(&mut self) -> i64 {
        let &[a, b, c, d, e, f, g, h, ref rest @ ..] = self.words else { std::process::abort() };
        self.words = rest;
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
    let mut attributes = [0; 16];
    let mut thread = 0;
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

/// What the process has used so far.
struct Usage {
    cpu_micros: i64,
    /// Only Linux gives this in the unit that is assumed here.
    peak_bytes: usize,
}

#[cfg(unix)]
fn usage() -> Usage {
    unsafe extern "C" {
        safe fn getrusage(whose: i32, usage: &mut [isize; 32]) -> i32;
    }
    let mut words = [0; 32];
    getrusage(0, &mut words);
    let [user_seconds, user_micros, system_seconds, system_micros, peak_kib, ..] = words;
    let seconds = (user_seconds + system_seconds) as i64;
    let micros = (user_micros as i32 + system_micros as i32) as i64;
    Usage { cpu_micros: seconds * 1_000_000 + micros, peak_bytes: (peak_kib as usize) << 10 }
}

#[cfg(not(unix))]
fn usage() -> Usage {
    Usage { cpu_micros: 0, peak_bytes: 0 }
}

/// After this much CPU time, SIGPROF ends the process.
#[cfg(unix)]
fn set_timer(micros: i64) {
    const ITIMER_PROF: i32 = 2;
    unsafe extern "C" {
        safe fn setitimer(which: i32, new: &[isize; 4], old: Option<&mut [isize; 4]>) -> i32;
    }
    let once = [0, 0, (micros / 1_000_000) as isize, (micros % 1_000_000) as isize];
    setitimer(ITIMER_PROF, &once, None);
}

#[cfg(not(unix))]
fn set_timer(_: i64) {}

/// `prints.rs` sets this, to write what it has gathered.
pub static mut AFTER_EACH_CALL: fn() = || {};

fn send(answers: &mut File, line: &str) {
    if answers.write_all(line.as_bytes()).is_err() {
        std::process::exit(CANNOT_WRITE);
    }
}

fn answer(call: Call) {
    let Ok(inputs) = std::fs::read("inputs") else { return };
    let Ok(time_limit) = std::fs::read("time_limit") else { return };
    let Ok(mut answers) = File::create("answers") else { return };
    let time_limit = Reader::new(&time_limit).word();
    let mut reader = Reader::new(&inputs);
    send(&mut answers, "+\n");
    let mut before = usage();
    while !reader.words.is_empty() {
        let _ = std::io::stderr().write_all(b"\x1ekata\x1e");
        let mut answer = String::new();
        set_timer(time_limit);
        call(&mut reader, &mut answer);
        let _ = std::io::stdout().flush();
        // SAFETY: it is set at most once, during a call, and none is running.
        unsafe { AFTER_EACH_CALL() };

        let after = usage();
        if after.peak_bytes > MOST_TOUCHED.load(Relaxed) {
            std::alloc::handle_alloc_error(Layout::new::<u8>());
        }
        let micros = after.cpu_micros - before.cpu_micros;
        // The wall clock is finer, but it runs on while other programs work.
        let call_nanos = reader.call_nanos.min(1000 * (micros as usize + 1));
        let call_bytes = reader.call_bytes;
        send(&mut answers, &format!("={micros:?},{call_nanos},{call_bytes} {answer}\n"));
        before = after;
    }
    std::process::exit(0);
}
