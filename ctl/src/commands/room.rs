//! `room`: seeing and furnishing the home.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show::{
        self,
        ink::{self, paint},
    },
};
use pocketkin_art::Scenery;
use pocketkin_dialogue::Owner;
use pocketkin_exchange::pictures;
use pocketkin_language::{Message, render};
use pocketkin_notation::names;
use pocketkin_protocol::{self as protocol, Area, Mount, Piece, build, calls};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Room {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Put a piece of furniture in the home, or move it
    Place {
        #[arg(required = true)]
        item: Vec<String>,
        /// `room`, or an area that you have bought [default: where it belongs]
        #[arg(long = "in", value_name = "AREA")]
        area: Option<String>,
        /// Where its foot goes, of 224 across and 120 down [default: a free spot]
        #[arg(long, num_args = 2, value_names = ["X", "Y"])]
        at: Option<Vec<i16>>,
        /// Mirror it
        #[arg(long)]
        flip: bool,
        /// Turn it back
        #[arg(long, conflicts_with = "flip")]
        no_flip: bool,
    },
    /// Put a piece back in the bag
    Remove {
        #[arg(required = true)]
        item: Vec<String>,
    },
    /// Put a bed, a seat, a bowl or a toy out on the desktop too
    Out {
        #[arg(required = true)]
        item: Vec<String>,
    },
    /// Take a piece in from the desktop
    In {
        #[arg(required = true)]
        item: Vec<String>,
    },
    /// Save a picture of it, as a PNG
    Picture {
        file: PathBuf,
        /// `room`, or an area that you have bought
        #[arg(long = "of", value_name = "AREA", default_value = "room")]
        area: String,
    },
}

fn area(area: &Area) -> String {
    let row = |piece: &Piece| {
        let at = match piece.goes {
            Mount::Wallpaper | Mount::Flooring => String::new(),
            _ => render!("home-at", x = piece.at[0], y = piece.at[1]),
        };
        let user = area.occupants.iter().find(|it| it.uses.as_ref() == Some(&piece.item));
        let user = user
            .and_then(|it| Some((&it.name, it.doing?)))
            .map(|(name, doing)| render!("home-doing-{doing}", name));
        let holds = (!piece.holds.is_empty())
            .then(|| render!("count-keepsakes", count = piece.holds.len()));
        let out = piece.out.then(|| render!("household-out"));
        [
            format!("  {}", piece.name),
            paint(ink::FAINT, at),
            out.unwrap_or_default(),
            user.or(holds).unwrap_or_default(),
        ]
    };

    let idle =
        Message::and(area.occupants.iter().filter(|it| it.uses.is_none()).map(|it| &it.name));
    let lines = [
        Some(paint(ink::STRONG, &area.name)),
        (!area.pieces.is_empty()).then(|| show::table(area.pieces.iter().map(row))),
        (!idle.is_empty()).then(|| format!("  {}", render!("home-also-here", pets = idle))),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn listing(room: protocol::Room) -> String {
    let stored = Message::commas(room.stored.iter().map(|it| &it.name));
    let foot = if stored.is_empty() {
        render!("home-how-to-furnish")
    } else {
        render!("home-stored", stored)
    };
    room.areas.iter().map(area).chain([foot]).collect::<Vec<_>>().join("\n\n")
}

impl Room {
    pub fn run(self, session: &Session) -> Outcome {
        match self.action {
            None => session.report(&calls::GetRoom::default(), listing),
            Some(Action::Place { item, area, at, flip, no_flip }) => {
                session.perform(&build!(calls::PlacePiece {
                    item: item.join(" "),
                    area,
                    at: at.and_then(|it| it.try_into().ok()),
                    flipped: (flip || no_flip).then_some(flip),
                }))
            }
            Some(Action::Remove { item }) => {
                session.perform(&build!(calls::RemovePiece { item: item.join(" ") }))
            }
            Some(Action::Out { item }) => {
                session.perform(&build!(calls::PutPieceOut { item: item.join(" "), out: true }))
            }
            Some(Action::In { item }) => {
                session.perform(&build!(calls::PutPieceOut { item: item.join(" "), out: false }))
            }
            Some(Action::Picture { file, area }) => {
                let areas = session.daemon()?.call(&calls::GetRoom::default())?.areas;
                let id = names::find("area", &area, areas.iter().map(|it| (&*it.id, &*it.name)));
                let id = id.map_err(|why| Failure::Failed(why.to_string()))?;
                let area = areas.iter().find(|it| it.id == id).cloned().unwrap_or_default();
                let picture = Scenery(&session.studio()?).area(&area);
                let saved = pictures::save(&picture, &file)?;
                session.print(&serde_json::json!({"path": file.to_string_lossy()}), saved)
            }
        }
    }
}
