//! Has `pocketkin-tray --letter` draw words with the system's fonts, which no other program loads.

use crate::{installation, launch};
use pocketkin_home::Home;
use serde::Serialize;
use std::{
    io::{self, Read},
    process::Stdio,
};

const LONGEST_SIDE: u32 = 8192;

/// Gives `count` pictures, each made by `picture` from its width, its height and its pixels.
pub fn draw<Picture>(
    home: &Home,
    order: &impl Serialize,
    count: usize,
    picture: impl Fn(u32, u32, Vec<u8>) -> Option<Picture>,
) -> io::Result<Vec<Picture>> {
    let program = installation::program("pocketkin-tray").ok_or(io::ErrorKind::NotFound)?;
    let mut command = launch::detached(home, program);
    let mut child = command.arg("--letter").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let sent = child.stdin.take().map(|input| serde_json::to_writer(input, order));
    let output = child.wait_with_output()?;
    sent.transpose()?;

    let mut rest = &output.stdout[..];
    let read_one = |_| {
        let mut size = [[0; 4]; 2];
        rest.read_exact(size.as_flattened_mut())?;
        let [width, height] = size.map(|bytes| u32::from_le_bytes(bytes).min(LONGEST_SIDE));
        let mut pixels = vec![0; 4 * width as usize * height as usize];
        rest.read_exact(&mut pixels)?;
        picture(width, height, pixels).ok_or(io::ErrorKind::InvalidData.into())
    };
    (0..count).map(read_one).collect()
}
