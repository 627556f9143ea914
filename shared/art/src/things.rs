//! What the pet has about it on the desktop: a ball, a sign, thoughts and panels for words.
//!
//! `pixel_size` is how many of the screen's pixels one of the drawing's takes.

use crate::{
    Picture, Studio,
    picture::{draw, magnify},
};
use image::imageops;

/// How far a panel's tail lies over it.
const TAIL_OVERLAP: u32 = 2;

/// From the knob of the feather's string to the middle of the feather.
pub const FEATHER_REACH: u32 = 34;

/// Around what is on a placard.
const BOARD_MARGIN: u32 = 4;

/// Repeats a square's middle row and column to make it this size, with empty rows below.
fn stretch(corners: &Picture, [width, height]: [u32; 2], below: u32) -> Picture {
    let side = corners.width();
    let middle = corners.width() / 2;
    let stretched = |at: u32, of: u32| at.min(middle).max((at + side).saturating_sub(of));
    Picture::from_fn(width, height + below, |x, y| {
        let pixel = corners.get_pixel_checked(stretched(x, width), stretched(y, height));
        pixel.copied().unwrap_or([0; 4].into())
    })
}

/// A sprite's first picture, for a caller that needs no studio.
pub fn lone_sprite(text: &[u8], pixel_size: u32) -> Picture {
    let first = crate::sprite::parse("", text).into_iter().flatten().next();
    magnify(&first.unwrap_or_else(|| Picture::new(1, 1)), pixel_size)
}

pub struct Things<'a>(pub &'a Studio);

impl Things<'_> {
    /// A sprite of the built-in pack's `things`.
    pub fn thing(&self, name: &str, pixel_size: u32) -> Picture {
        magnify(&self.0.drawing(&format!("things/{name}")), pixel_size)
    }

    /// A sprite of the built-in pack's `icons`.
    pub fn icon(&self, name: &str, pixel_size: u32) -> Picture {
        magnify(&self.0.drawing(&format!("icons/{name}")), pixel_size)
    }

    pub fn furniture(&self, picture: &str, pixel_size: u32) -> Picture {
        let own = self.0.drawings(picture).into_iter().next();
        let mut picture = own.unwrap_or_else(|| self.0.drawing("items/any-furniture"));
        crate::glaze(&mut picture);
        magnify(&picture, pixel_size)
    }

    /// The ball, at each quarter of a turn.
    pub fn balls(&self, pixel_size: u32) -> Vec<Picture> {
        let first = self.thing("ball", pixel_size);
        std::iter::successors(Some(first), |it| Some(imageops::rotate90(it))).take(4).collect()
    }

    /// The feather on its string, swung so many degrees to the right. The knob is in the middle of
    /// the picture's width, a tenth of the way down.
    pub fn feather(&self, degrees: f64, pixel_size: u32) -> Picture {
        const STRING: [u8; 4] = [0xf4, 0xe6, 0xc8, 0xff];
        let feather = self.0.drawing("things/feather");
        let knob = self.0.drawing("things/wand");
        let string = f64::from(FEATHER_REACH - feather.height() / 2);
        let [width, height] = [2 * FEATHER_REACH + feather.height(), 50];
        let (sin, cos) = degrees.to_radians().sin_cos();

        let mut picture = Picture::from_fn(width, height, |x, y| {
            let [right, down] =
                [f64::from(x) - f64::from(width) / 2.0, f64::from(y) - f64::from(height) / 10.0];
            let [across, along] = [right * cos - down * sin, right * sin + down * cos];
            if (0.0..string).contains(&along) && across.abs() <= 0.5 {
                return STRING.into();
            }
            let [x, y] = [across + f64::from(feather.width()) / 2.0, along - string];
            let own =
                feather.get_pixel_checked(x as u32, y as u32).filter(|_| x >= 0.0 && y >= 0.0);
            own.copied().unwrap_or([0; 4].into())
        });
        draw(&mut picture, &knob, [i64::from(width - knob.width()) / 2, 0]);
        magnify(&picture, pixel_size)
    }

    pub fn thought(&self, badge: &str, pixel_size: u32) -> Picture {
        let mut cloud = self.0.drawing("things/thought");
        draw(&mut cloud, &self.0.drawing(&format!("badges/{badge}")), [5, 3]);
        magnify(&cloud, pixel_size)
    }

    /// A sign with a badge, and perhaps a time in hours and minutes.
    pub fn sign(&self, badge: &str, minutes: Option<u32>, pixel_size: u32) -> Picture {
        let mut sign = self.0.drawing("things/sign");
        let digits = self.0.drawings("things/digits");
        let time = minutes.map(|it| match it {
            ..60 => format!("{it}m"),
            _ => format!("{}h{:02}", (it / 60).min(99), it % 60),
        });
        let glyph = |letter: char| match letter.to_digit(10) {
            Some(digit) => digits.get(digit as usize).cloned(),
            None => Some(self.0.drawing(&format!("things/letter-{letter}"))),
        };
        let glyphs: Vec<_> = time.unwrap_or_default().chars().filter_map(glyph).collect();
        let advance = |glyph: &Picture| i64::from(glyph.width()) + 1;
        let mut x = (i64::from(sign.width()) - 12 - glyphs.iter().map(advance).sum::<i64>()) / 2;
        draw(&mut sign, &self.0.drawing(&format!("badges/{badge}")), [x, 2]);
        x += 13;
        for glyph in &glyphs {
            draw(&mut sign, glyph, [x, 5]);
            x += advance(glyph);
        }
        magnify(&sign, pixel_size)
    }

    /// A board on a pole, with a badge. The words and the pole's length are in the screen's pixels.
    pub fn placard(
        &self,
        badge: &str,
        words: Option<&Picture>,
        is_urgent: bool,
        pole_length: u32,
        pixel_size: u32,
    ) -> Picture {
        let badge = self.0.drawing(badge);
        let pole = self.0.drawing("things/pole");
        let [wide, high] = words.map_or([0; 2], |it| {
            [it.width().div_ceil(pixel_size) + 3, it.height().div_ceil(pixel_size)]
        });

        let size = [
            badge.width() + wide + 2 * BOARD_MARGIN,
            badge.height().max(high) + 2 * BOARD_MARGIN - 1,
        ];

        let board = self.0.drawing(if is_urgent { "things/board-urgent" } else { "things/board" });
        let pole =
            stretch(&pole, [pole.width(), pole_length.div_ceil(pixel_size).max(pole.height())], 0);
        let mut sign = stretch(&board, size, pole.height());
        draw(&mut sign, &pole, [size[0].saturating_sub(pole.width()) / 2, size[1]].map(i64::from));
        draw(&mut sign, &badge, [BOARD_MARGIN, (size[1] - badge.height()) / 2].map(i64::from));
        let mut sign = magnify(&sign, pixel_size);
        if let Some(words) = words {
            let at = [
                (BOARD_MARGIN + badge.width() + 3) * pixel_size,
                (size[1] * pixel_size - words.height()) / 2,
            ];
            draw(&mut sign, words, at.map(i64::from));
        }
        sign
    }

    /// A panel of about this size in pixels. With a tail, that hangs below it, so far from its left.
    pub fn panel(
        &self,
        [width, height]: [u32; 2],
        tail_at: Option<u32>,
        pixel_size: u32,
    ) -> Picture {
        let corners = self.0.drawing("things/panel");
        let tail = self.0.drawing("things/tail");
        let side = corners.width();
        let middle = corners.width() / 2;
        let [width, height] = [width, height].map(|it| it.div_ceil(pixel_size).max(side));

        let below = tail_at.map_or(0, |_| tail.height().saturating_sub(TAIL_OVERLAP));
        let mut panel = stretch(&corners, [width, height], below);
        if let Some(at) = tail_at {
            let most = width.saturating_sub(tail.width() + middle);
            let left = (at / pixel_size).saturating_sub(tail.width() / 2).min(most).max(middle);
            draw(&mut panel, &tail, [left, height - TAIL_OVERLAP].map(i64::from));
        }
        magnify(&panel, pixel_size)
    }
}
