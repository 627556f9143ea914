//! `skin`: lists the skins, with the Codex pets on this machine, and wears one.

use crate::{
    failure::Outcome,
    session::Session,
    show::{self, ink},
};
use pocketkin_exchange::{
    intake::codex::stem,
    skins::{Skin, all, prepare},
};
use pocketkin_language::render;
use pocketkin_notation::names;
use pocketkin_protocol::calls;

fn list(session: &Session, skins: &[Skin]) -> Outcome {
    let choices: Vec<_> = skins.iter().map(|skin| &skin.choice).collect();
    let rows = show::table(choices.iter().map(|skin| {
        [skin.name.clone(), ink::paint(ink::FAINT, &skin.id), skin.description.clone()]
    }));
    let advice = if skins.is_empty() { render!("skin-none-yet") } else { render!("skin-advice") };
    session.print(&choices, format!("{rows}\n{advice}").trim())
}

fn find<'a>(skins: &'a [Skin], wanted: &str) -> Outcome<&'a Skin> {
    let ids = || skins.iter().map(|skin| skin.choice.id.as_str());
    let short = |id: &str| {
        stem(
            id.trim_end_matches(":skin")
                .trim_start_matches("codex-")
                .trim_start_matches("shimeji-")
                .as_ref(),
        )
    };
    let stems: Vec<_> = ids().map(short).collect();
    let by_stem = || names::find("skin", wanted, ids().zip(stems.iter().map(String::as_str)));
    let by_name = names::find("skin", wanted, ids().zip(skins.iter().map(|it| &*it.choice.name)));
    let id = by_name.or_else(|why| by_stem().map_err(|_| why))?;
    Ok(&skins[ids().position(|known| known == id).unwrap_or_default()])
}

pub fn run(session: &Session, wanted: Option<String>) -> Outcome {
    if wanted.as_deref() == Some("none") {
        return session.perform(&calls::Skin::default());
    }
    let skins = all(session)?;
    let Some(wanted) = wanted else { return list(session, &skins) };
    session.perform(&prepare(session, find(&skins, &wanted)?)?)
}
