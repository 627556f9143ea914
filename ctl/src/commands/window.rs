//! `window`.

use crate::{failure::Outcome, session::Session};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use pocketkin_language::render;
use pocketkin_programs::windows::{self, Page, Wish};
use serde_json::json;

#[derive(clap::Args)]
pub struct Window {
    /// The page to show
    #[arg(value_parser = PossibleValuesParser::new(Page::ALL.map(Page::as_str))
        .map(|word| Wish::parse(&word).unwrap_or(Wish::Raise)))]
    page: Option<Wish>,
}

impl Window {
    pub fn run(self, session: &Session) -> Outcome {
        windows::open(&session.home, self.page.unwrap_or(Wish::Raise))?;
        session.print(&json!({"open": true}), render!("command-window-is-open"))
    }
}
