//! The text form of a sprite: a palette, then grids of its letters.

use crate::Picture;
use image::Rgba;
use pocketkin_language::{message, render};
use pocketkin_notation::{Fault, decode};
use serde::Deserialize;
use std::collections::HashMap;

pub(crate) const LONGEST_SIDE: u32 = 256;
/// Of a picture that only the desktop shows.
pub const LONGEST_DESKTOP_SIDE: u32 = 512;
pub const MOST_FRAMES: usize = 64;

/// Written `#rrggbb` or `#rrggbbaa`.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Colour(pub Rgba<u8>);

#[derive(Debug, thiserror::Error)]
#[error("{}", message!("picture-not-a-colour", text = _0))]
pub(crate) struct NotAColour(String);

impl TryFrom<String> for Colour {
    type Error = NotAColour;

    fn try_from(text: String) -> Result<Self, NotAColour> {
        let digits = text.strip_prefix('#').filter(|d| d.bytes().all(|b| b.is_ascii_hexdigit()));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(rgb))) => Ok(Self(Rgba((rgb << 8 | 0xff).to_be_bytes()))),
            Some((8, Ok(rgba))) => Ok(Self(Rgba(rgba.to_be_bytes()))),
            _ => Err(NotAColour(text)),
        }
    }
}

type Row = (usize, Vec<Rgba<u8>>);

/// The sprite's frames: at least one, all of one size.
pub(crate) fn parse(file: &str, bytes: &[u8]) -> Result<Vec<Picture>, Fault> {
    let mut palette = HashMap::from([('.', Rgba([0; 4]))]);
    let mut grids: Vec<Vec<Row>> = vec![];
    let mut grid = vec![];
    for (number, line) in (1..).zip(decode(bytes).lines().map(str::trim).chain([""])) {
        let fault = |cause: String| Fault::at(file, number, cause);
        if line.starts_with('#') {
            continue;
        } else if line.is_empty() {
            grids.extend((!grid.is_empty()).then(|| std::mem::take(&mut grid)));
        } else if let Some((key, colour)) = line.split_once('=') {
            let key = key.trim().parse().map_err(|_| fault(render!("picture-colour-name")))?;
            let colour = colour.split_whitespace().next().unwrap_or_default().to_owned();
            palette.insert(key, Colour::try_from(colour).map_err(|why| fault(why.to_string()))?.0);
        } else {
            let colour = |c| {
                let missing = || fault(render!("picture-no-colour", letter = c));
                palette.get(&c).copied().ok_or_else(missing)
            };
            grid.push((number, line.chars().map(colour).collect::<Result<_, _>>()?));
        }
    }
    frames(file, &grids)
}

fn frames(file: &str, grids: &[Vec<Row>]) -> Result<Vec<Picture>, Fault> {
    let first = grids.first().ok_or_else(|| Fault::new(file, render!("picture-no-rows")))?;
    let width = first[0].1.len();
    let height = first.len();
    if width.max(height) > LONGEST_SIDE as usize || grids.len() > MOST_FRAMES {
        let cause = render!("picture-sprite-too-large", side = LONGEST_SIDE, frames = MOST_FRAMES);
        return Err(Fault::new(file, cause));
    }
    let frame = |grid: &Vec<Row>| {
        if let Some((line, row)) = grid.iter().find(|(_, row)| row.len() != width) {
            let cause = render!("picture-uneven-row", count = row.len(), width);
            return Err(Fault::at(file, *line, cause));
        }
        if grid.len() != height {
            let cause = render!("picture-uneven-frame", count = grid.len(), height);
            return Err(Fault::at(file, grid[0].0, cause));
        }
        Ok(Picture::from_fn(width as u32, height as u32, |x, y| grid[y as usize].1[x as usize]))
    };
    grids.iter().map(frame).collect()
}
