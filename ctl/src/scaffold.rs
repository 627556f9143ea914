//! Writes a new pack or plugin from its template.

use crate::failure::{Failure, Outcome};
use pocketkin_home::files;
use pocketkin_language::{render, text};
use pocketkin_notation::names;
use std::path::Path;

/// Writes the files of a template into a new folder, with `{id}` and `{name}` filled in.
pub fn scaffold(folder: &Path, template: &[(&str, &str)]) -> Outcome {
    let last = folder.file_name().unwrap_or_default().to_string_lossy();
    let id = names::slug(&last).ok_or_else(|| Failure::Usage(render!("command-empty-name")))?;
    if folder.exists() {
        return Err(Failure::Failed(render!("command-folder-exists", folder)));
    }
    let name: String = text::capitalise(&id.replace('-', " "))
        .chars()
        .take(pocketkin_engine::LONGEST_NAME)
        .collect();
    let fill = |text: &str| text.replace("{id}", &id).replace("{Name}", &name);
    template.iter().try_for_each(|(path, contents)| {
        let path = folder.join(fill(path));
        path.parent().map(std::fs::create_dir_all);
        Ok(files::write_shared(&path, fill(contents).as_bytes())?)
    })
}
