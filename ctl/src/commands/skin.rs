//! `skin`: lists the skins, with the Codex pets on this machine, and wears one.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show::{self, ink},
};
use pocketkin_dialogue::Owner;
use pocketkin_exchange::{
    intake::codex::stem,
    skins::{self, Facing, Role, Skin, Sorting, all, prepare},
};
use pocketkin_language::{Message, render};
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
                .trim_start_matches("skin-")
                .as_ref(),
        )
    };
    let stems: Vec<_> = ids().map(short).collect();
    let by_stem = || names::find("skin", wanted, ids().zip(stems.iter().map(String::as_str)));
    let by_name = names::find("skin", wanted, ids().zip(skins.iter().map(|it| &*it.choice.name)));
    let id = by_name.or_else(|why| by_stem().map_err(|_| why))?;
    Ok(&skins[ids().position(|known| known == id).unwrap_or_default()])
}

/// By its file's name, or by a part of that which no other has.
fn find_a_clip(sorting: &Sorting, wanted: &str) -> Outcome<usize> {
    let names = || sorting.clips.iter().map(|clip| clip.name.as_str());
    let having: Vec<_> =
        names().filter(|name| name.to_lowercase().contains(&wanted.to_lowercase())).collect();
    let found = match having[..] {
        [only] => only,
        [] => names::find("animation", &stem(wanted.as_ref()), names().zip(names()))?,
        _ => names::find("animation", wanted, names().zip(names()))?,
    };
    Ok(names().position(|name| name == found).unwrap_or_default())
}

#[derive(clap::Args)]
pub struct Wear {
    /// A skin, or `none`
    name: Option<String>,
    /// For a skin that was made from GIFs: which way they face
    #[arg(long, requires = "name", value_parser = Facing::ALL.map(Facing::name))]
    faces: Option<String>,
    /// For such a skin: what one of them is for, as in `dance=happy`; it may be given more than once.
    /// The movements are idle, walk, run, sit, sleep, eat, happy, sad, work, jump, fall, land, held, other and unused
    #[arg(long, requires = "name", value_name = "FILE=MOVEMENT")]
    plays: Vec<String>,
}

impl Wear {
    fn sort_again(&self, session: &Session, skin: &Skin) -> Outcome {
        let unsorted = || Failure::Failed(render!("skin-not-of-pictures", name = skin.choice.name));
        let mut sorting = skins::sorting_of(&session.home, &skin.choice.id).ok_or_else(unsorted)?;
        let faces = Facing::ALL.into_iter().find(|it| self.faces.as_deref() == Some(it.name()));
        sorting.faces = faces.unwrap_or(sorting.faces);

        for written in &self.plays {
            let movements = Message::or(Role::all().map(Role::name));
            let (file, word) = written.rsplit_once('=').unwrap_or_default();
            let role = Role::of_a_word(&word.to_lowercase());
            let role =
                role.ok_or_else(|| Failure::Usage(render!("skin-bad-plays", written, movements)))?;
            sorting.assign(find_a_clip(&sorting, file)?, role);
        }
        skins::sort_again(session, &skin.choice.id, &sorting)?;

        session.tell(&show::table(
            sorting.clips.iter().map(|it| [it.name.clone(), it.role.name().into()]),
        ));
        Ok(())
    }

    pub fn run(self, session: &Session) -> Outcome {
        if self.name.as_deref() == Some("none") {
            return session.perform(&calls::Skin::default());
        }
        skins::bring_up_to_date(session)?;
        let skins = all(session)?;
        let Some(wanted) = &self.name else { return list(session, &skins) };

        let skin = find(&skins, wanted)?;
        if self.faces.is_some() || !self.plays.is_empty() {
            self.sort_again(session, skin)?;
        }
        session.perform(&prepare(session, skin)?)
    }
}
