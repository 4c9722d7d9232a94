//! Takes notes in. The shelf is indexed once, so each note costs the same however many there are.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};

use super::copies::{AS_ADDED, Shelf, shelved_number};
use super::source::{Source, has_note_extension};
use crate::kata::files::{self, Draft};
use crate::kata::review::id::ProblemId;
use crate::kata::review::time::Moment;

const MAX_STEM_CHARACTERS: usize = 50;

pub struct Intake<'a> {
    shelf: Shelf<'a>,
    hasher: RandomState,
    /// The copies that came from each path.
    by_origin: HashMap<String, Vec<PathBuf>>,
    /// The copies by problem and by the hash of their text, as it is and as it was added.
    by_text: HashMap<(ProblemId, u64), Vec<PathBuf>>,
    /// The copies whose source is gone, or not known.
    orphans: HashMap<ProblemId, Vec<PathBuf>>,
    /// How many names have been tried for each stem.
    names_tried: HashMap<String, usize>,
}

/// Where a note belongs on the shelf.
pub struct Place {
    pub copy: PathBuf,
    /// Whether the copy has this text already, or had when it was added.
    pub is_there: bool,
    /// The copies of its earlier text, which it takes the place of.
    pub replaces: Vec<PathBuf>,
}

impl<'a> Intake<'a> {
    pub fn new(shelf: Shelf<'a>) -> Result<Self, String> {
        let mut intake = Self {
            shelf,
            hasher: RandomState::new(),
            by_origin: HashMap::new(),
            by_text: HashMap::new(),
            orphans: HashMap::new(),
            names_tried: HashMap::new(),
        };
        for copy in shelf.paths()? {
            intake.index(copy);
        }
        Ok(intake)
    }

    pub fn place(&mut self, source: &Source, problem: ProblemId) -> Place {
        if self.is_on_shelf(&source.path) {
            return Place { copy: source.path.clone(), is_there: true, replaces: Vec::new() };
        }
        let mut replaces = self.by_origin.get(&origin(source)).cloned().unwrap_or_default();
        // A title that was corrected leaves an earlier copy under another number.
        let own = replaces.iter().find(|copy| shelved_number(copy) == Some(problem.0)).cloned();
        let twin = match &own {
            Some(copy) => Some(copy.clone()).filter(|copy| self.holds(copy, source)),
            None => self.copy_with_text_of(source, problem),
        };
        if let Some(copy) = twin {
            replaces.retain(|earlier| *earlier != copy);
            self.orphans.entry(problem).or_default().retain(|orphan| *orphan != copy);
            return Place { copy, is_there: true, replaces };
        }
        let stem = stem_for(source, problem);
        let copy = if let Some(copy) = own {
            copy
        } else if let Some(copy) = self.claim_moved(source, problem, &stem) {
            replaces.push(copy.clone());
            copy
        } else {
            self.free_name(stem, extension_for(source))
        };
        Place { copy, is_there: false, replaces }
    }

    /// Whether the learner has changed a copy since it was added.
    pub fn is_edited(&self, copy: &Path) -> bool {
        read(copy) != read(&self.shelf.as_added(copy))
    }

    /// Copies a note byte for byte. Returns where the copies that it replaces are kept.
    pub fn store(
        &mut self,
        source: &Source,
        place: &Place,
        now: Moment,
    ) -> Result<Vec<PathBuf>, String> {
        let kept = self.write(source, place, now).map_err(|why| self.shelf.0.unwritable(&why))?;
        if !place.is_there || !place.replaces.is_empty() {
            self.by_origin.remove(&origin(source));
            self.index(place.copy.clone());
        }
        Ok(kept)
    }

    /// Everything is written before anything moves, so a full disk changes nothing.
    fn write(&self, source: &Source, place: &Place, now: Moment) -> io::Result<Vec<PathBuf>> {
        let as_added = self.shelf.as_added(&place.copy);
        let mut drafts = Vec::new();
        if !place.is_there {
            fs::create_dir_all(self.shelf.folder().join(AS_ADDED))?;
            drafts.push(Draft::copy_of(&source.path, &place.copy, &source.bytes)?);
            drafts.push(Draft::copy_of(&source.path, &as_added, &source.bytes)?);
            drafts.push(Draft::write(&self.shelf.origin_file(&place.copy), origin(source))?);
        } else if self.has_caught_up(source, &place.copy) {
            files::replace(&as_added, &source.bytes)?;
        }
        let mut kept = Vec::new();
        for earlier in &place.replaces {
            kept.push(self.shelf.archive(earlier, now)?);
        }
        drafts.into_iter().try_for_each(Draft::commit)?;
        Ok(kept)
    }

    /// Whether the edits to a copy were made to its source too, and so are edits no longer.
    fn has_caught_up(&self, source: &Source, copy: &Path) -> bool {
        self.origin_of(copy) == Some(origin(source))
            && self.is_edited(copy)
            && read(copy).as_ref() == Some(&source.bytes)
    }

    fn index(&mut self, copy: PathBuf) {
        let Some(problem) = shelved_number(&copy).map(ProblemId) else { return };
        for bytes in [read(&copy), read(&self.shelf.as_added(&copy))].into_iter().flatten() {
            let key = (problem, self.hasher.hash_one(bytes));
            self.by_text.entry(key).or_default().push(copy.clone());
        }
        let origin = self.origin_of(&copy);
        if !origin.as_ref().is_some_and(|origin| Path::new(origin).exists()) {
            self.orphans.entry(problem).or_default().push(copy.clone());
        }
        if let Some(origin) = origin {
            self.by_origin.entry(origin).or_default().push(copy);
        }
    }

    fn origin_of(&self, copy: &Path) -> Option<String> {
        fs::read_to_string(self.shelf.origin_file(copy)).ok()
    }

    fn is_on_shelf(&self, path: &Path) -> bool {
        match (path.canonicalize(), self.shelf.folder().canonicalize()) {
            (Ok(path), Ok(folder)) => path.parent() == Some(&folder),
            _ => false,
        }
    }

    fn holds(&self, copy: &Path, source: &Source) -> bool {
        let text = Some(&source.bytes);
        let as_added = self.shelf.as_added(copy);
        copy.exists() && (read(copy).as_ref() == text || read(&as_added).as_ref() == text)
    }

    fn copy_with_text_of(&self, source: &Source, problem: ProblemId) -> Option<PathBuf> {
        let copies = self.by_text.get(&(problem, self.hasher.hash_one(&source.bytes)))?;
        copies.iter().find(|copy| self.holds(copy, source)).cloned()
    }

    /// The copy of a file that has moved: it has the same name, and most of the same lines.
    fn claim_moved(&mut self, source: &Source, problem: ProblemId, stem: &str) -> Option<PathBuf> {
        let orphans = self.orphans.get_mut(&problem)?;
        let lines = lines_of_text(&source.bytes);
        let at = orphans.iter().position(|copy| {
            if !is_named_after(copy, stem) {
                return false;
            }
            let bytes = read(&self.shelf.as_added(copy)).or_else(|| read(copy)).unwrap_or_default();
            let earlier = lines_of_text(&bytes);
            2 * earlier.intersection(&lines).count() > earlier.len()
        })?;
        Some(orphans.remove(at))
    }

    fn free_name(&mut self, stem: String, extension: &str) -> PathBuf {
        let tried = self.names_tried.entry(format!("{stem}.{extension}")).or_default();
        loop {
            *tried += 1;
            let suffix = if *tried == 1 { String::new() } else { format!("-{tried}") };
            let path = self.shelf.folder().join(format!("{stem}{suffix}.{extension}"));
            if path.symlink_metadata().is_err() {
                return path;
            }
        }
    }
}

fn read(path: &Path) -> Option<Vec<u8>> {
    Source::read(path).ok().map(|source| source.bytes)
}

fn origin(source: &Source) -> String {
    source.path.canonicalize().unwrap_or(source.path.clone()).to_string_lossy().into()
}

/// Such as `lc0174-dungeon-game`.
fn stem_for(source: &Source, problem: ProblemId) -> String {
    let id = problem.to_string();
    let mut stem = id.clone();
    for word in source.name().to_lowercase().split(|letter: char| !letter.is_alphanumeric()) {
        if !word.is_empty() && word != id {
            stem += &format!("-{word}");
        }
    }
    stem.chars().take(MAX_STEM_CHARACTERS).collect()
}

fn extension_for(source: &Source) -> &'static str {
    let is_txt = source.path.extension().is_some_and(|found| found.eq_ignore_ascii_case("txt"));
    if has_note_extension(&source.path) && !is_txt { "md" } else { "txt" }
}

/// Whether its name is the stem, alone or with a number such as `-2`.
fn is_named_after(copy: &Path, stem: &str) -> bool {
    let name = copy.file_stem().unwrap_or_default().to_string_lossy();
    match name.strip_prefix(stem) {
        Some("") => true,
        Some(rest) => rest.strip_prefix('-').is_some_and(|number| number.parse::<u32>().is_ok()),
        None => false,
    }
}

/// Headings are left out, since any two notes share them.
fn lines_of_text(bytes: &[u8]) -> HashSet<&[u8]> {
    let lines = bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    lines.filter(|line| !line.is_empty() && !line.starts_with(b"#")).collect()
}
