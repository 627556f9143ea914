//! A calling card, whose pet comes to stay for a day.

use super::{Done, Finding, Import};
use crate::offline;
use pocketkin_dialogue::{Outcome, Owner};
use pocketkin_engine::{BadStamp, Stamp};
use pocketkin_formats::qr::{self, Reading};
use pocketkin_language::render;
use pocketkin_notation::Fault;
use pocketkin_protocol::{CallingCard, build, calls};
use serde_json::{Value, json};
use std::path::Path;

pub struct Card {
    species: String,
    card: CallingCard,
}

impl Card {
    /// There is none in a picture that has no QR code.
    pub fn read(owner: &dyn Owner, path: &Path, bytes: &[u8]) -> Outcome<Option<Self>> {
        let fault = |why: String| Fault::new(path.display(), why);
        let texts = match qr::read(bytes).map_err(|why| fault(why.to_string()))? {
            Reading::Texts(texts) => texts,
            Reading::Unreadable => return Err(fault(render!("card-unreadable")).into()),
            Reading::NoCode => return Ok(None),
        };

        let ours =
            texts.iter().map(|text| Stamp::parse(text)).find(|it| *it != Err(BadStamp::NotOurs));
        let stamp = ours.unwrap_or(Err(BadStamp::NotOurs)).map_err(|why| fault(why.to_string()))?;
        let card = stamp
            .card(&offline::library(owner.home(), None))
            .map_err(|why| fault(why.to_string()))?;
        Ok(Some(Self { species: stamp.species, card }))
    }
}

impl Finding for Card {
    fn kind(&self) -> &'static str {
        "card"
    }

    fn warnings(&self) -> &[Fault] {
        &[]
    }

    fn describe(&self) -> (Value, String) {
        let CallingCard { name, caption, motto, figure, .. } = &self.card;
        let fields = json!({"name": name, "species": self.species, "figure": figure});
        (fields, render!("card-described", name, caption, motto))
    }

    fn import(&self, owner: &dyn Owner, _: &Import, done: &mut Done) -> Outcome {
        let call = build!(calls::ReceiveCard { stamp: self.card.stamp.clone() });
        let reply = owner.daemon()?.call(&call)?;
        done.extend(
            reply
                .also
                .into_iter()
                .chain([reply.event])
                .map(|event| event.text)
                .filter(|it| !it.is_empty()),
        );
        Ok(())
    }
}
