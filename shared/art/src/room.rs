//! An area of the home: its furniture, its light, and those who are in it.

use crate::{
    ClipRequest, Picture, Scenery, Subject,
    picture::draw,
    scenery::{daylight, shade, tile},
};
use image::{Rgba, imageops};
use pocketkin_protocol::{Area, Light, Mood, Mount, Occupant, Pastime, Piece};

pub const AREA: [u32; 2] = [224, 120];
const FLOOR: u32 = 80;
/// Where a sprite has this colour, the outdoors shows.
const PANE: Rgba<u8> = Rgba([255, 0, 255, 255]);
const VIEW: [u32; 2] = [64, 48];
const LAMPLIGHT: [u8; 3] = [255, 240, 208];
/// How far each ring of a lamp's light reaches, and how bright it is, in 255ths.
const RINGS: [(i64, u16); 3] = [(20, 255), (36, 185), (52, 95)];
const VISITOR_AT: [i64; 2] = [76, 104];

/// A piece's picture, and where that lies.
pub struct Footprint {
    pub picture: Picture,
    pub corner: [i64; 2],
    flipped: bool,
}

impl Footprint {
    /// Where a point of the picture is in the area.
    pub fn point(&self, [x, y]: [i16; 2]) -> [i64; 2] {
        let x =
            if self.flipped { i64::from(self.picture.width()) - i64::from(x) } else { x.into() };
        [self.corner[0] + x, self.corner[1] + i64::from(y)]
    }

    fn middle(&self) -> [i64; 2] {
        self.point([self.picture.width(), self.picture.height()].map(|side| side as i16 / 2))
    }

    fn has_a_pane_at(&self, [x, y]: [i64; 2]) -> bool {
        self.picture.get_pixel_checked((x - self.corner[0]) as u32, (y - self.corner[1]) as u32)
            == Some(&PANE)
    }
}

/// Where a pet's feet are, and how it holds itself there.
pub struct Stance {
    pub feet: [i64; 2],
    pub request: ClipRequest<'static>,
    pub mood: Mood,
}

fn light_at(area: &Area, lamps: &[[i64; 2]], [x, y]: [i64; 2]) -> [u8; 3] {
    let around = match area.light {
        light if area.outdoors => daylight(light),
        Light::Dawn => [255, 243, 238],
        Light::Dusk => [244, 214, 200],
        Light::Night => [146, 136, 184],
        _ => [255; 3],
    };
    let nearest = lamps.iter().map(|it| (it[0] - x).pow(2) + (it[1] - y).pow(2)).min();
    let ring = RINGS.iter().find(|(reach, _)| nearest.is_some_and(|it| it < reach * reach));
    let share =
        ring.filter(|_| matches!(area.light, Light::Dusk | Light::Night)).map_or(0, |it| it.1);
    [0, 1, 2].map(|it| {
        ((u16::from(LAMPLIGHT[it]) * share + u16::from(around[it]) * (255 - share)) / 255) as u8
    })
}

/// Shows the sky's colour in the panes of a piece that is seen by itself.
pub fn glaze(picture: &mut Picture) {
    for it in picture.pixels_mut().filter(|it| **it == PANE) {
        *it = Rgba([0xa8, 0xd4, 0xf0, 0xff]);
    }
}

impl Scenery<'_> {
    pub fn footprint(&self, piece: &Piece) -> Footprint {
        let own = self.0.drawings(&piece.picture).into_iter().next();
        let mut picture = own.unwrap_or_else(|| self.0.drawing("items/any-furniture"));
        if piece.flipped {
            imageops::flip_horizontal_in_place(&mut picture);
        }
        let [x, y] = piece.at.map(i64::from);
        let corner = [x - i64::from(picture.width()) / 2, y - i64::from(picture.height())];
        Footprint { picture, corner, flipped: piece.flipped }
    }

    pub fn stance(&self, area: &Area, pet: &Occupant) -> Stance {
        let (pose, mood) = match pet.doing {
            Some(Pastime::Sleep) => ("sleep", Mood::Asleep),
            Some(Pastime::Sit) => ("sit", Mood::Content),
            Some(Pastime::Bathe) => ("wash", Mood::Happy),
            Some(Pastime::Eat | Pastime::Play) => ("stand", Mood::Happy),
            _ => ("stand", Mood::Content),
        };

        let middle = i64::from(AREA[0]) / 2;
        let (feet, looks_at) =
            match area.pieces.iter().find(|it| Some(&it.item) == pet.uses.as_ref()) {
                Some(piece) => {
                    let print = self.footprint(piece);
                    let [x, y] = piece.at.map(i64::from);
                    let aside = (i64::from(print.picture.width()) / 2 + 14)
                        * if x < middle { 1 } else { -1 };
                    let beside = ([x + aside, (y + 3).clamp(90, 119)], x);
                    piece.seat.map_or(beside, |seat| (print.point(seat), middle))
                }
                None => (pet.at.map(i64::from), middle),
            };
        let gaze = if pet.uses.is_some() && pose == "stand" {
            (looks_at - feet[0]).signum() as i8 * 2
        } else {
            0
        };

        Stance {
            feet,
            request: ClipRequest { pose, faces_right: looks_at > feet[0], gaze: [gaze, 0] },
            mood,
        }
    }

    fn furnished(&self, area: &Area, prints: &[Footprint]) -> Picture {
        let mut picture = Picture::new(AREA[0], AREA[1]);
        match area.backdrop.as_ref().and_then(|it| self.seasonal(it, area.season)) {
            Some(backdrop) => draw(&mut picture, &backdrop, [0, 0]),
            None => {
                tile(&mut picture, &self.0.drawing("furniture/cream-stripes"), 0, FLOOR);
                tile(&mut picture, &self.0.drawing("furniture/oak-boards"), FLOOR, AREA[1]);
            }
        }

        for (piece, print) in area.pieces.iter().zip(prints) {
            match piece.goes {
                Mount::Wallpaper => tile(&mut picture, &print.picture, 0, FLOOR),
                Mount::Flooring => tile(&mut picture, &print.picture, FLOOR, AREA[1]),
                _ => draw(&mut picture, &print.picture, print.corner),
            }
            for keepsake in &piece.holds {
                put(&mut picture, &self.0.drawing(&keepsake.picture), print.point(keepsake.at));
            }
        }

        if let Some(garland) = area.garland.as_ref().map(|it| self.0.drawing(it)) {
            tile(&mut picture, &garland, 0, garland.height().min(FLOOR));
        }
        picture
    }

    pub fn area(&self, area: &Area) -> Picture {
        let prints: Vec<_> = area.pieces.iter().map(|it| self.footprint(it)).collect();
        let mut picture = self.furnished(area, &prints);
        let lamps =
            area.pieces.iter().zip(&prints).filter_map(|(it, print)| Some(print.point(it.glow?)));
        let lamps: Vec<_> = lamps.collect();
        let mut view = self
            .seasonal("home/view", area.season)
            .unwrap_or_else(|| Picture::new(VIEW[0], VIEW[1]));
        for pixel in view.pixels_mut() {
            shade(pixel, daylight(area.light));
        }

        let view = self.under_the_sky(&view, area.season, area.light);
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            let at = [x, y].map(i64::from);
            if *pixel != PANE {
                shade(pixel, light_at(area, &lamps, at));
                continue;
            }
            // A pane of the backdrop itself is a skylight.
            let middle = prints
                .iter()
                .rfind(|it| it.has_a_pane_at(at))
                .map_or([at[0], 32], Footprint::middle);
            let [x, y] = [0, 1].map(|it| {
                (at[it] - middle[it] + i64::from(VIEW[it]) / 2).clamp(0, i64::from(VIEW[it]) - 1)
            });
            *pixel = view.get_pixel_checked(x as u32, y as u32).copied().unwrap_or(PANE);
        }

        if area.outdoors {
            picture = self.under_the_sky(&picture, area.season, area.light);
        }
        let mut pets: Vec<_> =
            area.occupants.iter().map(|it| (it, self.stance(area, it))).collect();
        pets.sort_by_key(|(_, stance)| stance.feet[1]);
        for (pet, Stance { feet, request, mood }) in pets {
            self.stand(&mut picture, Subject::dressed(pet.figure.clone(), mood), request, feet);
        }

        // Last, or a full house would hide the visitor.
        if let Some(visitor) = &area.visitor {
            put(&mut picture, &self.0.drawing(&visitor.picture), VISITOR_AT);
        }
        picture
    }
}

/// Stands a sprite on a point.
fn put(onto: &mut Picture, sprite: &Picture, [x, y]: [i64; 2]) {
    draw(onto, sprite, [x - i64::from(sprite.width()) / 2, y - i64::from(sprite.height())]);
}
