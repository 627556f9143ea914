//! Draws words, in any script, with the system's fonts.
//!
//! That is done by `pocketkin-tray --letter`, which ends at once: fonts take more memory than all the
//! rest of the tray, and do not give it back.

use super::{Mail, Mailbox};
use crate::error::TrayError;
use cosmic_text::{Attrs, Buffer, Color, FontSystem, Metrics, Shaping, SwashCache, Wrap};
use pocketkin_acting::Lettering;
use pocketkin_art::{Picture, blend};
use pocketkin_client::link::spawn;
use pocketkin_home::Home;
use pocketkin_language::render;
use pocketkin_programs::lettering;
use std::io::{self, Write};

/// In the screen's units, before its scale.
const TYPE_SIZE: f32 = 14.0;
const LINE_HEIGHT: f32 = 19.0;
const MOST_LINES: f32 = 12.0;
/// Fonts may lie on a disk that does not answer, and the owner waits for the words.
const PATIENCE: std::time::Duration = std::time::Duration::from_secs(20);
const INK: Color = Color::rgb(0x33, 0x22, 0x2b);

pub struct Lettered {
    pub order: Lettering,
    /// One for each text.
    pub pictures: io::Result<Vec<Picture>>,
}

/// The answer comes as mail.
pub(super) fn order(home: &Home, order: Lettering, mailbox: &Mailbox) {
    let home = home.clone();
    let mailbox = mailbox.clone();
    spawn("lettering", move || {
        let pictures = lettering::draw(&home, &order, order.texts.len(), Picture::from_raw)
            .inspect_err(|why| log::warn!("no lettering: {why}"));
        mailbox.send(Mail::Lettered(Lettered { order, pictures }));
    });
}

pub fn has_fonts() -> bool {
    !FontSystem::new().db().is_empty()
}

/// `--letter`: reads an order, and writes each picture's width, height and pixels.
pub fn serve() -> Result<(), TrayError> {
    spawn("patience", || {
        std::thread::sleep(PATIENCE);
        std::process::exit(1);
    });
    let order: Lettering = serde_json::from_reader(io::stdin().lock()).map_err(io::Error::from)?;
    let mut fonts = FontSystem::new();
    let mut glyphs = SwashCache::new();
    if fonts.db().is_empty() {
        return Err(io::Error::other(render!("desktop-no-fonts")).into());
    }

    let scale = order.scale.clamp(0.5, 8.0);
    let metrics = Metrics::new(TYPE_SIZE * scale, (LINE_HEIGHT * scale).round());
    let most = [order.width.clamp(40.0, 600.0) * scale, metrics.line_height * MOST_LINES];
    let mut output = io::stdout().lock();
    for text in &order.texts {
        let mut buffer = Buffer::new(&mut fonts, metrics);
        let mut buffer = buffer.borrow_with(&mut fonts);
        buffer.set_wrap(Wrap::WordOrGlyph);
        buffer.set_size(Some(most[0]), Some(most[1]));
        buffer.set_text(text, &Attrs::new(), Shaping::Advanced, None);
        let lines: Vec<_> = buffer.layout_runs().map(|line| line.line_w).collect();
        let width = lines.iter().copied().fold(1.0, f32::max).ceil() + 1.0;
        // A line that runs from right to left starts at the right edge, wherever that is.
        buffer.set_size(Some(width), Some(most[1]));
        let height = lines.len().max(1) as f32 * metrics.line_height;
        let mut picture = Picture::new(width as u32, height as u32);
        buffer.draw(&mut glyphs, INK, |x, y, _, _, colour| {
            blend(&mut picture, [x, y], colour.as_rgba());
        });
        output
            .write_all([picture.width(), picture.height()].map(u32::to_le_bytes).as_flattened())?;
        output.write_all(&picture)?;
    }
    Ok(output.flush()?)
}
