//! The `kata` command.

fn main() -> std::process::ExitCode {
    leetcode_kata::run_kata()
}
