//! The `kata` command.

mod embedded;

fn main() -> std::process::ExitCode {
    leetcode_kata::run_kata(embedded::PAGES)
}
