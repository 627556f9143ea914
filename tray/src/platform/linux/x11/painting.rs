//! Puts a picture in one of our windows, and gives the window its shape.

use super::{Outcome, X11, layers::Shown};
use pocketkin_art::{
    Picture,
    pixels::{SOLID, is_soft, outline, premultiplied},
};
use x11rb::{
    connection::Connection,
    protocol::{
        render::{self, ConnectionExt as _, PictOp, Pictformat, Transform},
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

/// What the server keeps for painting pictures of one size. It is used again for each frame, since
/// every request costs a system call.
pub struct Easel {
    size: [u32; 2],
    zoom: u32,
    pen: Gcontext,
    /// These two are of the picture as it is sent, and then enlarged.
    pixmaps: [Pixmap; 2],
    pictures: [render::Picture; 2],
}

impl Easel {
    fn new(screen: &X11, window: Window, image: &Image) -> Outcome<Self> {
        let x = &screen.x;
        let pen = x.generate_id()?;
        let pixmaps = [x.generate_id()?, x.generate_id()?];
        let pictures = [x.generate_id()?, x.generate_id()?];
        x.create_gc(pen, window, &CreateGCAux::new())?;
        let sizes = [image.picture.dimensions().into(), image.size()];
        for (index, [width, height]) in sizes.into_iter().enumerate() {
            x.create_pixmap(32, pixmaps[index], window, width as u16, height as u16)?;
            x.render_create_picture(
                pictures[index],
                pixmaps[index],
                screen.format,
                &Default::default(),
            )?;
        }

        // A third has no exact fraction, but is near enough over the width of any picture of ours.
        let step = ONE / image.zoom as i32;
        let shrinking =
            Transform { matrix11: step, matrix22: step, matrix33: ONE, ..Transform::default() };
        x.render_set_picture_transform(pictures[0], shrinking)?;
        Ok(Self { size: image.size(), zoom: image.zoom, pen, pixmaps, pictures })
    }

    pub fn free(self, x: &RustConnection) -> Outcome {
        x.free_gc(self.pen)?;
        for (picture, pixmap) in self.pictures.into_iter().zip(self.pixmaps) {
            x.render_free_picture(picture)?;
            x.free_pixmap(pixmap)?;
        }
        Ok(())
    }
}

impl X11 {
    /// The picture becomes the window's background, so the server redraws it without us.
    fn set_the_background(&self, shown: &mut Shown, pixels: &[u8]) -> Outcome {
        let x = &self.x;
        let Shown { window, image, easel, .. } = shown;
        if let Some(old) = easel.take_if(|it| (it.size, it.zoom) != (image.size(), image.zoom)) {
            old.free(x)?;
        }
        let Easel { pen, pixmaps: [small, large], pictures: [from, to], .. } = *match easel {
            Some(easel) => easel,
            None => easel.insert(Easel::new(self, *window, image)?),
        };

        let width = image.picture.width() as u16;
        let height = image.picture.height() as u16;
        x.put_image(ImageFormat::Z_PIXMAP, small, pen, width, height, 0, 0, 0, 32, pixels)?;
        let [width, height] = image.size().map(|side| side as u16);
        x.render_composite(PictOp::SRC, from, x11rb::NONE, to, 0, 0, 0, 0, 0, 0, width, height)?;
        x.change_window_attributes(
            *window,
            &ChangeWindowAttributesAux::new().background_pixmap(large),
        )?;
        Ok(())
    }

    pub(super) fn paint(&self, shown: &mut Shown) -> Outcome {
        let Shown { window, takes_clicks, ref image, .. } = *shown;
        let picture = &image.picture;
        let solid = image.rectangles(if self.has_compositor { SOLID } else { 128 });
        let is_soft = is_soft(picture);
        let mut pixels = premultiplied(picture);
        let mut seen = None;
        if is_soft && self.has_compositor {
            seen = Some(image.rectangles(1));
        } else if is_soft {
            // With nothing to blend it, a half-clear pixel would be dark.
            pixels = picture.pixels().flat_map(|it| [it[2], it[1], it[0], 255]).collect();
        }
        self.set_the_background(shown, &pixels)?;

        let clickable: &[Rectangle] = if takes_clicks { &solid } else { &[] };
        for (kind, shape) in
            [(SK::BOUNDING, seen.as_deref().unwrap_or(&solid)), (SK::INPUT, clickable)]
        {
            self.x.shape_rectangles(SO::SET, kind, ClipOrdering::YX_BANDED, window, 0, 0, shape)?;
        }
        self.x.clear_area(false, window, 0, 0, 0, 0)?;
        Ok(())
    }
}
