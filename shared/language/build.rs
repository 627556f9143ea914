//! Lays the built-in languages out so that a program reads them in place, with no parsing and no heap.

#[path = "src/fingerprint.rs"]
mod fingerprint;

use std::{
    collections::BTreeMap,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Sorted, and empty if there is no such folder.
fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn files_in(folder: &Path, ending: &str) -> Vec<PathBuf> {
    paths_in(folder)
        .into_iter()
        .filter(|it| it.extension().is_some_and(|it| it == ending))
        .collect()
}

/// The translations end to end, and an index of them as `built_in.rs` reads it.
fn lines(files: impl Iterator<Item = PathBuf>) -> Fallible<(String, Vec<u8>)> {
    let mut all = BTreeMap::new();
    for path in files {
        let lines: BTreeMap<String, String> = toml::from_str(&fs::read_to_string(&path)?)
            .map_err(|why| format!("{}: {why}", path.display()))?;
        let written = lines.into_iter().filter(|(_, translation)| !translation.is_empty());
        all.extend(written.map(|(line, it)| (fingerprint::fingerprint(line.as_bytes()), it)));
    }
    let mut text = String::new();
    let mut index = vec![];
    for (key, translation) in all {
        index.extend(key.to_be_bytes());
        index.extend(u32::try_from(text.len())?.to_be_bytes());
        text += &translation;
    }
    Ok((text, index))
}

fn main() -> Fallible<()> {
    let root = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let languages = root.join("shared/builtin/languages");
    let plugins = root.join("plugins");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed={}", languages.display());
    println!("cargo::rerun-if-changed={}", plugins.display());
    let mut code = String::from("&[");
    for folder in paths_in(&languages).into_iter().filter(|it| it.is_dir()) {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        write!(code, "BuiltIn {{ tag: {tag:?}, messages: &[")?;
        for path in files_in(&folder, "ftl") {
            write!(code, "({:?}, include_str!({path:?})),", path.file_stem().unwrap_or_default())?;
        }
        let of_plugins = paths_in(&plugins).into_iter().map(|it| it.join("languages").join(&*tag));
        let (text, index) =
            lines(of_plugins.chain([folder.clone()]).flat_map(|it| files_in(&it, "toml")))?;
        let paths = ["txt", "index"].map(|ending| out.join(format!("{tag}.{ending}")));
        fs::write(&paths[0], text)?;
        fs::write(&paths[1], index)?;
        write!(
            code,
            "], lines: include_str!({:?}), index: include_bytes!({:?}) }},",
            paths[0], paths[1]
        )?;
    }
    Ok(fs::write(out.join("languages.rs"), code + "]")?)
}
