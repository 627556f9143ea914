//! Dresses a look in one pet's coat: its colours, its pattern, its small markings and its eyes.
//!
//! A named coat has four colours. A build says which of those each of its own roles takes, so one
//! coat fits every age and form of a species.

use crate::{
    Picture, Studio,
    body::{Build, Patch},
    face,
    sprite::Colour,
    studio::split,
};
use image::Rgba;
use pocketkin_language::render;
use pocketkin_notation::{Fault, TomlFile};
use pocketkin_protocol::{Coat, Eyes};
use serde::{Deserialize, de::IgnoredAny};

/// The small markings, as bits of [`Coat::markings`].
const STAR: u16 = 1;
const EYE_PATCH: u16 = 1 << 1;
const NO_SOCKS: u16 = 1 << 2;
const TAIL_TIP: u16 = 1 << 3;
const ODD_EAR: u16 = 1 << 4;
const FRECKLES: u16 = 1 << 5;

/// How much rounder each step of a coat's build makes the torso.
const STURDINESS: f32 = 0.07;
/// In pixels. Only a torso that stands on end is any thicker.
const UPRIGHT: f32 = 9.0;
/// Under this brightness, of 255, the usual ink of a face cannot be read.
const DARK: u32 = 104;
const FACE_INK: Rgba<u8> = Rgba([0x33, 0x22, 0x2b, 0xff]);
/// It is no white, or a closed eye would run into a white muzzle.
const PALE_INK: Rgba<u8> = Rgba([0xcb, 0xc6, 0xcf, 0xff]);
const AMBER: Rgba<u8> = Rgba([0xf7, 0xbc, 0x3c, 0xff]);
const WHITE: Rgba<u8> = Rgba([0xff; 4]);

/// The roles that a coat adds to a build, for the patches that it adds.
const PALE: &str = "coat-pale";

const PATCHES: [&str; 2] = ["coat-first", "coat-second"];

#[derive(Deserialize)]
struct Coats {
    coats: Vec<Palette>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Pattern {
    /// Only the markings that were drawn.
    #[default]
    Plain,
    Patches,
    Spots,
    /// Its ears, feet and tail.
    Points,
    /// Around its eyes, and behind its shoulders.
    Saddle,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Palette {
    id: String,
    /// These two are the engine's.
    #[serde(rename = "name")]
    _name: IgnoredAny,
    #[serde(rename = "eyes")]
    _eyes: IgnoredAny,
    /// With none, the look keeps the colours that it was drawn in.
    fur: Option<Colour>,
    light: Option<Colour>,
    marking: Option<Colour>,
    accent: Option<Colour>,
    line: Option<Colour>,
    pattern: Pattern,
    /// The pattern's one or two colours.
    patches: Vec<Colour>,
}

fn mixed(one: Colour, other: Colour) -> Colour {
    Colour(Rgba([0, 1, 2, 3].map(|channel| one.0[channel].midpoint(other.0[channel]))))
}

/// A colour in the light and in the shade, which is a little bluer.
fn tones(colour: Colour) -> Vec<Colour> {
    let shade =
        |channel: usize| (u32::from(colour.0[channel]) * [86, 82, 87, 100][channel] / 100) as u8;
    vec![colour, Colour(Rgba([0, 1, 2, 3].map(shade)))]
}

fn is_dark(Rgba([red, green, blue, alpha]): Rgba<u8>) -> bool {
    let brightness = (30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100;
    alpha > 0 && brightness < DARK
}

impl Palette {
    fn colour(&self, dye: &str) -> Option<Colour> {
        let fur = self.fur?;
        let light = self.light.unwrap_or(fur);
        match dye {
            "fur" => Some(fur),
            "light" => Some(light),
            "marking" => Some(self.marking.unwrap_or(fur)),
            "accent" => Some(self.accent.unwrap_or(mixed(fur, light))),
            "line" => self.line,
            _ => None,
        }
    }
}

impl Studio {
    fn palettes(&self, species: &str) -> Result<Vec<Palette>, Fault> {
        let missing =
            || Fault::new(format!("coats/{}.toml", split(species).1), render!("file-missing"));
        let (path, bytes) = self.find(None, "coats", species, &["toml"]).ok_or_else(missing)?;
        Ok(TomlFile::new(path, &bytes).parse::<Coats>()?.coats)
    }

    /// The ids of a species' named coats.
    pub fn coats(&self, species: &str) -> Result<Vec<String>, Fault> {
        Ok(self.palettes(species)?.into_iter().map(|palette| palette.id).collect())
    }
}

/// An oval on the head, from the middle of the top of the face: across, down, and its two radii.
struct Blot {
    oval: [f32; 4],
    role: &'static str,
}

/// One pet's coat, ready to put on a build and its pictures.
pub(crate) struct Dye {
    palette: Palette,
    coat: Coat,
}

impl Dye {
    /// A coat whose pack has gone leaves the look as it was drawn.
    pub fn of(studio: &Studio, coat: Option<&Coat>) -> Option<Self> {
        let coat = coat?.clone();
        let palette = studio.palettes(&coat.of).ok()?.into_iter().find(|it| it.id == coat.id)?;
        Some(Self { palette, coat })
    }

    fn has(&self, marking: u16) -> bool {
        self.coat.markings & marking != 0
    }

    /// From -1 to 1. Each `which` is another such number of this pet's.
    fn whim(&self, which: u32) -> f32 {
        let seed = u32::from(self.coat.markings >> 8) * 31 + which * 977 + 1;
        (seed.wrapping_mul(0x9e37_79b9).rotate_left(13).wrapping_mul(0x85eb_ca6b) >> 24) as f32
            / 127.5
            - 1.0
    }

    fn colour_the_roles(&self, build: &mut Build) {
        for (role, colours) in &mut build.coat {
            let dye = build.dyes.get(role).unwrap_or(role);
            if let Some(colour) = self.palette.colour(dye) {
                *colours = if dye == "line" { vec![colour] } else { tones(colour) };
            }
        }

        let fur = build.coat["fur"].clone();
        let own = |dye: &str| self.palette.colour(dye).map(tones).or(build.coat.get(dye).cloned());

        let pale = own("light").unwrap_or(fur.clone());
        let first =
            self.palette.patches.first().copied().map(tones).or(own("marking")).unwrap_or(fur);
        let second = self.palette.patches.get(1).copied().map_or(first.clone(), tones);
        build.coat.extend(
            [(PALE, pale), (PATCHES[0], first), (PATCHES[1], second)]
                .map(|(role, it)| (role.into(), it)),
        );
    }

    fn pattern_the_body(&self, build: &mut Build) {
        let [first, second] = PATCHES;
        let band = |role: &str, along| Patch::band(role, along);
        let oval = |role: &str, along: f32, across: f32, size: [f32; 2]| Patch {
            across: [across - size[1], across + size[1]],
            oval: true,
            ..band(role, [along - size[0], along + size[0]])
        };

        // Each goes under the patches that were drawn, such as a bib and socks.
        let mut torso = vec![];
        let mut tail = vec![];
        let mut limbs = vec![];
        match self.palette.pattern {
            Pattern::Plain => {}
            Pattern::Patches => {
                torso.push(oval(first, 0.15 * self.whim(0), 0.5, [0.35, 0.9]));
                torso.push(oval(second, 0.55 + 0.1 * self.whim(1), 0.8, [0.25, 0.8]));
                tail.extend([band(first, [-1.0, 2.0]), band(second, [0.55, 2.0])]);
            }
            Pattern::Spots => {
                for spot in 0..6u8 {
                    let along = f32::from(spot) * 0.19 - 0.18 + 0.04 * self.whim(spot.into());
                    let across = if spot % 2 == 0 { 0.55 } else { -0.05 };
                    torso.push(oval(PATCHES[usize::from(spot % 2)], along, across, [0.1, 0.27]));
                }
                tail.push(Patch { stripes: 2, ..band(first, [0.3, 0.8]) });
            }
            Pattern::Points => {
                tail.push(band(first, [0.15, 2.0]));
                limbs.push(band(first, [0.55, 2.0]));
            }
            Pattern::Saddle => {
                torso.push(band(first, [-1.0, 0.5]));
                tail.push(band(first, [-1.0, 2.0]));
                build.hind.patches.insert(0, band(first, [-1.0, 0.7]));
            }
        }
        if self.has(FRECKLES) {
            torso.extend([0.0, 0.25, 0.5].map(|along| oval(PALE, along, 0.5, [0.07, 0.2])));
        }
        if self.has(TAIL_TIP) {
            tail.push(band(PALE, [0.78, 2.0]));
        }

        // A torso with a role of its own is dressed, and on an upright one spots would run together.
        let is_upright = build.torso.radii.iter().any(|radius| *radius > UPRIGHT);
        if build.torso.role.is_none() && !is_upright {
            build.torso.patches.extend(torso);
        }
        build.tail.patches.extend(tail);
        for limb in [&mut build.fore, &mut build.hind] {
            if self.has(NO_SOCKS) {
                limb.patches.retain(|patch| patch.role != "light");
            }
            if limb.role.is_none() {
                limb.patches.extend(limbs.clone());
            }
        }
    }

    pub fn dress(&self, build: &mut Build) {
        self.colour_the_roles(build);
        self.pattern_the_body(build);
        if self.coat.build != 0 {
            build.fatten(STURDINESS * f32::from(self.coat.build.clamp(-2, 2)));
        }
    }

    /// The later ones lie over the earlier.
    fn blots(&self) -> Vec<Blot> {
        let [first, second] = PATCHES;
        let side = self.whim(7).signum();
        let blot = |role, across: f32, down, wide, high| Blot {
            oval: [side * across, down, wide, high],
            role,
        };

        let mut blots = match self.palette.pattern {
            Pattern::Plain => vec![],
            Pattern::Patches => vec![
                blot(first, -10.0, -3.0 + 2.0 * self.whim(2), 8.5, 10.0),
                blot(second, 11.0, -8.0 + self.whim(3), 7.5, 8.0),
            ],
            Pattern::Spots => vec![
                blot(first, -5.0 + self.whim(2), -2.5, 1.7, 1.5),
                blot(second, 4.0 + self.whim(3), -3.5, 1.3, 1.2),
                blot(first, 10.5, 1.0 + 2.0 * self.whim(4), 1.5, 1.7),
                blot(second, -10.5, 4.0 + self.whim(5), 1.2, 1.3),
            ],
            Pattern::Points => {
                vec![blot(first, -10.0, -11.0, 8.0, 7.5), blot(first, 10.0, -11.0, 8.0, 7.5)]
            }
            Pattern::Saddle => {
                vec![blot(first, -10.0, -4.0, 8.6, 13.0), blot(first, 10.0, -4.0, 8.6, 13.0)]
            }
        };
        if self.has(EYE_PATCH) && self.palette.pattern == Pattern::Plain {
            blots.push(blot(PALE, 6.5, 3.0, 4.2, 4.6));
        }
        if self.has(ODD_EAR) && self.palette.pattern != Pattern::Patches {
            blots.push(blot(PALE, -11.0, -11.0, 7.0, 6.0));
        }
        if self.has(STAR) {
            blots.push(blot(PALE, 0.0, -2.0, 1.7, 2.6));
        }
        blots
    }

    /// Colours a picture of a build that has been [dressed](Self::dress). If it is of the head,
    /// `face` is where the face's corner goes on it.
    pub fn paint(&self, build: &Build, picture: &mut Picture, face: Option<[i16; 2]>) {
        let drawn = picture.clone();
        build.recolour(picture);
        let Some([left, top]) = face.map(|at| at.map(f32::from)) else { return };

        let blots = self.blots();
        for (x, y, pixel) in drawn.enumerate_pixels() {
            let Some(tone) = build.tone_of_the_face(*pixel) else { continue };
            let covers = |Blot { oval: [across, down, wide, high], .. }: &&Blot| {
                let dx = (x as f32 + 0.5 - left - 8.0 - across) / wide;
                let dy = (y as f32 + 0.5 - top - down) / high;
                dx * dx + dy * dy <= 1.0
            };
            if let Some(blot) = blots.iter().rfind(covers) {
                let colours = &build.coat[blot.role];
                picture.put_pixel(x, y, colours[tone.min(colours.len() - 1)].0);
            }
        }
    }

    fn iris(&self) -> Option<Rgba<u8>> {
        match self.coat.eyes {
            Eyes::Amber => Some(AMBER),
            Eyes::Green => Some(Rgba([0x8c, 0xd8, 0x6c, 0xff])),
            Eyes::Blue => Some(Rgba([0x6c, 0xbc, 0xf8, 0xff])),
            _ => None,
        }
    }

    /// Colours the eyes, and keeps each feature readable on what it lies on. `at` is where the face
    /// goes on the head.
    pub fn fit_the_face(&self, face: &mut Picture, head: &Picture, at: [i16; 2]) {
        let [left_eye, mouth, right_eye] = face::features(face.width()).map(|[left, right]| {
            let pixels = face.enumerate_pixels().filter(|(x, ..)| (left..right).contains(x));
            pixels.map(|(x, y, pixel)| ([x, y], *pixel)).collect::<Vec<_>>()
        });
        let is_dyed = self.palette.fur.is_some();
        let lies_on_dark = |place: &&[u32; 2]| {
            let [x, y] = [0, 1].map(|axis| place[axis].wrapping_add_signed(at[axis].into()));
            is_dyed && head.get_pixel_checked(x, y).is_some_and(|pixel| is_dark(*pixel))
        };

        // The eyes are taken together, so that they match.
        for (feature, are_eyes) in [([left_eye, right_eye].concat(), true), (mouth, false)] {
            let is_open = are_eyes && feature.iter().any(|(_, pixel)| *pixel == WHITE);
            let ink = feature.iter().filter(|(_, pixel)| *pixel == FACE_INK);
            let ink: Vec<_> = ink.map(|(place, _)| *place).collect();
            let is_on_dark = 3 * ink.iter().filter(lies_on_dark).count() > ink.len();

            let lowest = ink.iter().map(|[_, y]| *y).max().unwrap_or(0);
            for &[x, y] in &ink {
                let is_inside = |[x, y]: [u32; 2]| {
                    face.get_pixel_checked(x, y).is_some_and(|it| it[3] == u8::MAX)
                };
                let around =
                    [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]];
                let is_the_pupil = around.into_iter().all(is_inside);

                let colour = match (is_on_dark, is_open) {
                    (true, true) if !is_the_pupil => self.iris().or(Some(AMBER)),
                    (_, false) if lies_on_dark(&&[x, y]) => Some(PALE_INK),
                    (false, true) if is_the_pupil && y + 1 == lowest => self.iris(),
                    _ => None,
                };
                if let Some(colour) = colour {
                    face.put_pixel(x, y, colour);
                }
            }
        }
    }
}
