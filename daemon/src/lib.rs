//! The daemon: it alone runs the live pet and writes saves. Internal to Pocketkin.

mod clock;
mod connection;
mod installed;
mod keeper;
mod platform;
mod plugins;
mod remedies;
mod requests;
mod rpc;
mod server;
#[cfg(feature = "fuzzing")]
mod socketless;
mod sockets;
mod storage;
mod subscribers;
mod work;

#[cfg(feature = "fuzzing")]
pub use socketless::SocketlessDaemon;

use pocketkin_home::{Home, instance};
use pocketkin_language::message;
use pocketkin_process::{arguments, logging};
use pocketkin_programs::launch;
use server::ServeError;
use std::{io::Write, process::ExitCode};

const HELP: &str = "\
The Pocketkin daemon. `pocketkin` starts it when it is needed.

Usage: pocketkind [--foreground] [--dir DIR]

  --foreground  Stay attached and log to stderr too, for a service manager
  --dir DIR     Keep every file under DIR, as POCKETKIN_DIR does";

pub fn main() -> ExitCode {
    arguments::run("pocketkind", HELP, &["--foreground", "--detached"], |home, flag| match flag {
        None => launch::daemon(&home).map(|_| ExitCode::SUCCESS).map_err(ServeError::from),
        Some(flag) => serve(home, flag == "--foreground"),
    })
}

fn serve(home: Home, foreground: bool) -> Result<ExitCode, ServeError> {
    // For tests, which must know the names of temporary files to make writing them fail.
    std::env::var("POCKETKIN_TEST_SEED")
        .ok()
        .and_then(|it| it.parse().ok())
        .inspect(|seed| fastrand::seed(*seed));
    pocketkin_process::heap::keep_no_spare_room();
    home.create()?;
    let Some(mut claim) = instance::claim(&home)? else {
        let _ = writeln!(std::io::stderr(), "pocketkind: {}", message!("daemon-already-running"));
        return Ok(launch::ALREADY_RUNNING.into());
    };
    logging::start(home.log("daemon"), foreground);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;

    let served = tokio::task::LocalSet::new().block_on(&runtime, server::run(home, &mut claim));
    // On Windows, a plain drop would wait for any thread that still reads a plugin's pipe.
    runtime.shutdown_background();
    served.inspect_err(|why| log::error!("{why}")).map(|()| ExitCode::SUCCESS)
}
