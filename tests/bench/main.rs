//! `cargo bench [-- check every edit edits note log record]`. `notes/guide/speed.md` gives the method.

mod check;
#[path = "../checks/copy.rs"]
mod copy;
mod edit;
#[allow(dead_code)]
#[path = "../../problems/kata/note/key.rs"]
mod key;
mod log;
mod measure;
mod record;

type Part = fn(&measure::Bench);

fn main() {
    let asked: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, Part); _] = [
        ("check", check::run),
        ("every", check::every_problem),
        ("edit", edit::of_174),
        ("edits", edit::of_every_solution),
        ("note", edit::of_a_note),
        ("log", log::run),
        ("record", record::run),
    ];
    let bench = measure::Bench::new();
    for (name, run) in parts {
        if asked.iter().any(|word| word == name) || asked.is_empty() {
            println!("\n== {name}");
            run(&bench);
        }
    }
}
