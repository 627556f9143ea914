//! The daemon: it alone runs the live pet and writes saves. Internal to Pocketkin.

mod audience;
mod clock;
mod connection;
mod keeper;
mod platform;
mod plugins;
mod requests;
mod rpc;
mod server;
mod shelf;
mod storage;
#[cfg(feature = "fuzzing")]
mod unplugged;

#[cfg(feature = "fuzzing")]
pub use unplugged::Unplugged;

use pocketkin_client::launch;
use pocketkin_home::{Home, arguments, instance, logbook};
use std::{io::Write, process::ExitCode};

const HELP: &str = "\
The Pocketkin daemon. `pocketkin` starts it when it is needed.

Usage: pocketkind [--foreground] [--dir DIR]

  --foreground  Stay attached and log to stderr too, for a service manager
  --dir DIR     Keep every file under DIR, as POCKETKIN_DIR does";

pub fn main() -> ExitCode {
    arguments::run("pocketkind", HELP, &["--foreground", "--detached"], |home, flag| match flag {
        None => launch::daemon(&home).map(|_| ExitCode::SUCCESS),
        Some(flag) => serve(home, flag == "--foreground"),
    })
}

fn serve(home: Home, foreground: bool) -> Result<ExitCode, String> {
    home.create().map_err(|error| error.to_string())?;
    let Some(mut claim) = instance::claim(&home).map_err(|error| error.to_string())? else {
        let _ =
            writeln!(std::io::stderr(), "pocketkind: already running; `pocketkin stop` ends it");
        return Ok(launch::ALREADY_RUNNING.into());
    };
    logbook::start_logging(home.log("daemon"), foreground);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| error.to_string())?;
    let served = tokio::task::LocalSet::new().block_on(&runtime, server::run(home, &mut claim));
    // On Windows, a plain drop would wait for any thread that still reads a plugin's pipe.
    runtime.shutdown_background();
    served.inspect_err(|why| log::error!("{why}")).map(|()| ExitCode::SUCCESS)
}
