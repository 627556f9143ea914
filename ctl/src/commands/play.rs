//! `play`: plain play, or one of the games.

use crate::{
    ask,
    failure::{Failure, Outcome},
    session::Session,
    show::{self, ink},
};
use pocketkin_language::render;
use pocketkin_protocol::{Care, ErrorCode, Minigame, Reply, build, calls};
use std::convert::Infallible;

#[derive(clap::Args)]
pub struct Play {
    /// guess, tricks, rps, peekaboo or hide; fishing and dash are played in the window. Without one, you just play
    game: Option<Minigame>,
    /// One move, or `quit`. Without one, you are asked for each
    #[arg(value_name = "MOVE")]
    words: Vec<String>,
}

impl Play {
    pub fn run(self, session: &Session) -> Outcome {
        let Some(game) = self.game else { return super::care::give(session, Care::Play, None) };
        let make = |typed: Option<String>| {
            session.perform_and_keep(&build!(calls::Play { game, r#move: typed }))
        };
        let mut reply = make((!self.words.is_empty()).then(|| self.words.join(" ")))?;
        if !self.words.is_empty() || !ask::possible() || session.json || game.is_timed() {
            return Ok(());
        }

        while reply.status.round.is_some() {
            hide_the_tricks(&reply)?;
            let typed = ask::until(&ink::paint(ink::FAINT, render!("ask-move")), |typed| {
                Ok::<_, Infallible>(typed.to_owned())
            });
            match make(Some(typed.unwrap_or("quit".into()))) {
                Err(Failure::Refused(why)) if why.code == ErrorCode::INVALID_PARAMS => {
                    reply.event.tricks.clear();
                    show::warn(why);
                }
                other => reply = other?,
            }
        }
        Ok(())
    }
}

/// It is a game of memory, so the sequence is wiped once it has been read.
fn hide_the_tricks(reply: &Reply) -> Outcome {
    if !reply.event.tricks.is_empty() && show::in_colour() {
        ask::until(&ink::paint(ink::FAINT, render!("ask-tricks-known")), |_| {
            Ok::<_, Infallible>(())
        })?;
        let rows = show::tricks(&reply.event.tricks).chars().count().div_ceil(show::columns()) + 1;
        ask::tell(format!("\x1b[{rows}A\x1b[J"));
    }
    Ok(())
}
