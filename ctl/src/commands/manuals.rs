//! Completions and man pages, made from the parser itself.

use crate::{cli::Cli, failure::Outcome, session::Session};
use clap::CommandFactory;
use pocketkin_home::FileError;
use pocketkin_language::render;
use serde_json::json;
use std::path::Path;

pub fn completions(session: &Session, shell: clap_complete::Shell) -> Outcome {
    let mut script = vec![];
    clap_complete::generate(shell, &mut Cli::command(), "pocketkin", &mut script);
    let script = String::from_utf8_lossy(&script);
    session.print(&json!({"script": script}), script.trim_end())
}

pub fn man_pages(session: &Session, folder: &Path) -> Outcome {
    let written = std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), folder));
    written.map_err(FileError::of("write-into", folder))?;
    session.print(
        &json!({"path": folder.to_string_lossy()}),
        render!("command-wrote-man-pages", folder),
    )
}
