//! `cargo bench [-- check every edit note log]`. `notes/guide/speed.md` gives the method.

mod check;
#[path = "../checks/copy.rs"]
mod copy;
mod edit;
mod log;
mod measure;

type Part = fn(&measure::Bench);

fn main() {
    let asked: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, Part); 5] = [
        ("check", check::run),
        ("every", check::every_problem),
        ("edit", edit::of_a_solution),
        ("note", edit::of_a_note),
        ("log", log::run),
    ];
    let bench = measure::Bench::new();
    for (name, run) in parts {
        if asked.iter().any(|word| word == name) || asked.is_empty() {
            println!("\n== {name}");
            run(&bench);
        }
    }
}
