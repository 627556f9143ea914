//! Finds a character's name among those of its files and folders, many of which say nothing.

use crate::Tree;
use pocketkin_language::text::plain;

const LONGEST: usize = 60;
/// As they are with only their letters left.
const NAMELESS: &str = "img imgs image images picture pictures pics png pngs gif gifs frame frames sprite sprites \
    spritesheet animation animations art assets media res resources src main master conf data files public static \
    demo example examples sample samples test default character characters mascot mascots pet pets skin skins \
    shimeji shimejis shimejiee newfolder untitledfolder untitled unnamed download giphy tenor \
    nuevacarpeta 新建文件夹 新しいフォルダー 新しいフォルダ";
/// Above one of these lie the owner's own name, and nothing about a character.
const OWNERS_OWN: &str =
    "downloads desktop documents descargas escritorio documentos 下载 桌面 文档 tmp temp";
/// What a download or a file manager adds.
const ENDINGS: [&str; 5] = [".mascot", "-main", "-master", " - Copy", " copy"];

fn is_among(words: &str, name: &str) -> bool {
    let letters: String = name.chars().filter(|it| it.is_alphabetic()).collect();
    words.split(' ').any(|word| word == letters.to_lowercase())
}

/// The name without what was added to it, if it says anything.
pub fn telling(name: &str) -> Option<String> {
    let is_a_count = |(_, count): &(&str, &str)| count.trim_end_matches(')').parse::<u32>().is_ok();
    let mut name = name.rsplit_once(" (").filter(is_a_count).map_or(name, |(name, _)| name);
    for ending in ENDINGS {
        name = name.strip_suffix(ending).unwrap_or(name);
    }

    let says_nothing = name.starts_with('.')
        || !name.contains(char::is_alphabetic)
        || is_among(NAMELESS, name)
        || is_among(OWNERS_OWN, name);
    (!says_nothing).then(|| plain(name.trim()).chars().take(LONGEST).collect())
}

/// The folder's name, or the nearest above it that says anything, or else the download's.
pub fn of_a_folder(tree: &Tree, folder: &str) -> Option<String> {
    let download = std::path::absolute(tree.place("")).unwrap_or_default();
    let home = std::env::home_dir();
    let outside = download.ancestors().take(2).take_while(|it| Some(*it) != home.as_deref());
    let outside =
        outside.filter_map(|it| if it.is_dir() { it.file_name() } else { it.file_stem() });

    let inside = folder.rsplit('/').map(String::from);
    let names = inside.chain(outside.map(|it| it.to_string_lossy().into_owned()));
    names.take_while(|name| !is_among(OWNERS_OWN, name)).find_map(|name| telling(&name))
}
