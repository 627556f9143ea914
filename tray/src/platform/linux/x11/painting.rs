//! Puts a picture in one of our windows, and gives the window its shape.

use super::{Outcome, X11, layers::Shown};
use crate::desktop::pixels::{SOLID, outline, premultiplied};
use pocketkin_art::Picture;
use x11rb::{
    protocol::{
        render::{self, ConnectionExt as _, PictOp, Pictformat, PictureWrapper, Transform},
        shape::{ConnectionExt as _, SK, SO},
        xproto::*,
    },
    rust_connection::RustConnection,
};

/// 1, as the server writes a fraction.
const ONE: i32 = 1 << 16;

pub struct Image {
    pub picture: Picture,
    /// The server enlarges it, so that we send a ninth as much for a pet of the usual size.
    pub zoom: u32,
}

impl Image {
    pub fn size(&self) -> [u32; 2] {
        [self.picture.width(), self.picture.height()].map(|side| side * self.zoom)
    }

    fn rectangles(&self, least_alpha: u8) -> Vec<Rectangle> {
        let rectangle = |sides: [u32; 4]| {
            let [x, y, width, height] = sides.map(|length| length * self.zoom);
            Rectangle { x: x as i16, y: y as i16, width: width as u16, height: height as u16 }
        };
        outline(&self.picture, least_alpha).into_iter().map(rectangle).collect()
    }
}

pub fn format_with_alpha(x: &RustConnection) -> Outcome<Pictformat> {
    let formats = x.render_query_pict_formats()?.reply()?.formats;
    let is_argb = |it: &&render::Pictforminfo| {
        (it.depth, it.direct.alpha_shift, it.direct.red_shift) == (32, 24, 16)
    };
    Ok(formats.iter().find(is_argb).ok_or("no format with alpha")?.id)
}

impl X11 {
    fn enlarge(&self, small: Pixmap, large: Pixmap, image: &Image) -> Outcome {
        let x = &self.x;
        let picture =
            |pixmap| PictureWrapper::create_picture(x, pixmap, self.format, &Default::default());
        let [from, to] = [picture(small)?, picture(large)?];

        // A third has no exact fraction, but is near enough over the width of any picture of ours.
        let step = ONE / image.zoom as i32;
        let shrinking =
            Transform { matrix11: step, matrix22: step, matrix33: ONE, ..Transform::default() };
        x.render_set_picture_transform(from.picture(), shrinking)?;
        let [width, height] = image.size().map(|side| side as u16);
        let [from, to] = [from.picture(), to.picture()];
        x.render_composite(PictOp::SRC, from, x11rb::NONE, to, 0, 0, 0, 0, 0, 0, width, height)?;
        Ok(())
    }

    /// The picture becomes the window's background, so the server redraws it without us.
    fn set_the_background(&self, window: Window, image: &Image, pixels: &[u8]) -> Outcome {
        let x = &self.x;
        let width = image.picture.width() as u16;
        let height = image.picture.height() as u16;
        let mut pixmap = PixmapWrapper::create_pixmap(x, 32, window, width, height)?;
        let pen = GcontextWrapper::create_gc(x, window, &CreateGCAux::new())?;
        x.put_image(
            ImageFormat::Z_PIXMAP,
            pixmap.pixmap(),
            pen.gcontext(),
            width,
            height,
            0,
            0,
            0,
            32,
            pixels,
        )?;

        if image.zoom > 1 {
            let [width, height] = image.size().map(|side| side as u16);
            let large = PixmapWrapper::create_pixmap(x, 32, window, width, height)?;
            self.enlarge(pixmap.pixmap(), large.pixmap(), image)?;
            pixmap = large;
        }
        let background = ChangeWindowAttributesAux::new().background_pixmap(pixmap.pixmap());
        x.change_window_attributes(window, &background)?;
        Ok(())
    }

    pub(super) fn paint(&self, Shown { window, image, takes_clicks, .. }: &Shown) -> Outcome {
        let picture = &image.picture;
        let solid = image.rectangles(if self.has_compositor { SOLID } else { 128 });
        let is_soft = picture.as_chunks::<4>().0.iter().any(|pixel| !matches!(pixel[3], 0 | 255));
        let mut pixels = premultiplied(picture);
        let mut seen = None;
        if is_soft && self.has_compositor {
            seen = Some(image.rectangles(1));
        } else if is_soft {
            // With nothing to blend it, a half-clear pixel would be dark.
            pixels = picture.pixels().flat_map(|it| [it[2], it[1], it[0], 255]).collect();
        }
        self.set_the_background(*window, image, &pixels)?;

        let clickable: &[Rectangle] = if *takes_clicks { &solid } else { &[] };
        for (kind, shape) in
            [(SK::BOUNDING, seen.as_deref().unwrap_or(&solid)), (SK::INPUT, clickable)]
        {
            self.x.shape_rectangles(
                SO::SET,
                kind,
                ClipOrdering::YX_BANDED,
                *window,
                0,
                0,
                shape,
            )?;
        }
        self.x.clear_area(false, *window, 0, 0, 0, 0)?;
        Ok(())
    }
}
