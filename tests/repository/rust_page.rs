//! Every snippet in `notes/rust.md` asserts what it shows, so each is run.

use std::process::Command;
use std::{env, fs};

use super::{has_python, notes, read};
use crate::kata::note::code::blocks;
use crate::kata::problem::Toolchain;

fn snippets(page: &str, toolchain: Toolchain) -> Vec<String> {
    let found = blocks(page).into_iter().filter(|block| block.toolchain == toolchain);
    let snippets: Vec<String> = found.map(|block| block.text(page)).collect();
    assert_eq!(snippets.len(), page.matches("\n## ").count());
    assert!(snippets.iter().all(|snippet| snippet.contains("assert")));
    snippets
}

fn succeeds(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn the_page_is_in_both_languages() {
    notes::is_bilingual(&read("notes/rust.md")).unwrap();
}

#[test]
fn its_rust_compiles_and_holds() {
    let mut source = read("problems/kata/shape/glue/list_node.rs");
    source += &read("problems/kata/shape/glue/tree_node.rs");
    source += "fn main() {";
    for snippet in snippets(&read("notes/rust.md"), Toolchain::Rust) {
        source += &format!("{{\n{snippet}\n}}");
    }
    let folder = env::temp_dir().join(format!("kata-rust-page-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("page.rs"), source + "}").unwrap();
    let flags = ["page.rs", "--edition=2024", "-Dwarnings"];
    succeeds(Command::new("rustc").args(flags).current_dir(&folder));
    succeeds(&mut Command::new(folder.join("page")));
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn its_python_holds() {
    if has_python() {
        let nodes = read("problems/kata/shape/glue/nodes.py");
        let snippets = snippets(&read("notes/rust.md"), Toolchain::Python).join("\n");
        succeeds(Command::new("python3").args(["-c", &format!("{nodes}\n{snippets}")]));
    }
}
