//! Codex pets: a `pet.json` and a sprite sheet, which become a skin.

use crate::{
    Bundle, Tree,
    look::Look,
    pictures,
    tree::{self, Stream},
};
use pocketkin_art::{
    LONGEST_DESKTOP_SIDE, Picture, Unusable,
    own_frames::{DesktopFrames, GAZE, OwnFrame},
};
use pocketkin_language::{message, render, text};
use pocketkin_notation::{Fault, decode};
use serde::Deserialize;

use std::collections::BTreeMap;

const MOST_FRAMES: usize = 32;
/// The names that a character's description has had.
pub const MANIFESTS: [&str; 2] = ["pet.json", "avatar.json"];
const COLUMNS: u32 = 8;
/// Of a sheet of version 1, and of version 2.
const ROW_COUNTS: [u32; 2] = [9, 11];
/// Each row's names, its usual number of frames, and the poses of ours that it plays.
const ROWS: [(&[&str], u32, &str); 10] = [
    (&["idle"], 6, "content asleep"),
    (
        &["running-right", "run-right", "move-right"],
        8,
        "outing peek-right-right peek-right-wrong trick-3",
    ),
    (&["running-left", "run-left", "move-left"], 8, "peek-left-right peek-left-wrong trick-5"),
    (&["waving", "wave"], 4, "happy greet cuddle chatter trick-4"),
    (&["jumping", "jump", "bounce"], 5, "joy play done grow coin trick-2"),
    (&["failed", "sad"], 8, "failed sad sick hurt refuse"),
    (&["waiting"], 6, "waiting hungry bored hunger boredom trick-1"),
    (&["running", "working"], 6, "working"),
    (&["review"], 6, "eat hide"),
    // The last two rows of version 2.
    (&[GAZE], 2 * COLUMNS, ""),
];

#[derive(Debug, thiserror::Error)]
pub enum BadSheet {
    #[error("{}", message!("codex-sheet-missing", path = _0))]
    Missing(String),
    #[error(transparent)]
    Picture(#[from] Unusable),
    #[error("{}", message!(
        "codex-wrong-size",
        width = sheet[0], height = sheet[1], cell_width = cell[0], cell_height = cell[1], columns
    ))]
    WrongSize { sheet: [u32; 2], cell: [u32; 2], columns: u32 },
    #[error("{}", message!("codex-too-many-repeats"))]
    TooManyRepeats,
    #[error("{}", message!("codex-no-idle-row"))]
    NoIdleRow,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct PetJson {
    pub id: Option<String>,
    pub display_name: Option<String>,
    pub description: Option<String>,
    spritesheet_path: Option<String>,
    frame: Option<Grid>,
    animations: Option<BTreeMap<String, Animation>>,
}

#[derive(Deserialize, Default, Clone, Copy)]
struct Grid {
    width: Option<u32>,
    height: Option<u32>,
    columns: Option<u32>,
    rows: Option<u32>,
}

#[derive(Deserialize)]
struct Animation {
    frames: Option<Frames>,
    fps: Option<f64>,
}

/// Cells counted across the whole sheet, or how many there are in the usual row.
#[derive(Deserialize)]
#[serde(untagged)]
enum Frames {
    Cells(Vec<u32>),
    Count(u32),
}

/// The height that a cell of this width has in Codex's own sheets.
fn usual_height(width: u32) -> u32 {
    width.saturating_mul(208) / 192
}

/// The height of a sheet's cells: the usual one if it fits, or else one that is nearly square.
fn cell_height(width: u32, sheet_height: u32) -> u32 {
    let usual = usual_height(width);
    let whole = ROW_COUNTS.iter().filter(|rows| sheet_height.is_multiple_of(**rows));
    let nearest = whole.map(|rows| sheet_height / rows).min_by_key(|it| it.abs_diff(width));
    match nearest {
        Some(near) if !sheet_height.is_multiple_of(usual) && near.abs_diff(width) <= width / 4 => {
            near
        }
        _ => usual,
    }
}

/// A picture's width and height, from its header alone.
pub fn dimensions(file: impl Stream) -> Option<[u32; 2]> {
    let reader = image::ImageReader::new(file).with_guessed_format().ok()?;
    reader.into_dimensions().ok().map(Into::into)
}

/// Whether a picture has the proportions of a sheet.
pub fn is_sheet(file: impl Stream) -> bool {
    let Some([width, height]) = dimensions(file) else { return false };
    let cell = width / COLUMNS;
    let fits = |rows: &u32| [usual_height(cell), cell].contains(&(height / rows));
    width.is_multiple_of(COLUMNS)
        && cell >= 24
        && ROW_COUNTS.iter().filter(|rows| height.is_multiple_of(**rows)).any(fits)
}

/// A sheet has room around its frames. A picture with none is a preview, or a screenshot.
pub fn has_a_clear_ground(bytes: &[u8]) -> bool {
    // One that cannot be read is let through, to be told of.
    pictures::read(bytes).map_or(true, |picture| picture.pixels().any(|pixel| pixel[3] == 0))
}

impl PetJson {
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, Fault> {
        serde_json::from_str(&decode(bytes)).map_err(|why| Fault::at(file, why.line(), why))
    }

    /// `folder` names a character that does not name itself.
    pub fn name(&self, folder: &str) -> String {
        let given = [&self.display_name, &self.id]
            .into_iter()
            .flatten()
            .map(|name| name.trim())
            .find(|name| !name.is_empty());
        text::plain(given.unwrap_or(folder)).chars().take(60).collect()
    }

    /// The path of its sheet in a tree, where it is itself in `folder`.
    pub fn find_sheet<'a>(&self, tree: &'a Tree, folder: &str) -> Result<&'a str, BadSheet> {
        let find = |written: &str| tree.find(&tree::resolve(folder, written)?);
        let written = self.spritesheet_path.as_deref().unwrap_or("spritesheet.webp");
        // Some give the path that it had on their author's machine.
        let beside = || find(written.rsplit(['/', '\\']).next()?);
        let as_png = || find("spritesheet.png").filter(|_| self.spritesheet_path.is_none());
        let found = find(written).or_else(beside).or_else(as_png);
        found.ok_or_else(|| BadSheet::Missing(written.into()))
    }

    /// The frames of each of our rows; empty cells are left out.
    fn cut(
        &self,
        sheet: &Picture,
        warn: &mut impl FnMut(String),
    ) -> Result<Vec<Vec<Picture>>, BadSheet> {
        let grid = self.frame.unwrap_or_default();
        let columns = grid
            .columns
            .unwrap_or(
                grid.width.and_then(|width| sheet.width().checked_div(width)).unwrap_or(COLUMNS),
            )
            .max(1);
        let width = grid.width.unwrap_or(sheet.width() / columns);
        let by_rows = || grid.rows.and_then(|rows| sheet.height().checked_div(rows));
        let height = grid.height.or_else(by_rows).unwrap_or(cell_height(width, sheet.height()));
        if width.checked_mul(columns) != Some(sheet.width())
            || sheet.height().checked_rem(height) != Some(0)
        {
            return Err(BadSheet::WrongSize {
                sheet: sheet.dimensions().into(),
                cell: [width, height],
                columns,
            });
        }

        let mut animations: BTreeMap<_, _> = self
            .animations
            .iter()
            .flatten()
            .map(|(name, it)| (name.to_lowercase().replace(['_', ' '], "-"), it))
            .collect();
        let mut rows = vec![];
        let mut room = 2 * sheet.len();
        for (row, (names, usual, _)) in (0..).zip(ROWS) {
            let own = names
                .iter()
                .filter_map(|name| animations.remove(*name))
                .last()
                .and_then(|it| it.frames.as_ref());
            let has_its_gaze =
                names == [GAZE] && [columns, sheet.height() / height] == [COLUMNS, ROW_COUNTS[1]];
            let most = if names != [GAZE] {
                columns
            } else if has_its_gaze {
                usual
            } else {
                0
            };
            let in_row =
                |count: u32| (0..count.min(most)).map(|column| row * columns + column).collect();
            let cells: Vec<u32> = match own {
                Some(Frames::Cells(cells)) => cells.clone(),
                Some(Frames::Count(count)) => in_row(*count),
                None => in_row(usual),
            };
            let mut frames = vec![];
            for cell in cells
                .into_iter()
                .take(MOST_FRAMES)
                .filter(|cell| cell / columns < sheet.height() / height)
            {
                let frame = image::imageops::crop_imm(
                    sheet,
                    cell % columns * width,
                    cell / columns * height,
                    width,
                    height,
                )
                .to_image();
                room = room.checked_sub(frame.len()).ok_or(BadSheet::TooManyRepeats)?;
                frames.extend(pictures::bounds([&frame]).map(|_| frame));
            }
            rows.push(frames);
        }

        for name in animations.keys() {
            warn(render!("codex-unused-animation", name));
        }
        Ok(rows)
    }

    /// A pack with one skin. Its frames are cropped alike, so that the character does not jump.
    pub fn to_pack(
        &self,
        id: &str,
        name: &str,
        sheet: &[u8],
        mut warn: impl FnMut(String),
    ) -> Result<Bundle, BadSheet> {
        let mut rows = self.cut(&pictures::read(sheet)?, &mut warn)?;
        // With one missing, the others would look the wrong way.
        let gaze = rows.pop().filter(|frames| frames.len() == 2 * COLUMNS as usize);
        let bounds = pictures::bounds(rows.iter().flatten())
            .filter(|_| !rows[0].is_empty())
            .ok_or(BadSheet::NoIdleRow)?;
        let mut pack = Bundle::converted_pack(
            id,
            &text::plain(self.description.as_deref().unwrap_or_default()),
            Some(name),
        );

        let fps = self.animations.iter().flatten().find_map(|(_, it)| it.fps).unwrap_or(7.0);
        let ms = (1000.0 / fps.clamp(1.0, 25.0)) as u16;
        let mut poses = BTreeMap::new();
        let mut large = BTreeMap::new();
        for (frames, (names, _, plays)) in
            rows.iter().zip(ROWS).filter(|(frames, _)| !frames.is_empty())
        {
            let sprites: Vec<_> =
                (0..frames.len()).map(|index| format!("{}-{index}", names[0])).collect();
            for (sprite, frame) in sprites.iter().zip(frames) {
                pack.0.insert(format!("sprites/{sprite}.png"), pictures::small_png(frame, bounds)?);
                let whole = pictures::png_within(frame, bounds, LONGEST_DESKTOP_SIDE)?;
                pack.0.insert(format!("sprites/full/{sprite}.png"), whole);
            }
            poses.extend(plays.split(' ').map(|pose| (pose.into(), sprites.clone())));
            large.extend(on_the_desktop(names[0], plays, &sprites, ms));
        }

        for (index, frame) in gaze.iter().flatten().enumerate() {
            let sprite = format!("full/{GAZE}-{index}");
            pack.0.insert(
                format!("sprites/{sprite}.png"),
                pictures::png_within(frame, bounds, LONGEST_DESKTOP_SIDE)?,
            );
            large.entry(GAZE.into()).or_default().push(OwnFrame { sprite, ..OwnFrame::default() });
        }

        // With one running row, or none, it waddles as any other look does.
        if !(large.contains_key("walk") && large.contains_key("walk-right")) {
            large.retain(|pose, _| !pose.starts_with("walk"));
        }

        let longest = (bounds[2] - bounds[0]).max(bounds[3] - bounds[1]) + 1;
        let size = Some(longest.div_ceil(48).min(3) as u8);
        let desktop = DesktopFrames { size, frames: large, ..DesktopFrames::default() };
        Look { frame_ms: Some(ms), frames: poses, desktop, ..Look::default() }.add_to(&mut pack);
        Ok(pack)
    }
}

/// The poses that a row plays at its full size, each with its frames.
fn on_the_desktop(
    row: &str,
    plays: &str,
    sprites: &[String],
    ms: u16,
) -> Vec<(String, Vec<OwnFrame>)> {
    let frame =
        |sprite| OwnFrame { sprite: format!("full/{sprite}"), ms: Some(ms), ..OwnFrame::default() };
    let frames: Vec<_> = sprites.iter().map(frame).collect();
    let movement = match row {
        "idle" => Some("look-about"),
        "running-right" => Some("walk-right"),
        "running-left" => Some("walk"),
        _ => None,
    };

    // It has no row for sleep, and lies down as any other look does. Nor does it wave all day.
    let poses = plays.split(' ').filter(|pose| !["asleep", "happy"].contains(pose));
    poses.chain(movement).map(|pose| (pose.into(), frames.clone())).collect()
}
