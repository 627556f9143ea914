//! A folder or a ZIP to search through. A folder's files are read only as they are needed, so
//! whatever lies there unused does no harm.

use crate::{Bundle, archive, read_file};
use pocketkin_language::{Message, message, render};
use pocketkin_notation::Fault;
use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    fs,
    io::{self, BufRead, BufReader, Cursor, Read, Seek},
    path::{Path, PathBuf},
};

/// Of a ZIP when it is unpacked, and of any one thing in a folder.
pub const LARGEST_BUNDLE: u64 = 256 << 20;
pub(crate) const MOST_FILES: usize = 20_000;
const MOST_SEARCHED: usize = 200_000;

/// Which links in a folder are followed.
#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    /// Those to a file in the same folder. A download could lead anywhere with the others.
    Inside,
    /// All, since the owner made them.
    All,
}

pub(crate) enum Entry {
    OnDisk {
        path: PathBuf,
        size: u64,
    },
    InMemory(Vec<u8>),
    /// Holds the reason.
    Unusable(Message),
}

pub(crate) fn a_link() -> Message {
    message!("archive-link")
}

pub trait Stream: BufRead + Seek {}
impl<T: BufRead + Seek> Stream for T {}

/// Files by their path, with forward slashes. A folder is a path that is empty or ends in a slash.
pub struct Tree {
    path: PathBuf,
    entries: BTreeMap<String, Entry>,
}

/// What file managers, sync tools and version control leave lying about. Other hidden folders are
/// searched, since people keep their pets among their dotfiles.
pub(crate) fn is_litter(name: &str, is_a_folder: bool) -> bool {
    const FOLDERS: [&str; 9] =
        [".git", ".hg", ".svn", ".jj", ".cache", ".venv", ".stversions", "__MACOSX", "__pycache__"];
    match is_a_folder {
        true => FOLDERS.contains(&name) || name.starts_with(".Trash"),
        false => name.starts_with('.') || name == "Thumbs.db",
    }
}

fn is_hidden(path: &str) -> bool {
    path.split('/').any(|name| name.starts_with('.'))
}

pub(crate) fn too_large() -> String {
    render!("archive-too-large", mib = LARGEST_BUNDLE >> 20, most_files = MOST_FILES)
}

/// A path's folder, and its last part.
pub fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// Where a path that is written from `folder` leads, unless that is out of the tree.
pub fn resolve(folder: &str, written: &str) -> Option<String> {
    let mut parts: Vec<_> = folder.split_terminator('/').collect();
    for part in written.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            part => parts.push(part),
        }
    }
    Some(parts.join("/")).filter(|_| !written.starts_with(['/', '\\']))
}

fn list_folder(root: &Path, links: Links) -> Result<BTreeMap<String, Entry>, Fault> {
    let real_root = root.canonicalize().map_err(|why| Fault::new(root.display(), why))?;
    let mut entries = BTreeMap::new();
    let mut linked = BTreeSet::from([real_root.clone()]);
    let mut waiting = vec![(root.to_owned(), String::new())];
    let mut seen = 0;
    while let Some((folder, prefix)) = waiting.pop() {
        let fault = |why| Fault::new(folder.display(), why);
        let listing = match fs::read_dir(&folder) {
            Err(why) if why.kind() == io::ErrorKind::PermissionDenied && !prefix.is_empty() => {
                entries.insert(prefix, Entry::Unusable(message!("archive-closed")));
                continue;
            }
            listing => listing.map_err(fault)?,
        };
        for item in listing {
            let item = item.map_err(fault)?;
            let path = item.path();
            let name = item.file_name().to_string_lossy().into_owned();
            seen += 1;
            if seen > MOST_SEARCHED {
                let why = render!("archive-too-many-files");
                return Err(Fault::new(root.display(), why));
            } else if is_litter(&name, path.is_dir()) {
                continue;
            }
            let mut metadata = item.metadata().map_err(fault)?;
            if metadata.is_symlink()
                && let Ok(target) = path.canonicalize()
                && let Ok(followed) = target.metadata()
            {
                let is_allowed = match links {
                    // Each folder once, or a link to one above it would never end.
                    Links::All => !followed.is_dir() || linked.insert(target),
                    Links::Inside => followed.is_file() && target.starts_with(&real_root),
                };
                metadata = if is_allowed { followed } else { metadata };
            }
            let entry = match metadata.file_type() {
                kind if kind.is_dir() => {
                    waiting.push((path, format!("{prefix}{name}/")));
                    continue;
                }
                kind if kind.is_file() => Entry::OnDisk { path, size: metadata.len() },
                kind if kind.is_symlink() => Entry::Unusable(a_link()),
                _ => Entry::Unusable(message!("file-not-ordinary")),
            };
            entries.insert(format!("{prefix}{name}"), entry);
        }
    }
    Ok(entries)
}

impl Tree {
    /// A folder or a ZIP.
    pub fn open(path: &Path, links: Links) -> Result<Self, Fault> {
        match path.is_dir() {
            true => Ok(Self { path: path.to_owned(), entries: list_folder(path, links)? }),
            false => Self::from_zip(path, &read_file(path, LARGEST_BUNDLE)?),
        }
    }

    /// `path` is only for messages.
    pub fn from_zip(path: &Path, bytes: &[u8]) -> Result<Self, Fault> {
        let entries = archive::unpack(bytes).map_err(|why| Fault::new(path.display(), why))?;
        Ok(Self { path: path.to_owned(), entries })
    }

    /// The folder of a file, as if it held nothing else.
    pub fn around(file: &Path, bytes: Vec<u8>) -> Self {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { path: file.with_file_name(""), entries: [(name, Entry::InMemory(bytes))].into() }
    }

    /// The folder of the first of these files, as if it held only these. Any from elsewhere is in a
    /// folder that is named as its own is.
    pub fn of_files(files: Vec<(PathBuf, Vec<u8>)>) -> Self {
        let first = files.first().map(|(file, _)| file.with_file_name("")).unwrap_or_default();
        let entry = |(file, bytes): (PathBuf, Vec<u8>)| {
            let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
            let folder = file.with_file_name("");
            let path = if folder == first {
                name(&file)
            } else {
                format!("{}/{}", name(&folder), name(&file))
            };
            (path, Entry::InMemory(bytes))
        };
        let path = if first.as_os_str().is_empty() { ".".into() } else { first.clone() };
        Self { path, entries: files.into_iter().map(entry).collect() }
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    /// Those that can be read.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.paths().filter(|path| !matches!(self.entries[*path], Entry::Unusable(_)))
    }

    /// The folder that it stands for: one that holds nothing but another stands for that other.
    pub fn top(&self) -> &str {
        let plain = || self.paths().filter(|path| !is_hidden(path));
        let first = plain().next();
        let last = plain().last();
        let mut top = split(first.unwrap_or_default()).0;
        while !last.unwrap_or_default().starts_with(top) {
            top = split(&top[..top.len() - 1]).0;
        }
        top
    }

    /// What to call a file or folder in a message.
    pub fn place(&self, path: &str) -> PathBuf {
        match path.trim_end_matches('/') {
            "" => self.path.clone(),
            path => self.path.join(path),
        }
    }

    pub fn path_on_disk(&self, path: &str) -> Option<&Path> {
        match self.entries.get(path)? {
            Entry::OnDisk { path, .. } => Some(path),
            _ => None,
        }
    }

    /// The path that it has for one in any letter case.
    pub fn find(&self, path: &str) -> Option<&str> {
        let exact = self.entries.get_key_value(path).map(|(path, _)| path.as_str());
        let lower = path.to_lowercase();
        exact.or_else(|| self.paths().find(|known| known.to_lowercase() == lower))
    }

    pub fn size(&self, path: &str) -> u64 {
        match self.entries.get(path) {
            Some(Entry::OnDisk { size, .. }) => *size,
            Some(Entry::InMemory(bytes)) => bytes.len() as u64,
            _ => 0,
        }
    }

    pub fn read(&self, path: &str) -> Result<Cow<'_, [u8]>, Fault> {
        match self.entries.get(path) {
            Some(Entry::OnDisk { path, .. }) => read_file(path, LARGEST_BUNDLE).map(Cow::from),
            Some(Entry::InMemory(bytes)) => Ok(bytes.into()),
            Some(Entry::Unusable(why)) => Err(Fault::new(self.place(path).display(), why)),
            None => Err(Fault::new(self.place(path).display(), render!("file-missing"))),
        }
    }

    /// For reading only as much of a file as it takes to know what it is.
    pub fn stream(&self, path: &str) -> io::Result<Box<dyn Stream + '_>> {
        match self.entries.get(path) {
            Some(Entry::OnDisk { path, .. }) => Ok(Box::new(BufReader::new(fs::File::open(path)?))),
            Some(Entry::InMemory(bytes)) => Ok(Box::new(Cursor::new(bytes))),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }

    /// The first kilobyte. A file that is closed to this user has none.
    pub fn start_of(&self, path: &str) -> Result<Vec<u8>, Fault> {
        let mut start = vec![];
        match self.stream(path).and_then(|stream| stream.take(1024).read_to_end(&mut start)) {
            Err(why) if why.kind() != io::ErrorKind::PermissionDenied => {
                Err(Fault::new(self.place(path).display(), why))
            }
            _ => Ok(start),
        }
    }

    /// Everything in a folder that is not hidden. A link, or another file that cannot be used, is a fault only if
    /// `is_needed` says so of its path in that folder.
    pub fn bundle(&self, folder: &str, is_needed: fn(&str) -> bool) -> Result<Bundle, Fault> {
        let within =
            |path| Some((path, str::strip_prefix(path, folder).filter(|it| !is_hidden(it))?));
        let inside = || self.paths().filter_map(within);
        let size = inside().map(|(path, _)| self.size(path)).fold(0, u64::saturating_add);
        if size > LARGEST_BUNDLE || inside().count() > MOST_FILES {
            return Err(Fault::new(self.place(folder).display(), too_large()));
        }
        let wanted = inside().filter(|(path, inner)| {
            is_needed(inner) || !matches!(self.entries[*path], Entry::Unusable(_))
        });
        let read = |(path, inner): (&str, &str)| Ok((inner.to_owned(), self.read(path)?.into()));
        wanted.map(read).collect::<Result<_, _>>().map(Bundle)
    }
}
