//! `cargo bench [-- check edit solutions log hundred]`. `notes/guide/speed.md` gives the method.

mod check;
#[path = "../checks/copy.rs"]
mod copy;
mod edit;
mod log;
mod measure;
mod solutions;

type Part = fn(&measure::Bench);

fn main() {
    let asked: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, Part); 5] = [
        ("check", check::run),
        ("edit", edit::as_it_is),
        ("solutions", solutions::run),
        ("log", log::run),
        ("hundred", edit::at_a_hundred_problems),
    ];
    let bench = measure::Bench::new();
    for (name, run) in parts {
        if asked.iter().any(|word| word == name) || asked.is_empty() && name != "hundred" {
            println!("\n== {name}");
            run(&bench);
        }
    }
}
