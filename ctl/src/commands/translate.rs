//! `pack translate`: the files that a translator fills in.

use crate::{
    failure::{Failure, Outcome},
    scaffold::scaffold,
    session::Session,
};
use pocketkin_exchange::translations::outline;
use pocketkin_formats::Bundle;
use pocketkin_home::files;
use pocketkin_language::{BuiltIn, Message, message, render};
use pocketkin_notation::translation::is_a_tag;
use serde_json::json;
use std::path::Path;

const TEMPLATE: [(&str, &str); 1] =
    [("pack.toml", include_str!("../../templates/pack/translation.toml"))];

pub fn run(session: &Session, tag: &str, pack: &Path) -> Outcome {
    if !is_a_tag(tag) {
        return Err(Failure::Usage(render!("language-bad-tag", tag)));
    }
    let is_new = !["pack.toml", "plugin.toml"].iter().any(|it| pack.join(it).exists());
    if is_new && BuiltIn::find(tag).is_some() {
        return Err(Failure::Failed(render!("language-built-in", tag)));
    }

    if is_new {
        scaffold(pack, &TEMPLATE)?;
    }
    let label = pack.join("").display().to_string();
    let folder = pack.join("languages").join(tag);
    let written = outline(&session.home, &label, &Bundle::read(pack)?, tag, is_new)?;
    std::fs::create_dir_all(&folder)?;
    for (path, bytes) in &written.0 {
        files::write_shared(&pack.join(path), bytes)?;
    }

    session.print(
        &json!({"path": folder.to_string_lossy(), "files": Vec::from_iter(written.0.keys())}),
        Message::sentences([
            is_new.then(|| message!("language-new-pack", pack)),
            Some(message!("language-outlined", count = written.0.len(), folder, pack)),
        ]),
    )
}
