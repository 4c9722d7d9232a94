//! Each rolling-row solution against its full table, at full size and at ten times the cells.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use crate::measure::{Bench, in_turns, python_solution};

/// Counts the bytes in use, and their peak.
struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;
static USED: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(USED.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        USED.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// `$make` builds the arguments for a side; the two sides differ by a factor of √10.
macro_rules! compare {
    ($module:ident::$name:ident($($argument:ident),+), $sides:expr, $make:expr) => {{
        mod full_table {
            include!(concat!("../../problems/", stringify!($module), "/full_table.rs"));
        }
        compare(
            stringify!($module),
            $sides.map($make),
            |($($argument,)+)| leetcode_kata::$module::Solution::$name($($argument),+),
            |($($argument,)+)| full_table::Solution::$name($($argument),+),
        )
    }};
}

pub fn run(bench: &Bench) {
    println!(
        "| LC | Time against full table, 1× and 10× | Extra memory against full table, 1× and 10× | Time growth | Memory growth |"
    );
    // Paths outgrow i32 unless the grid is thin, so the larger input of 62 is long and narrow.
    compare!(lc0062_unique_paths::unique_paths(m, n), [(7, 100), (3, 2333)], |sides| sides);
    let obstacles = |side| (square(side, |x| i32::from(x % 4 == 1)),);
    compare!(lc0063_unique_paths_ii::unique_paths_with_obstacles(g), [100, 316], obstacles);
    let prices = |side| (square(side, |x| x % 101),);
    compare!(lc0064_minimum_path_sum::min_path_sum(g), [200, 632], prices);
    compare!(lc0120_triangle::minimum_total(g), [200, 632], |side| (triangle(side),));
    let rooms = |side| (dungeon(side),);
    let rust = compare!(lc0174_dungeon_game::calculate_minimum_hp(g), [200, 632], rooms);
    let characters = |side| (square(side, |x| if x % 10 == 0 { '0' } else { '1' }),);
    compare!(lc0221_maximal_square::maximal_square(g), [300, 949], characters);
    compare!(lc0931_minimum_falling_path_sum::min_falling_path_sum(g), [100, 316], prices);
    let (lengths, texts) = ([1000, 3162], |length| (text(0, length), text(length, length)));
    compare!(lc1143_longest_common_subsequence::longest_common_subsequence(a, b), lengths, texts);
    let bits = |side| (square(side, |x| i32::from(x % 10 > 0)),);
    compare!(lc1277_count_square_submatrices::count_squares(g), [300, 949], bits);

    for (side, rust) in [200, 632].into_iter().zip(rust) {
        let timing = "import timeit\nprint(sorted(timeit.repeat(lambda: Solution().calculateMinimumHP(dungeon), number=1, repeat=7))[3])";
        bench.write(
            "timed.py",
            &format!("{}\ndungeon = {:?}\n{timing}", python_solution(), dungeon(side)),
        );
        let output = bench.command("python3").arg("timed.py").output().unwrap();
        let python: f64 = String::from_utf8_lossy(&output.stdout).trim().parse().unwrap();
        println!(
            "174 at {side}×{side}: the note's Python takes {:.0}× the Rust ({:.1} ms)",
            python / rust,
            python * 1e3
        );
    }
}

/// Prints a row, and returns the solution's seconds at each size.
fn compare<I: Clone>(
    module: &str,
    inputs: [I; 2],
    rolling: fn(I) -> i32,
    full: fn(I) -> i32,
) -> [f64; 2] {
    let [small, large] = &inputs;
    inputs.iter().for_each(|input| assert_eq!(rolling(input.clone()), full(input.clone())));
    let time = |version, input| cost(version, input).0;
    let [small_rolling, small_full, large_rolling, large_full] = in_turns(
        41,
        [
            &mut || time(rolling, small),
            &mut || time(full, small),
            &mut || time(rolling, large),
            &mut || time(full, large),
        ],
    );
    let bytes = |version, input| cost(version, input).1;
    println!(
        "| {} | {:.2}, {:.2} | 1/{:.0}, 1/{:.0} | {:.1}× | {:.1}× |",
        module[2..6].trim_start_matches('0'),
        small_rolling / small_full,
        large_rolling / large_full,
        bytes(full, small) / bytes(rolling, small),
        bytes(full, large) / bytes(rolling, large),
        large_rolling / small_rolling,
        bytes(rolling, large) / bytes(rolling, small),
    );
    [small_rolling, large_rolling]
}

/// Seconds, and peak bytes beyond the input.
fn cost<I: Clone>(version: fn(I) -> i32, input: &I) -> (f64, f64) {
    let input = input.clone();
    let before = USED.load(Relaxed);
    PEAK.store(before, Relaxed);
    let started = Instant::now();
    black_box(version(black_box(input)));
    (started.elapsed().as_secs_f64(), (PEAK.load(Relaxed) - before) as f64)
}

/// A repeatable number that looks random.
fn noise(at: usize) -> i32 {
    let mixed = (at as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 40) as i32
}

fn square<T>(side: usize, cell: fn(i32) -> T) -> Vec<Vec<T>> {
    (0..side).map(|r| (0..side).map(|c| cell(noise(r * side + c))).collect()).collect()
}

fn dungeon(side: usize) -> Vec<Vec<i32>> {
    square(side, |x| x % 2001 - 1000)
}

fn triangle(rows: usize) -> Vec<Vec<i32>> {
    dungeon(rows).iter().enumerate().map(|(r, row)| row[..=r].to_vec()).collect()
}

fn text(start: usize, length: usize) -> String {
    (start..start + length).map(|at| char::from(b'a' + (noise(at) % 26) as u8)).collect()
}
