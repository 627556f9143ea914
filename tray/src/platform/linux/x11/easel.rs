//! What the server keeps for painting one window: the latest pictures, which need not be sent again,
//! and a pixmap to enlarge them into.

use super::{Outcome, X11, painting::Image, socket::Server};
use pocketkin_art::{
    Picture,
    pixels::{SOLID, is_soft, outline, premultiplied},
};
use std::rc::{Rc, Weak};
use x11rb::{
    connection::Connection,
    protocol::{
        render::{self, ConnectionExt as _, PictOp, Pictformat, Transform},
        xproto::*,
    },
};

/// 1, as the server writes a fraction.
const ONE: i32 = 1 << 16;
/// Of the pictures one below the other, once they are enlarged. A third has no exact fraction, but
/// is near enough over this length.
const TALLEST_STRIP: u32 = 4096;
const MOST_BYTES: usize = 384 << 10;

pub fn format_with_alpha(x: &Server) -> Outcome<Pictformat> {
    let formats = x.render_query_pict_formats()?.reply()?.formats;
    let is_argb = |it: &&render::Pictforminfo| {
        (it.depth, it.direct.alpha_shift, it.direct.red_shift) == (32, 24, 16)
    };
    Ok(formats.iter().find(is_argb).ok_or("no format with alpha")?.id)
}

pub struct Outlines {
    pub solid: Vec<Rectangle>,
    /// If more is seen than is solid.
    pub seen: Option<Vec<Rectangle>>,
}

struct Sent {
    picture: Weak<Picture>,
    /// Which place on the strip it has.
    place: usize,
    outlines: Outlines,
}

pub struct Easel {
    size: (u32, u32),
    zoom: u32,
    pen: Gcontext,
    /// These two are of the strip, and of one picture enlarged.
    pixmaps: [Pixmap; 2],
    pictures: [render::Picture; 2],
    places: usize,
    /// The latest is last.
    sent: Vec<Sent>,
}

fn rectangles(Image { picture, zoom, .. }: &Image, least_alpha: u8) -> Vec<Rectangle> {
    let rectangle = |sides: [u32; 4]| {
        let [x, y, width, height] = sides.map(|length| length * zoom);
        Rectangle { x: x as i16, y: y as i16, width: width as u16, height: height as u16 }
    };
    outline(picture, least_alpha).into_iter().map(rectangle).collect()
}

impl Easel {
    pub fn new(screen: &X11, window: Window, Image { picture, zoom, .. }: &Image) -> Outcome<Self> {
        let x = &screen.x;
        let (width, height) = picture.dimensions();
        let in_height = TALLEST_STRIP / (height * zoom).max(1);
        let places = (MOST_BYTES / picture.len().max(1)).min(in_height as usize).max(1);

        let pen = x.generate_id()?;
        let pixmaps = [x.generate_id()?, x.generate_id()?];
        let pictures = [x.generate_id()?, x.generate_id()?];
        x.create_gc(pen, window, &CreateGCAux::new())?;
        let sizes = [[width, height * places as u32], [width * zoom, height * zoom]];
        for ((pixmap, picture), [width, height]) in pixmaps.into_iter().zip(pictures).zip(sizes) {
            x.create_pixmap(32, pixmap, window, width as u16, height as u16)?;
            x.render_create_picture(picture, pixmap, screen.format, &Default::default())?;
        }

        let step = ONE / *zoom as i32;
        let shrinking =
            Transform { matrix11: step, matrix22: step, matrix33: ONE, ..Transform::default() };
        x.render_set_picture_transform(pictures[0], shrinking)?;
        Ok(Self {
            size: (width, height),
            zoom: *zoom,
            pen,
            pixmaps,
            pictures,
            places,
            sent: vec![],
        })
    }

    pub fn fits(&self, image: &Image) -> bool {
        (self.size, self.zoom) == (image.picture.dimensions(), image.zoom)
    }

    pub fn free(self, x: &Server) -> Outcome {
        x.free_gc(self.pen)?;
        for (picture, pixmap) in self.pictures.into_iter().zip(self.pixmaps) {
            x.render_free_picture(picture)?;
            x.free_pixmap(pixmap)?;
        }
        Ok(())
    }

    /// The place of a picture that is gone, or a new one, or else that of the oldest.
    fn vacate_a_place(&mut self) -> usize {
        match self.sent.iter().position(|sent| sent.picture.strong_count() == 0) {
            Some(gone) => self.sent.remove(gone).place,
            None if self.sent.len() < self.places => self.sent.len(),
            None => self.sent.remove(0).place,
        }
    }

    fn send(&mut self, screen: &X11, image: &Image) -> Outcome<Sent> {
        let picture = &image.picture;
        let solid = rectangles(image, if screen.has_compositor { SOLID } else { 128 });
        let is_soft = is_soft(picture);
        let seen = (is_soft && screen.has_compositor).then(|| rectangles(image, 1));
        let pixels = match is_soft && !screen.has_compositor {
            // With nothing to blend it, a half-clear pixel would be dark.
            true => picture.pixels().flat_map(|it| [it[2], it[1], it[0], 255]).collect(),
            false => premultiplied(picture),
        };

        let place = self.vacate_a_place();
        let Self { pen, pixmaps: [strip, _], size: (width, height), .. } = *self;
        let top = (place as u32 * height) as i16;
        let [width, height] = [width as u16, height as u16];
        screen.x.put_image(
            ImageFormat::Z_PIXMAP,
            strip,
            pen,
            width,
            height,
            0,
            top,
            0,
            32,
            &pixels,
        )?;
        Ok(Sent { picture: Rc::downgrade(picture), place, outlines: Outlines { solid, seen } })
    }

    /// Gives a pixmap that has the image's part in its corner, and the outlines of the whole image.
    pub fn draw(&mut self, screen: &X11, image: &Image) -> Outcome<(Pixmap, &Outlines)> {
        let is_it = |sent: &Sent| sent.picture.as_ptr() == Rc::as_ptr(&image.picture);
        let sent = match self.sent.iter().rposition(is_it) {
            Some(index) => self.sent.remove(index),
            None => self.send(screen, image)?,
        };

        let [left, top, width, height] = image.part;
        let top = top + sent.place as u32 * self.size.1 * self.zoom;
        let [left, top] = [left as i16, top as i16];
        let [width, height] = [width as u16, height as u16];
        let [from, to] = self.pictures;
        screen.x.render_composite(
            PictOp::SRC,
            from,
            x11rb::NONE,
            to,
            left,
            top,
            0,
            0,
            0,
            0,
            width,
            height,
        )?;
        Ok((self.pixmaps[1], &self.sent.push_mut(sent).outlines))
    }
}
