//! The exit status for each way that a command fails.

use crate::{
    ask,
    show::{self, ink},
};
use pocketkin_dialogue::NextStep;
use pocketkin_language::{render, text::capitalise};
use serde_json::json;
use std::process::ExitCode;

pub use pocketkin_dialogue::{Failure, Outcome};

pub fn report(failure: Failure, as_json: bool) -> ExitCode {
    let (status, code) = match &failure {
        Failure::Exit(status) => return ExitCode::from(*status),
        Failure::Refused(refusal) => (1, Some(refusal.code)),
        Failure::Advised(_, NextStep::GiveAnId) => (2, None),
        Failure::Failed(_) | Failure::Advised(..) | Failure::Declined => (1, None),
        Failure::Usage(_) => (2, None),
        Failure::NotRunning => (3, None),
    };
    if as_json {
        let _ = show::print(json!({"error": {"code": code, "message": failure.message()}}));
    }
    match failure {
        Failure::Declined => {
            ask::tell(render!("word-sentence", words = capitalise(&failure.message())))
        }
        _ => show::complain(ink::BAD, &render!("word-error"), failure.message()),
    }
    ExitCode::from(status)
}
