//! Draws a chain of spheres, which is what a torso, a limb and a tail are, and colours it by place.

use super::{
    build::{Coat, FUR, Part, Patch},
    canvas::{Dot, middle_of, pixels_around},
    vector::{Vector, mix},
};
use image::Rgba;

const USUAL_DOTS: usize = 256;

#[derive(Clone, Copy)]
pub struct Sphere {
    pub at: Vector,
    pub radius: f32,
}

pub struct Chain<'a> {
    pub part: &'a Part,
    pub spheres: Vec<Sphere>,
    /// All of it takes the shade, as a limb on the far side does.
    pub is_shaded: bool,
    /// Its back is on its right, as one goes from its root to its tip.
    pub is_reversed: bool,
    /// How far its markings have gone round towards its belly, as a [`Patch`] measures that.
    pub rolled: f32,
    /// Up to this share of its length, it merges with what it lies on.
    pub joined_until: f32,
}

/// Where a pixel is on a chain, as a [`Patch`] measures that.
#[derive(Clone, Copy)]
struct Spot {
    along: f32,
    across: f32,
    /// In pixels. Outside the chain it is below 0.
    depth: f32,
    /// -1 on the underside, and 1 on top.
    upness: f32,
    radius: f32,
}

/// The stretch from one sphere to the next.
struct Link {
    from: Sphere,
    to_radius: f32,
    direction: Vector,
    length: f32,
    /// How much of the chain comes before it, in pixels.
    start: f32,
}

impl Link {
    /// A cheap test, which lets through all that is inside it.
    fn is_near(&self, point: Vector) -> bool {
        let offset = point - self.from.at;
        let reach = self.from.radius.max(self.to_radius) + 0.01;
        offset.dot(self.direction.to_the_left()).abs() <= reach
            && (-reach..=self.length + reach).contains(&offset.dot(self.direction))
    }

    fn spot(&self, point: Vector) -> Spot {
        let offset = point - self.from.at;
        let ahead = offset.dot(self.direction);
        let within = ahead.clamp(0.0, self.length);
        let radius = mix(self.from.radius, self.to_radius, within / self.length.max(0.001));
        let outwards = offset - self.direction * within;
        Spot {
            along: self.start + ahead,
            across: offset.dot(self.direction.to_the_left()) / radius,
            depth: radius - outwards.length(),
            upness: outwards.y / radius,
            radius,
        }
    }
}

impl Patch {
    fn covers(&self, spot: Spot) -> bool {
        let share = |[from, to]: [f32; 2], value: f32| (value - from) / (to - from);
        let along = share(self.along, spot.along);
        let across = share(self.across, spot.across);
        if !(0.0..1.0).contains(&along) || !(0.0..=1.0).contains(&across) {
            return false;
        }

        let bands = 2.0 * f32::from(self.stripes.max(1)) - 1.0;
        let is_in_a_stripe = ((along * bands) as u32).is_multiple_of(2);
        is_in_a_stripe && (!self.oval || Vector::new(along - 0.5, across - 0.5).length() <= 0.5)
    }
}

/// A role's colour in the light, and in the shade.
fn tones(coat: &Coat, role: &str) -> [Rgba<u8>; 2] {
    let colours = coat.get(role).map_or(&[][..], Vec::as_slice);
    [colours.first(), colours.last()].map(|colour| colour.map_or(Rgba([0, 0, 0, 255]), |it| it.0))
}

impl<'a> Chain<'a> {
    pub fn new(part: &'a Part, spheres: Vec<Sphere>) -> Self {
        Self {
            part,
            spheres,
            is_shaded: false,
            is_reversed: false,
            rolled: 0.0,
            joined_until: f32::MIN,
        }
    }

    fn links(&self) -> Vec<Link> {
        let mut links = vec![];
        let mut start = 0.0;
        for pair in self.spheres.windows(2) {
            let step = pair[1].at - pair[0].at;
            let length = step.length();
            let direction = if length > 0.01 { step.direction() } else { Vector::new(0.0, 1.0) };
            links.push(Link { from: pair[0], to_radius: pair[1].radius, direction, length, start });
            start += length;
        }
        links
    }

    pub fn dots(&self, coat: &Coat) -> Vec<Dot> {
        let links = self.links();
        let length = links.iter().map(|link| link.length).sum::<f32>().max(1.0);
        let ground = tones(coat, self.part.role.as_deref().unwrap_or(FUR));
        let patches: Vec<_> =
            self.part.patches.iter().rev().map(|it| (it, tones(coat, &it.role))).collect();

        let centres: Vec<_> = self.spheres.iter().map(|sphere| sphere.at).collect();
        let widest = self.spheres.iter().map(|sphere| sphere.radius).fold(0.0, f32::max);
        let mut dots = Vec::with_capacity(USUAL_DOTS);
        for at in pixels_around(&centres, widest) {
            let point = middle_of(at);
            let spots =
                links.iter().filter(|link| link.is_near(point)).map(|link| link.spot(point));
            let deepest = spots.reduce(|best, it| if it.depth > best.depth { it } else { best });
            let Some(mut spot) = deepest.filter(|spot| spot.depth >= 0.0) else { continue };
            spot.along /= length;
            if self.is_reversed {
                spot.across = -spot.across;
            }
            spot.across += self.rolled;

            // The light is above, so a rim along the underside is in the shade.
            let is_underside = spot.upness < -0.45 && spot.depth < spot.radius * 0.22 + 0.4;
            let is_shaded = self.is_shaded || (is_underside && spot.radius > 2.2);
            let patch = patches.iter().find(|(patch, _)| patch.covers(spot));
            let colour = patch.map_or(ground, |(_, tones)| *tones)[usize::from(is_shaded)];
            dots.push(Dot { at, colour, is_joined: spot.along < self.joined_until });
        }
        dots
    }
}
