//! Makes `cargo test` run `tests/kata` too.
//!
//! As a default target it would have Cargo rebuild the library, the binary and itself on every
//! `cargo test lc0174`, so it has `test = false`, and is built only when this test is selected.

use std::io::Write;
use std::process::Command;

#[test]
fn the_end_to_end_suite_passes() {
    // This test program is <target>/<profile>/deps/<name>.
    let program = std::env::current_exe().unwrap();
    let profile = program.parent().unwrap().parent().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(env!("CARGO_MANIFEST_DIR")).args(["test", "--test", "kata"]);
    cargo.arg("--target-dir").arg(profile.parent().unwrap());
    if !profile.ends_with("debug") {
        cargo.arg("--profile").arg(profile.file_name().unwrap());
    }
    let run = cargo.output().unwrap();
    // `print!` would be captured, which would hide the results and any SKIPPED notice.
    std::io::stdout().write_all(&[b"\n".to_vec(), run.stderr, run.stdout].concat()).unwrap();
    assert!(run.status.success(), "see above, or run: cargo test --test kata");
}
