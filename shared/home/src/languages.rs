//! Which languages an installation has, and which of them it speaks.

use crate::{Home, Settings, files, plugins};
use pocketkin_language::{BUILT_IN, ENGLISH, Language, Translation, message};
use pocketkin_notation::{
    Fault,
    names::{self, NoMatch},
    translation::{self, Supplier},
};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

/// The setting that follows the system.
pub const AUTO: &str = "auto";
const FOLDER: &str = "languages";
/// Of all the files that packs and plugins bring for one language. Those past it are not read.
const MOST_BYTES: usize = 16 << 20;

fn folders_in(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    files::names_in(&folder).into_iter().map(move |name| folder.join(name))
}

/// The languages for which a pack or a plugin brings something.
fn tags_in(root: &Path) -> impl Iterator<Item = String> + use<> {
    let tags = files::names_in(&root.join(FOLDER)).into_iter();
    tags.filter(|tag| translation::is_a_tag(tag)).take(translation::MOST_LANGUAGES)
}

fn files_for(root: &Path, supplier: Supplier, tag: &str) -> Vec<PathBuf> {
    let folder = root.join(FOLDER).join(tag);
    let names = files::names_in(&folder).into_iter().filter(|name| supplier.may_bring(tag, name));
    names.map(|name| folder.join(name)).collect()
}

/// Every file of a pack's or a plugin's translations.
pub(crate) fn files_in(root: &Path, supplier: Supplier) -> impl Iterator<Item = PathBuf> {
    tags_in(root).flat_map(move |tag| files_for(root, supplier, &tag))
}

fn read(paths: impl Iterator<Item = PathBuf>) -> impl Iterator<Item = Result<Translation, Fault>> {
    let mut room = MOST_BYTES;
    paths.map(move |path| {
        let name = path.display().to_string();
        let bytes = files::read(&path).map_err(|why| Fault::new(&name, why.source))?;
        let no_room = || Fault::new(&name, message!("language-no-room", mib = MOST_BYTES >> 20));
        room = room.checked_sub(bytes.len()).ok_or_else(no_room)?;
        translation::read(&name, &bytes)
    })
}

fn brought(home: &Home, tag: &str) -> impl Iterator<Item = Result<Translation, Fault>> {
    let of =
        |folder, supplier| folders_in(folder).flat_map(move |it| files_for(&it, supplier, tag));
    let paths = of(home.plugins(), Supplier::Plugin).chain(of(home.packs(), Supplier::Pack));
    read(translation::is_a_tag(tag).then_some(paths).into_iter().flatten())
}

/// What is wrong with the first file that cannot be used for a language.
pub fn fault(home: &Home, tag: &str) -> Option<Fault> {
    brought(home, tag).find_map(Result::err)
}

/// The originals of the lines that a plugin translates, into whatever language, the longest first.
pub fn lines_of(home: &Home, plugin: &str) -> Vec<String> {
    let own = read(files_in(&home.plugins().join(plugin), Supplier::Plugin))
        .flatten()
        .collect::<Translation>();
    // A copy of one of ours may be from before it had translations.
    let mut lines: Vec<_> = own.lines.into_keys().chain(lines_of_ours(plugin)).collect();
    lines.sort_by_key(|line| std::cmp::Reverse(line.len()));
    lines
}

/// Likewise for a plugin that comes with Pocketkin.
pub fn lines_of_ours(plugin: &str) -> Vec<String> {
    let files = plugins::shipped().remove(plugin).into_iter().flatten();
    let files = files.filter(|(path, _)| Supplier::Plugin.tag_of(path).is_some());
    files
        .flat_map(|(path, bytes)| translation::read(&path, &bytes))
        .collect::<Translation>()
        .lines
        .into_keys()
        .collect()
}

/// The built-in languages, and those for which a pack brings any of Pocketkin's own messages.
pub fn available(home: &Home) -> BTreeSet<String> {
    let mut tags: BTreeSet<_> = BUILT_IN.iter().map(|it| it.tag.to_owned()).collect();
    for pack in folders_in(home.packs()) {
        let has_messages = |tag: &String| {
            files_for(&pack, Supplier::Pack, tag)
                .iter()
                .any(|path| path.extension().is_some_and(|it| it == "ftl"))
        };
        tags.extend(tags_in(&pack).filter(has_messages));
    }
    tags
}

fn load(home: &Home, tag: &str) -> Language {
    Language::new(tag, brought(home, tag).flatten())
}

/// Each language's tag, with its name for itself.
pub fn named(home: &Home) -> Vec<(String, String)> {
    let name = message!("language-name");
    let with_name = |tag: String| {
        let own = load(home, &tag).render(&name).into_owned();
        let has_none = tag != ENGLISH && own == name.untranslated();
        (tag.clone(), if has_none { tag } else { own })
    };
    available(home).into_iter().map(with_name).collect()
}

/// The first of the `wanted` that there is, if only for another region.
fn nearest<'a>(wanted: &[String], tags: &'a BTreeSet<String>) -> Option<&'a str> {
    let primary = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_lowercase();
    wanted.iter().find_map(|wanted| {
        let wanted = if matches!(&**wanted, "C" | "POSIX") { ENGLISH } else { wanted };
        let same = tags.iter().find(|tag| tag.eq_ignore_ascii_case(wanted));
        same.or_else(|| tags.iter().find(|tag| primary(tag) == primary(wanted))).map(String::as_str)
    })
}

/// The tag that a value of the setting stands for.
pub fn resolve(home: &Home, setting: &str) -> Result<String, NoMatch> {
    let is_auto = setting.eq_ignore_ascii_case(AUTO);
    let wanted: Vec<_> =
        if is_auto { sys_locale::get_locales().collect() } else { vec![setting.into()] };
    if let Some(tag) = nearest(&wanted, &available(home)).or(is_auto.then_some(ENGLISH)) {
        return Ok(tag.into());
    }
    let named = named(home);
    let choices = named.iter().map(|(tag, name)| (tag.as_str(), name.as_str()));
    names::find("language", setting, choices.chain([(AUTO, AUTO)])).map(str::to_owned)
}

/// Has this process speak a language, which is read when it is first needed.
pub fn speak(home: &Home, tag: &str) {
    let home = home.clone();
    let tag = tag.to_owned();
    pocketkin_language::speak(move || load(&home, &tag));
}

/// Likewise for the language of the settings. A client that reaches the daemon then takes the daemon's.
pub fn speak_as_set(home: &Home) {
    let home = home.clone();
    pocketkin_language::speak(move || {
        let settings = Settings::load(&home).ok().or_else(|| Settings::last_good(&home));
        load(&home, &resolve(&home, &settings.unwrap_or_default().language).unwrap_or_default())
    });
}
