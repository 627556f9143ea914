//! Looking after the pet.

use crate::{
    ask,
    failure::{Failure, Outcome},
    session::Session,
};
use pocketkin_language::render;
use pocketkin_protocol::{Care, ErrorCode, build, calls};

pub fn give(session: &Session, action: Care, item: Option<String>) -> Outcome {
    session.perform(&build!(calls::Act { action, item }))
}

#[derive(clap::Args)]
pub struct Rename {
    /// Any text of 1 to 40 characters
    #[arg(required = true)]
    name: Vec<String>,
    /// Answer yes, should the name bring a question
    #[arg(long, short, conflicts_with = "no")]
    yes: bool,
    /// Answer no
    #[arg(long)]
    no: bool,
}

impl Rename {
    pub fn run(self, session: &Session) -> Outcome {
        let mut call = build!(calls::Rename {
            name: self.name.join(" "),
            answer: (self.yes || self.no).then_some(self.yes)
        });
        match session.perform(&call) {
            Err(Failure::Refused(question)) if question.code == ErrorCode::QUESTION => {
                if !ask::possible() {
                    return Err(Failure::Failed(render!("ask-add-yes-or-no", question)));
                }
                call.answer = Some(ask::yes_or_no(&question.message, None)?);
                session.perform(&call)
            }
            other => other,
        }
    }
}

pub fn say(session: &Session, text: String) -> Outcome {
    session.report(&build!(calls::Say { text }), |reply| match reply.event.shown {
        Some(false) => format!(
            "{}\n{}",
            crate::show::reply(&reply),
            pocketkin_language::render!("work-not-shown")
        ),
        _ => crate::show::reply(&reply),
    })
}
