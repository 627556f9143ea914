//! The flags that the daemon, the tray and the window have in common.

use crate::console;
use lexopt::Arg::{Long, Short, Value};
use pocketkin_home::{Home, VERSION};
use std::{ffi::OsString, io::Write, process::ExitCode};

enum Request {
    Help,
    Version,
    Run { dir: Option<OsString>, flag: Option<&'static str> },
}

fn parse(flags: &[&'static str]) -> Result<Request, lexopt::Error> {
    let mut parser = lexopt::Parser::from_env();
    let mut dir = None;
    let mut flag = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Long("help") | Short('h') => return Ok(Request::Help),
            Long("version") | Short('V') => return Ok(Request::Version),
            Long("dir") => dir = Some(parser.value()?),
            Value(word) if flag.is_none() && flags.iter().any(|known| word == *known) => {
                flag = flags.iter().copied().find(|known| word == *known);
            }
            other => {
                let known = flags
                    .iter()
                    .find(|flag| flag.strip_prefix("--").map(Long).as_ref() == Some(&other));
                flag = Some(*known.ok_or_else(|| other.unexpected())?);
            }
        }
    }
    Ok(Request::Run { dir, flag })
}

/// Reads `--dir`, `--help`, `--version` and one of `flags`, which may be a plain word, and runs the program with them.
pub fn run<E: std::fmt::Display>(
    program: &str,
    help: &str,
    flags: &[&'static str],
    main: impl FnOnce(Home, Option<&str>) -> Result<ExitCode, E>,
) -> ExitCode {
    let fail = |status: u8, why: String| {
        console::join();
        let _ = writeln!(std::io::stderr(), "{program}: {why}");
        ExitCode::from(status)
    };

    let print = |text: &str| {
        console::join();
        let _ = writeln!(std::io::stdout(), "{text}");
        ExitCode::SUCCESS
    };

    match parse(flags) {
        Err(why) => fail(2, format!("{why}; see --help")),
        Ok(Request::Help) => print(help),
        Ok(Request::Version) => print(&format!("{program} {VERSION}")),
        Ok(Request::Run { dir, flag }) => {
            if flag == Some("--foreground") {
                console::join();
            }
            match dir.map_or_else(Home::find, |root| Home::at(root.as_ref())) {
                Ok(home) => {
                    pocketkin_home::languages::speak_as_set(&home);
                    main(home, flag).unwrap_or_else(|why| fail(1, why.to_string()))
                }
                Err(why) => fail(1, why.to_string()),
            }
        }
    }
}
