//! Decides what a path holds, by its content.

use super::{
    Finding, Import,
    card::Card,
    civ2, codex, cypet, hercules, house, plugin, rules,
    search::{Found, Thing, Wanted, search},
};
use pocketkin_art::has_the_shape_of_a_card;
use pocketkin_dialogue::{Failure, NextStep, Outcome, Owner};
use pocketkin_formats::{
    self as formats, Bundle, Links, Tree, codex::MANIFESTS, lookalikes, moving, read_file,
};
use pocketkin_language::render;
use pocketkin_notation::{Fault, decode};
use std::{
    fs::File,
    io::{Cursor, Read},
    path::Path,
};

const LARGEST_FILE: u64 = 16 << 20;

fn is_folder_or_zip(path: &Path) -> Result<bool, Fault> {
    let mut start = vec![];
    if path.is_file() {
        File::open(path)
            .and_then(|file| file.take(4).read_to_end(&mut start))
            .map_err(|why| Fault::new(path.display(), why))?;
    }
    Ok(path.is_dir() || formats::is_zip(&start))
}

fn nothing(path: &Path) -> Failure {
    Failure::Advised(render!("import-unrecognised", path), NextStep::SeeTheFormats)
}

fn alone(path: &Path, finding: Box<dyn Finding>) -> Found {
    let thing = Thing { place: path.to_owned(), is_whole: true, finding };
    Found { things: vec![thing], ..Found::default() }
}

fn in_folder(owner: &dyn Owner, path: &Path, how: &Import) -> Outcome<Found> {
    let mut found =
        search(owner, &Tree::open(path, codex::links_in(path))?, how, Wanted::Anything)?;

    // The owner has picked the program that they would have run, and its characters lie beside it.
    if found.things.is_empty() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("jar"))
    {
        let around = std::path::absolute(path)?.with_file_name("");
        if !around.join("img").is_dir() {
            return Err(Fault::new(path.display(), render!("shimeji-only-the-program")).into());
        }
        found = search(owner, &Tree::open(&around, Links::Inside)?, how, Wanted::Shimeji)?;
    }
    unless_empty(owner, path, found)
}

fn unless_empty(owner: &dyn Owner, path: &Path, found: Found) -> Outcome<Found> {
    if !found.things.is_empty() {
        return Ok(found);
    }
    let broken = found.broken.iter().map(|why| owner.explain(why));
    let reasons: Vec<_> =
        broken.chain(found.lookalikes.iter().map(Fault::to_string)).take(10).collect();
    Err(if reasons.is_empty() { nothing(path) } else { Failure::Failed(reasons.join("\n")) })
}

/// A calling card or a Codex sheet. Any other picture is for a skin.
fn in_picture(
    owner: &dyn Owner,
    path: &Path,
    bytes: &[u8],
    how: &Import,
) -> Outcome<Option<Box<dyn Finding>>> {
    if !formats::qr::is_a_picture(bytes) || moving::is_animated(Cursor::new(bytes)) {
        return Ok(None);
    }
    let card = Card::read(owner, path, bytes);
    let name = codex::stem(path).to_lowercase();
    let is_named_as_a_sheet = ["spritesheet", "sheet", "atlas"].contains(&name.as_str());

    // A card that has been shrunk may happen to have a sheet's size, and so may a photograph.
    if !matches!(card, Ok(Some(_)))
        && formats::codex::is_sheet(Cursor::new(bytes))
        && (is_named_as_a_sheet || formats::codex::has_a_clear_ground(bytes))
    {
        let files = codex::Files::of_sheet(path.to_owned(), bytes.into());
        let id = how.pack_id(&files.usual_id())?;
        return Ok(Some(Box::new(files.into_character(owner, &id)?)));
    }
    if let Some(card) = card? {
        return Ok(Some(Box::new(card)));
    }

    let size = formats::codex::dimensions(Cursor::new(bytes)).unwrap_or_default();
    if has_the_shape_of_a_card(size) && !formats::codex::has_a_clear_ground(bytes) {
        Err(Fault::new(path.display(), render!("card-unreadable")).into())
    } else if is_named_as_a_sheet {
        Err(Fault::new(path.display(), render!("import-not-a-sheet")).into())
    } else {
        Ok(None)
    }
}

fn in_file(
    owner: &dyn Owner,
    path: &Path,
    bytes: Vec<u8>,
    how: &Import,
) -> Outcome<Box<dyn Finding>> {
    let text = decode(&bytes);
    if formats::civ2::is_save(&bytes) {
        Ok(Box::new(civ2::Save::new(path, bytes)?))
    } else if text.trim_start().starts_with('{') && text.contains("\"format\"") {
        Ok(Box::new(house::House::new(owner, path, Bundle([(house::SAVE.into(), bytes)].into()))?))
    } else if rules::is_rules(&text) {
        Ok(Box::new(rules::Checked::new(owner, path, bytes)?))
    } else if let Some(why) = lookalikes::explain(&bytes) {
        Err(Fault::new(path.display(), why).into())
    } else if moving::is_named_as_a_picture(&path.to_string_lossy()) {
        Err(Fault::new(path.display(), render!("moving-no-picture")).into())
    } else {
        let tree = Tree::around(path, bytes);
        let name: Vec<_> = tree.paths().collect();
        cypet::recognise(owner, (&tree, &name), false, how)?.ok_or_else(|| nothing(path))
    }
}

/// What each path holds. Several pet databases are one finding: the later ones override the first.
pub fn examine(owner: &dyn Owner, how: &Import) -> Outcome<Vec<Found>> {
    let mut all = vec![];
    let mut databases = vec![];
    let mut pictures = vec![];
    for path in &how.paths {
        let usual = ["pet_db.conf", "pet_db2.conf"].map(|name| path.join(name));
        let mut manifests = MANIFESTS.iter().chain(&["pack.toml", plugin::MANIFEST]);
        if usual[0].is_file() && (how.paths.len() > 1 || usual[0].is_symlink()) {
            databases.extend(usual.into_iter().filter(|file| file.is_file()));
        } else if is_folder_or_zip(path)? {
            all.push(in_folder(owner, path, how)?);
        } else if path.is_file() && manifests.any(|name| path.ends_with(name)) {
            let folder = std::path::absolute(path)?;
            let mut found = in_folder(owner, &folder.with_file_name(""), how)?;
            let whole = found.things.into_iter().find(|thing| thing.is_whole);
            let whole = whole.ok_or_else(|| found.broken.pop().unwrap_or_else(|| nothing(path)))?;
            all.push(alone(path, whole.finding));
        } else {
            let bytes = read_file(path, LARGEST_FILE)?;
            if formats::qr::is_a_picture(&bytes) || moving::is_a_picture(&bytes) {
                match in_picture(owner, path, &bytes, how)? {
                    Some(finding) => all.push(alone(path, finding)),
                    None => pictures.push((path.clone(), bytes)),
                }
            } else if formats::hercules::is_database(&decode(&bytes)) {
                databases.push(path.clone());
            } else {
                all.push(alone(path, in_file(owner, path, bytes, how)?));
            }
        }
    }

    // Pictures that come together are sorted as a folder of them is.
    if let Some((first, _)) = pictures.first() {
        let first = first.clone();
        let found = search(owner, &Tree::of_files(pictures), how, Wanted::Pictures)?;
        all.push(unless_empty(owner, &first, found)?);
    }
    if let Some(first) = databases.first() {
        all.insert(0, alone(first, Box::new(hercules::Read::new(&databases)?)));
    }
    Ok(all)
}
