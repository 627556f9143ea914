//! The `pocketkin` command. Internal to Pocketkin.

mod ask;
mod cli;
mod commands;
mod failure;
mod help;
mod platform;
mod scaffold;
mod session;
mod show;
mod view;

use clap::FromArgMatches;
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    // A prompt runs this all day, and building the parser would be most of its time.
    if let [_, status, flag, format] = &arguments[..]
        && (status == "status" && flag == "--format")
        && let Some(Ok(format)) = format.to_str().filter(|it| !it.starts_with('-')).map(str::parse)
    {
        let shown = session::Session::new(false, None)
            .and_then(|session| commands::status::brief(&session, &format, None));
        return shown.map_or_else(|why| failure::report(why, false), |()| ExitCode::SUCCESS);
    }

    if let Some(hook) = commands::hook::Invocation::of(&arguments) {
        hook.run();
        return ExitCode::SUCCESS;
    }

    let matches = help::command().get_matches_from(arguments);
    let cli = cli::Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    match session::Session::new(cli.json, cli.dir)
        .and_then(|session| cli::run(cli.command, &session))
    {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => failure::report(why, cli.json),
    }
}
