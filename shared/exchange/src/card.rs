//! Saving a pet's calling card.

use pocketkin_acting::Lettering;
use pocketkin_art::{CardParts, Picture, Scenery, encode_png};
use pocketkin_dialogue::{Failure, Outcome, Owner};
use pocketkin_engine::Stamp;
use pocketkin_formats::qr;
use pocketkin_home::files;
use pocketkin_language::{render, text};
use pocketkin_programs::lettering;
use pocketkin_protocol::{CallingCard, build, calls};
use std::path::Path;

/// In columns. A longer name is written smaller.
const LONGEST_LARGE_NAME: usize = 20;

/// With no fonts the card has no words, but its stamp still has them.
fn words_of(owner: &dyn Owner, card: &CallingCard) -> Vec<Picture> {
    let name_scale = if text::width(&card.name) > LONGEST_LARGE_NAME { 1.9 } else { 4.0 };
    let lines = [
        (&card.name, name_scale, 720.0),
        (&card.caption, 2.4, 720.0),
        (&card.motto, 2.4, 520.0),
        (&render!("card-how"), 1.7, 400.0),
    ];

    let mut pictures = vec![];
    for (words, scale, width) in lines {
        let order = Lettering { texts: vec![words.clone()], width: width / scale, scale };
        let Ok(drawn) = lettering::draw(owner.home(), &order, 1, Picture::from_raw) else { break };
        pictures.extend(drawn);
    }
    pictures
}

/// Without a `pet`, it is the active one's. Says where it is.
pub fn save(owner: &dyn Owner, pet: Option<String>, path: &Path) -> Outcome<String> {
    let card = owner.daemon()?.call(&build!(calls::GetCard { pet }))?;
    let code = qr::encode(&card.stamp).filter(|_| Stamp::parse(&card.stamp).is_ok());
    let code = code.ok_or_else(|| Failure::Failed(render!("card-too-much")))?;

    let parts = CardParts { figure: &card.figure, code: &code, words: &words_of(owner, &card) };
    files::write_shared(path, &encode_png(&Scenery(&owner.studio()?).calling_card(&parts))?)?;
    Ok(render!("card-saved", name = card.name, path))
}
