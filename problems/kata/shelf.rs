//! The learner's own notes, in `$KATA_HOME/notes`. They are read afresh on each run.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::encoding::read_text;
use super::home::Home;
use super::note::own::{Known, OwnNote};
use super::review::time::Moment;

const MAX_BYTES: usize = 1 << 20;
const EXTENSIONS: [&str; 4] = ["md", "txt", "markdown", "mdx"];
/// Holds each note as it was added, which tells an edited copy from a changed source, and the path
/// that it came from, which tells a changed source from another with the same name.
const AS_ADDED: &str = ".as-added";
const MAX_STEM_CHARACTERS: usize = 50;

pub struct Shelf<'a>(pub &'a Home);

/// What adding a note did.
#[derive(PartialEq)]
pub enum Added {
    New,
    /// It was there already, and any edits to the copy stand.
    Unchanged,
    /// The copy that it replaced was moved here.
    Replaced(PathBuf),
}

pub fn has_note_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|found| EXTENSIONS.iter().any(|one| found.eq_ignore_ascii_case(one)))
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
}

/// An error continues the name of the file.
pub fn read(path: &Path, number: Option<u32>, known: &dyn Known) -> Result<OwnNote, String> {
    let cannot_open = |why| format!("cannot be opened: {why}");
    // Opening a pipe would wait for ever.
    if !path.metadata().map_err(cannot_open)?.is_file() {
        return Err("is not a plain file; save the note to one".into());
    }
    let text = read_text(File::open(path).map_err(cannot_open)?, MAX_BYTES)?;
    if text.trim().is_empty() {
        return Err("is empty; check that it was saved".into());
    }
    OwnNote::parse(&text, &stem(path), number, known)
}

/// A site's `174-dungeon-game/index.md` is named by its folder.
fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let first_word = stem.split('.').next().unwrap_or_default().to_lowercase();
    if !matches!(first_word.as_str(), "index" | "_index" | "readme") {
        return stem.into();
    }
    let full = path.canonicalize().unwrap_or_default();
    full.parent().and_then(Path::file_name).map_or(stem, |name| name.to_string_lossy()).into()
}

/// The number in a name such as `lc0174-anything.md`.
fn shelved_number(path: &Path) -> Option<u32> {
    let name = path.file_name()?.to_str()?.strip_prefix("lc")?;
    let (digits, rest) = name.split_at_checked(4)?;
    digits.parse().ok().filter(|&number| number > 0 && rest.starts_with(['-', '.']))
}

/// Headings are left out, since any two notes share them.
fn lines_of_text(bytes: &[u8]) -> HashSet<&[u8]> {
    let lines = bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    lines.filter(|line| !line.is_empty() && !line.starts_with(b"#")).collect()
}

impl Shelf<'_> {
    pub fn folder(&self) -> PathBuf {
        self.0.path().join("notes")
    }

    /// The files, by name.
    pub fn paths(&self) -> Result<Vec<PathBuf>, String> {
        let entries = match fs::read_dir(self.folder()) {
            Err(why) if matches!(why.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Ok(Vec::new());
            }
            found => found.map_err(|why| {
                format!("cannot read {}: {why}; fix that", self.folder().display())
            })?,
        };
        let paths = entries.filter_map(|entry| Some(entry.ok()?.path()));
        let mut paths: Vec<PathBuf> =
            paths.filter(|path| has_note_extension(path) && !is_hidden(path)).collect();
        paths.sort();
        Ok(paths)
    }

    pub fn open(path: &Path, known: &dyn Known) -> Result<OwnNote, String> {
        read(path, shelved_number(path), known)
    }

    /// Copies a note byte for byte. `taken` are copies that other sources have claimed in this run.
    pub fn add(
        &self,
        source: &Path,
        note: &OwnNote,
        taken: &[PathBuf],
        now: Moment,
    ) -> Result<(PathBuf, Added), String> {
        let bytes =
            fs::read(source).map_err(|why| format!("cannot read {}: {why}", source.display()))?;
        let holds = |path: &Path| fs::read(path).is_ok_and(|found| found == bytes);
        let mut copies = self.paths()?;
        copies.retain(|path| shelved_number(path) == Some(note.number));
        let same = copies.iter().find(|path| holds(path) || holds(&self.as_added(path))).cloned();
        let is_on_shelf = || {
            source
                .canonicalize()
                .ok()?
                .parent()
                .map(|parent| self.folder().canonicalize().is_ok_and(|folder| folder == parent))
        };
        if let Some(copy) = same.or_else(|| is_on_shelf()?.then(|| source.into())) {
            return Ok((copy, Added::Unchanged));
        }

        let origin = source.canonicalize().unwrap_or(source.into());
        let earlier = copies.into_iter().find(|copy| self.origin(copy).as_ref() == Some(&origin));
        let is_free = |copy: &Path| {
            !taken.iter().any(|one| one == copy) && (!copy.exists() || self.has_moved(copy, &bytes))
        };
        let copy = earlier.unwrap_or_else(|| self.name_for(source, note, is_free));
        let store = || -> io::Result<Added> {
            fs::create_dir_all(self.folder().join(AS_ADDED))?;
            let name = copy.file_stem().unwrap_or_default().to_string_lossy();
            let kept = copy.exists().then(|| self.0.archive(&format!("notes/{name}"), &copy, now));
            let added = kept.transpose()?.map_or(Added::New, Added::Replaced);
            fs::write(&copy, &bytes)?;
            fs::write(self.origin_file(&copy), origin.to_string_lossy().as_bytes())?;
            fs::write(self.as_added(&copy), &bytes).map(|()| added)
        };
        let added = store().map_err(|why| self.0.unwritable(&why))?;
        Ok((copy, added))
    }

    fn as_added(&self, copy: &Path) -> PathBuf {
        self.folder().join(AS_ADDED).join(copy.file_name().unwrap_or_default())
    }

    fn origin_file(&self, copy: &Path) -> PathBuf {
        let mut path = self.as_added(copy).into_os_string();
        path.push(".from");
        path.into()
    }

    fn origin(&self, copy: &Path) -> Option<PathBuf> {
        fs::read_to_string(self.origin_file(copy)).ok().map(PathBuf::from)
    }

    /// Whether the copy's source is gone or not known, and this text keeps most of its lines.
    fn has_moved(&self, copy: &Path, bytes: &[u8]) -> bool {
        let earlier = fs::read(self.as_added(copy)).or_else(|_| fs::read(copy)).unwrap_or_default();
        let (earlier, now) = (lines_of_text(&earlier), lines_of_text(bytes));
        !self.origin(copy).is_some_and(|origin| origin.exists())
            && 2 * earlier.intersection(&now).count() > earlier.len()
    }

    fn name_for(&self, source: &Path, note: &OwnNote, is_free: impl Fn(&Path) -> bool) -> PathBuf {
        let (id, stem) = (note.id(), stem(source).to_lowercase());
        let words = stem.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty() && *word != id).collect();
        let stem: String = [&[id.as_str()], &words[..]]
            .concat()
            .join("-")
            .chars()
            .take(MAX_STEM_CHARACTERS)
            .collect();
        let is_markdown = has_note_extension(source)
            && !source.extension().unwrap_or_default().eq_ignore_ascii_case("txt");
        let extension = if is_markdown { "md" } else { "txt" };
        let mut path = self.folder().join(format!("{stem}.{extension}"));
        for number in 2.. {
            if is_free(&path) {
                break;
            }
            path = self.folder().join(format!("{stem}-{number}.{extension}"));
        }
        path
    }
}
