//! The `pocketkin` command. Internal to Pocketkin.

mod ask;
mod cli;
mod commands;
mod failure;
mod intake;
mod session;
mod show;

use clap::Parser;
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let cli = cli::Cli::parse();
    match session::Session::new(cli.json).and_then(|session| cli::run(cli.command, &session)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(cli.json),
    }
}
