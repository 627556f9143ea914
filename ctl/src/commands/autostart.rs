//! `autostart`.

use crate::{failure::Outcome, session::Session};
use pocketkin_language::{message, render};
use pocketkin_programs::autostart;

#[derive(clap::Args)]
pub struct Autostart {
    #[arg(value_enum, default_value = "status")]
    switch: Switch,
}

#[derive(Clone, PartialEq, clap::ValueEnum)]
enum Switch {
    On,
    Off,
    Status,
}

impl Autostart {
    pub fn run(self, session: &Session) -> Outcome {
        if self.switch != Switch::Status {
            autostart::set(&session.home, self.switch == Switch::On)?;
        }
        let on = autostart::is_on(&session.home);
        let words = render!(
            "autostart-is",
            state = if on { message!("word-on") } else { message!("word-off") }
        );
        session.print(&serde_json::json!({"autostart": on}), words)
    }
}
