//! The outdoors in a season and a light, and postcards of it.

use crate::{
    ClipRequest, Picture, Puppet, Studio, Subject,
    picture::{crop, draw},
};
use image::Rgba;
use pocketkin_protocol::{Light, Mood, Postcard, Season};

pub const PLACE: [u32; 2] = [192, 96];
/// Where feet stand in a place.
const GROUND: i64 = 90;
const CARD: [u32; 2] = [160, 104];
const BORDER: u32 = 4;
const PAPER: Rgba<u8> = Rgba([0xff, 0xfa, 0xf0, 0xff]);

/// What each colour is multiplied by, in 255ths.
pub(crate) fn daylight(light: Light) -> [u8; 3] {
    match light {
        Light::Dawn => [255, 228, 222],
        Light::Dusk => [248, 200, 188],
        Light::Night => [112, 120, 178],
        _ => [255; 3],
    }
}

pub(crate) fn shade(pixel: &mut Rgba<u8>, by: [u8; 3]) {
    for (channel, by) in pixel.0.iter_mut().zip(by) {
        *channel = (u16::from(*channel) * u16::from(by) / 255) as u8;
    }
}

/// Repeats a picture over the rows from `top` to `bottom`.
pub(crate) fn tile(onto: &mut Picture, tile: &Picture, top: u32, bottom: u32) {
    let (width, height) = tile.dimensions();
    let whole =
        Picture::from_fn(onto.width(), bottom - top, |x, y| *tile.get_pixel(x % width, y % height));
    draw(onto, &whole, [0, top.into()]);
}

/// Draws places, postcards and the areas of the home.
pub struct Scenery<'a>(pub &'a Studio);

impl Scenery<'_> {
    /// The sprite for this season, or else for all of them.
    pub(crate) fn seasonal(&self, name: &str, season: Season) -> Option<Picture> {
        [format!("{name}-{season}"), name.into()]
            .iter()
            .find_map(|it| self.0.drawings(it).into_iter().next())
    }

    /// Land that has been lit, under the middle of the sky, with the season's weather where it is open.
    pub(crate) fn under_the_sky(&self, land: &Picture, season: Season, light: Light) -> Picture {
        let sky = self.0.drawing(&format!("skies/{light}"));
        let (width, height) = land.dimensions();
        // A low picture shows the sky down to its horizon.
        let corner =
            [(i64::from(width) - i64::from(sky.width())) / 2, (i64::from(height) - 56).min(0)];
        let mut whole = Picture::new(width, height);
        draw(&mut whole, &sky, corner);
        draw(&mut whole, land, [0, 0]);
        if land.pixels().any(|it| it[3] < u8::MAX) {
            draw(&mut whole, &self.0.drawing(&format!("weather/{season}")), corner);
        }
        whole
    }

    /// A place with no picture of its own looks like the meadow.
    pub fn place(&self, picture: &str, season: Season, light: Light) -> Picture {
        self.under_the_sky(&self.land(picture, season, light), season, light)
    }

    /// The sky alone, of an area's size.
    pub fn sky(&self, season: Season, light: Light) -> Picture {
        self.under_the_sky(&Picture::new(crate::AREA[0], crate::AREA[1]), season, light)
    }

    /// A place without its sky.
    pub fn land(&self, picture: &str, season: Season, light: Light) -> Picture {
        let own = self.seasonal(picture, season).or_else(|| self.seasonal("places/meadow", season));
        let mut land = Picture::new(PLACE[0], PLACE[1]);
        if let Some(own) = &own {
            tile(&mut land, own, PLACE[1].saturating_sub(own.height()), PLACE[1]);
        }
        // Under a roof there is no night.
        if land.pixels().any(|it| it[3] < u8::MAX) {
            for pixel in land.pixels_mut() {
                shade(pixel, daylight(light));
            }
        }
        land
    }

    /// Draws a creature pixel for pixel, with its feet at this point.
    pub(crate) fn stand(
        &self,
        onto: &mut Picture,
        subject: Subject,
        request: ClipRequest,
        feet: [i64; 2],
    ) {
        let puppet = Puppet::indoors(self.0, &subject, 1.0);
        if let Some(clip) = puppet.ok().and_then(|it| it.first_frame(self.0, request))
            && let Some(picture) = clip.pictures.first()
        {
            draw(onto, picture, [0, 1].map(|axis| feet[axis] - i64::from(clip.feet[axis])));
        }
    }

    pub fn postcard(&self, card: &Postcard) -> Picture {
        let mut scene = self.place(&card.place.picture, card.season, card.light);
        // To one side, as one does in front of a sight.
        let is_left = card.number.is_multiple_of(2);
        let middle = i64::from(PLACE[0]) / 2;
        let request = ClipRequest { pose: "stand", faces_right: is_left, gaze: [0, 0] };
        let feet = [middle + if is_left { -32 } else { 32 }, GROUND];
        self.stand(&mut scene, Subject::dressed(card.figure.clone(), Mood::Happy), request, feet);
        if let Some(garland) = card.garland.as_ref().map(|it| self.0.drawing(it)) {
            tile(&mut scene, &garland, 0, garland.height().min(PLACE[1]));
        }
        let width = CARD[0] - 2 * BORDER;
        let mut whole = Picture::from_pixel(CARD[0], CARD[1], PAPER);
        draw(
            &mut whole,
            &crop(&scene, [(PLACE[0] - width) / 2, 0, width, PLACE[1]]),
            [BORDER.into(); 2],
        );
        let stamp = self.0.drawing("places/stamp");
        draw(&mut whole, &stamp, [i64::from(CARD[0] - 2) - i64::from(stamp.width()), 2]);
        whole
    }
}
