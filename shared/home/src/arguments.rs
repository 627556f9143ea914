//! The few flags of the daemon and the tray, which are too small to carry a parser.

use crate::{Home, VERSION, platform};
use std::{io::Write, process::ExitCode};

/// Reads `--dir`, `--help`, `--version` and one of `flags`, and runs the program with them.
pub fn run(
    program: &str,
    help: &str,
    flags: &[&'static str],
    main: impl FnOnce(Home, Option<&str>) -> Result<ExitCode, String>,
) -> ExitCode {
    let fail = |status: u8, why: String| {
        platform::join_console();
        let _ = writeln!(std::io::stderr(), "{program}: {why}");
        ExitCode::from(status)
    };
    let print = |text: &str| {
        platform::join_console();
        let _ = writeln!(std::io::stdout(), "{text}");
        ExitCode::SUCCESS
    };
    let (mut home, mut flag) = (Home::find(), None);
    let mut arguments = std::env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.to_string_lossy().as_ref() {
            "--help" | "-h" => return print(help),
            "--version" | "-V" => return print(&format!("{program} {VERSION}")),
            "--dir" => match arguments.next() {
                Some(root) => home = Home::at(root.as_ref()),
                None => return fail(2, "--dir needs a folder".into()),
            },
            other => match flags.iter().find(|known| **known == other) {
                Some(known) => flag = Some(*known),
                None => return fail(2, format!("unknown argument `{other}`; see --help")),
            },
        }
    }
    if flag == Some("--foreground") {
        platform::join_console();
    }
    home.and_then(|home| main(home, flag)).unwrap_or_else(|why| fail(1, why))
}
