//! Reads a GIF, an APNG, an animated WebP or a still picture as a short run of frames.

use crate::{codex::dimensions, pictures, tree::Stream};
use image::{
    AnimationDecoder, DynamicImage, Frames, ImageDecoder, ImageFormat, ImageReader, ImageResult,
    Limits,
    codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder},
};
use pocketkin_art::{MOST_FRAMES, Picture, Unusable, crop, zoom};
use pocketkin_language::message;
use std::io::Cursor;

const MOST_READ: usize = 1000;
/// Of all the frames of one file.
const MOST_PIXELS: u64 = 500_000_000;
/// Browsers take a shorter frame than this for one of the usual length, and authors count on that.
const TOO_SHORT_MS: u32 = 11;
const USUAL_MS: u32 = 120;
const SHORTEST_MS: u32 = 40;

#[derive(Debug, thiserror::Error)]
pub enum BadAnimation {
    #[error(transparent)]
    Picture(#[from] Unusable),
    #[error("{}", message!("moving-too-long", frames = MOST_READ))]
    TooLong,
}

pub struct Frame {
    pub picture: Picture,
    pub ms: u32,
}

fn frames_of<'a>(mut file: impl Stream + 'a) -> ImageResult<Option<Frames<'a>>> {
    Ok(match image::guess_format(file.fill_buf()?)? {
        ImageFormat::Gif => {
            // A frame states its own size, which may be far larger than the picture's.
            let mut limits = Limits::default();
            limits.max_alloc = Some(3 * 4 * u64::from(pictures::LONGEST_SIDE).pow(2));
            let mut gif = GifDecoder::new(file)?;
            gif.set_limits(limits)?;
            Some(gif.into_frames())
        }
        ImageFormat::Png => match PngDecoder::new(file)? {
            png if png.is_apng()? => Some(png.apng()?.into_frames()),
            _ => None,
        },
        ImageFormat::WebP => Some(WebPDecoder::new(file)?)
            .filter(WebPDecoder::has_animation)
            .map(WebPDecoder::into_frames),
        _ => None,
    })
}

fn is_within_limits(file: impl Stream) -> bool {
    dimensions(file)
        .is_some_and(|size| size.iter().all(|side| (1..=pictures::LONGEST_SIDE).contains(side)))
}

/// Whether it has a second frame. One that is too large to look into counts.
pub fn is_animated(mut file: impl Stream) -> bool {
    let can_be_read = is_within_limits(&mut file);
    let frames = file.rewind().ok().and_then(|()| frames_of(file).ok()?);
    frames.is_some_and(|mut frames| !can_be_read || frames.nth(1).is_some())
}

/// A phone keeps a photograph as its sensor lay, and notes which way is up.
fn upright(bytes: &[u8]) -> Result<Picture, Unusable> {
    let mut picture = DynamicImage::from(pictures::read(bytes)?);
    if let Ok(reader) = ImageReader::new(Cursor::new(bytes)).with_guessed_format() {
        picture.apply_orientation(reader.into_decoder()?.orientation()?);
    }
    Ok(picture.into_rgba8())
}

/// Frames that are being gathered. However many come, it holds few, and they last as long in all.
pub struct Gathered {
    scale: f64,
    frames: Vec<Frame>,
    /// A frame that comes sooner than this after the last is left out.
    shortest: u32,
    count: usize,
    pixels: u64,
}

impl Gathered {
    pub fn new(scale: f64) -> Self {
        Self { scale, frames: vec![], shortest: SHORTEST_MS, count: 0, pixels: 0 }
    }

    fn thin_out(&mut self) {
        self.shortest = self.shortest.saturating_add(self.shortest / 4);
        let mut kept: Vec<Frame> = vec![];
        for frame in std::mem::take(&mut self.frames) {
            match kept.last_mut() {
                Some(last) if last.ms < self.shortest => last.ms = last.ms.saturating_add(frame.ms),
                _ => kept.push(frame),
            }
        }
        self.frames = kept;
    }

    fn add(&mut self, mut picture: Picture, ms: u32) -> Result<(), BadAnimation> {
        self.count += 1;
        self.pixels += picture.len() as u64 / 4;
        if self.count > MOST_READ || self.pixels > MOST_PIXELS {
            return Err(BadAnimation::TooLong);
        }
        if let Some(last) = self.frames.last_mut().filter(|last| last.ms < self.shortest) {
            last.ms = last.ms.saturating_add(ms);
            return Ok(());
        }

        pictures::clear_backdrop(&mut picture);
        let picture = if self.scale == 1.0 { picture } else { zoom(&picture, self.scale) };
        match self.frames.last_mut() {
            Some(last) if last.picture == picture => last.ms = last.ms.saturating_add(ms),
            _ => self.frames.push(Frame { picture, ms }),
        }
        while self.frames.len() > MOST_FRAMES {
            self.thin_out();
        }
        Ok(())
    }

    pub fn add_a_file(&mut self, bytes: &[u8]) -> Result<(), BadAnimation> {
        let mut frames = None;
        if is_within_limits(Cursor::new(bytes)) {
            frames = frames_of(Cursor::new(bytes)).map_err(Unusable::from)?;
        }

        let Some(frames) = frames else {
            let whole = upright(bytes)?;
            let [width, height] = cell_of(whole.dimensions().into());
            let mut cells = (0..whole.width() / width)
                .map(|index| crop(&whole, [index * width, 0, width, height]));
            return cells.try_for_each(|cell| self.add(cell, USUAL_MS));
        };
        for frame in frames {
            let frame = frame.map_err(Unusable::from)?;
            let (ms, parts) = frame.delay().numer_denom_ms();
            let ms = ms / parts.max(1);
            self.add(frame.into_buffer(), if ms < TOO_SHORT_MS { USUAL_MS } else { ms })?;
        }
        Ok(())
    }

    pub fn finish(self) -> Vec<Frame> {
        self.frames
    }
}

/// A still picture that is three or more squares in a row is a strip of frames.
pub fn cell_of([width, height]: [u32; 2]) -> [u32; 2] {
    let is_a_strip = height > 0 && width.is_multiple_of(height) && width / height >= 3;
    [if is_a_strip { height } else { width }, height]
}
