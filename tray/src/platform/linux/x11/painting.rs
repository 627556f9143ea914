//! Puts a picture in one of our windows, and gives the window its shape.

use super::{Outcome, X11, easel::Easel, layers::Shown};
use pocketkin_art::Picture;
use std::rc::Rc;
use x11rb::protocol::{
    shape::{ConnectionExt as _, SK, SO},
    xproto::*,
};

pub struct Image {
    pub picture: Rc<Picture>,
    /// The server enlarges it, so that we send a ninth as much for a pet of the usual size.
    pub zoom: u32,
    /// What the window shows of it, once it is enlarged.
    pub part: [u32; 4],
}

impl Image {
    /// That of its window.
    pub fn size(&self) -> [u32; 2] {
        [self.part[2], self.part[3]]
    }
}

impl X11 {
    /// The picture becomes the window's background, so the server redraws it without us.
    pub(super) fn paint(&self, shown: &mut Shown) -> Outcome {
        let x = &self.x;
        let Shown { window, takes_clicks, ref image, ref mut easel, .. } = *shown;
        if let Some(old) = easel.take_if(|easel| !easel.fits(image)) {
            old.free(x)?;
        }
        let easel = match easel {
            Some(easel) => easel,
            None => easel.insert(Easel::new(self, window, image)?),
        };

        let (background, outlines) = easel.draw(self, image)?;
        let background = ChangeWindowAttributesAux::new().background_pixmap(background);
        x.change_window_attributes(window, &background)?;

        let seen = outlines.seen.as_deref().unwrap_or(&outlines.solid);
        let clickable: &[Rectangle] = if takes_clicks { &outlines.solid } else { &[] };
        let [left, top, ..] = image.part.map(|length| -(length as i16));
        for (kind, shape) in [(SK::BOUNDING, seen), (SK::INPUT, clickable)] {
            x.shape_rectangles(SO::SET, kind, ClipOrdering::YX_BANDED, window, left, top, shape)?;
        }
        x.clear_area(false, window, 0, 0, 0, 0)?;
        Ok(())
    }
}
