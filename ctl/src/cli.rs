//! Every command, and the function that carries it out.

use crate::{commands::*, failure::Outcome, session::Session};
use clap::{Parser, Subcommand};
use pocketkin_protocol::{Care, calls};

/// A virtual pet that lives in your system tray.
#[derive(Parser)]
#[command(name = "pocketkin", version)]
pub struct Cli {
    /// Print one JSON value
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Show the pet, its stats and what it wants
    Status(status::Status),
    /// Print a line for each change
    Watch(status::Watch),
    /// Give it a meal
    Feed,
    /// Play with it
    Play,
    /// Give it a wash
    Wash,
    /// Give it a cuddle
    Cuddle,
    /// Put it down for a sleep
    Sleep,
    /// Wake it
    Wake,
    /// Hatch a pet in a new save
    New(new::New),
    /// Give it a new name
    Rename(care::Rename),
    /// List, open, delete and restore saves
    Saves(saves::Saves),
    /// Stop the game's time
    Pause,
    /// Start the game's time again
    Resume,
    /// Hide the icon and silence the pet for a while
    Boss(daemon::Boss),
    /// Start the daemon, and the tray on a desktop
    Start(daemon::Start),
    /// Stop the daemon and the tray
    Stop,
    /// Stop and start again, as after an upgrade
    Restart,
    /// Start at login, or not
    Autostart(autostart::Autostart),
    /// Show or change the settings
    Config(config::Config),
    /// Show where the files are
    Paths,
    /// Cheat, which marks the save
    #[command(subcommand)]
    Cheat(cheat::Cheat),
}

pub fn run(command: Option<Command>, session: &Session) -> Outcome {
    let Some(command) = command else { return status::bare(session) };
    match command {
        Command::Status(it) => it.run(session),
        Command::Watch(it) => it.run(session),
        Command::Feed => care::give(session, Care::Feed, None),
        Command::Play => care::give(session, Care::Play, None),
        Command::Wash => care::give(session, Care::Wash, None),
        Command::Cuddle => care::give(session, Care::Cuddle, None),
        Command::Sleep => care::give(session, Care::Sleep, None),
        Command::Wake => care::give(session, Care::Wake, None),
        Command::New(it) => it.run(session),
        Command::Rename(it) => it.run(session),
        Command::Saves(it) => it.run(session),
        Command::Pause => session.perform(&calls::Pause::default()),
        Command::Resume => session.perform(&calls::Resume::default()),
        Command::Boss(it) => it.run(session),
        Command::Start(it) => it.run(session),
        Command::Stop => daemon::stop(session),
        Command::Restart => daemon::restart(session),
        Command::Autostart(it) => it.run(session),
        Command::Config(it) => it.run(session),
        Command::Paths => paths::show(session),
        Command::Cheat(it) => it.run(session),
    }
}
