//! Adds a problem to a checkout, whole or not at all.

use std::fs;
use std::process::Command;

use super::checkout::Checkout;
use super::lists;
use super::scaffold::{self, Draft};

/// Writes a new problem's files, registers them, and gives their paths.
pub fn add_problem(
    checkout: &Checkout,
    number: &str,
    slug: &str,
    signature: &str,
) -> Result<Vec<String>, String> {
    let draft = scaffold::draft(number, slug, signature)?;
    for folder in ["problems", "tests/cases", "notes"] {
        let names = checkout.names_in(folder);
        if let Some(name) =
            names.iter().find(|name| name.split(['_', '.']).next() == Some(&draft.id))
        {
            return Err(format!(
                "{folder}/{name} is there already, so nothing was written; edit it, or see \
                 Removing in notes/guide/adding-a-problem.md"
            ));
        }
    }
    let mut rewritten = Vec::new();
    if let Err(why) = write(checkout, &draft, &mut rewritten) {
        take_back(checkout, &draft, &rewritten);
        return Err(why);
    }
    // A long signature needs wrapping. Without rustfmt it is only untidy.
    let (module_file, _) = &draft.files[0];
    let _ = Command::new("rustfmt")
        .args([module_file, "--edition", "2024"])
        .current_dir(&checkout.root)
        .output();
    Ok(draft.files.into_iter().map(|(path, _)| path).collect())
}

fn write(checkout: &Checkout, draft: &Draft, rewritten: &mut Vec<String>) -> Result<(), String> {
    for (path, text) in &draft.files {
        checkout.write(path, text)?;
    }
    let with_the_draft = Checkout::open(checkout.root.clone())?;
    for (path, text) in lists::all(&with_the_draft) {
        if checkout.read(&path) != text {
            checkout.write(&path, &text)?;
            rewritten.push(path);
        }
    }
    Ok(())
}

/// The draft goes first, which frees the room that the old lists need.
fn take_back(checkout: &Checkout, draft: &Draft, rewritten: &[String]) {
    for (path, _) in &draft.files {
        let _ = fs::remove_file(checkout.root.join(path));
    }
    let (module_file, _) = &draft.files[0];
    if let Some(folder) = checkout.root.join(module_file).parent() {
        let _ = fs::remove_dir(folder);
    }
    for path in rewritten {
        let _ = checkout.write(path, &checkout.read(path));
    }
}
