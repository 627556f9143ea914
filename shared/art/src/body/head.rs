//! Draws the head: it turns and tilts, its ears swing, and its face and clothes go with it.

use super::{
    Body,
    build::{FUR, LIGHT, Mount, Piece},
    canvas::{Canvas, Dot},
    pinning::{Cutting, Pinning},
    skeleton::{FLOOR, Skeleton},
    vector::Vector,
};
use crate::{Picture, outfit::Worn};
use pocketkin_protocol::WornOn;

/// Pixel art that is turned by a few degrees only looks frayed, so it turns by whole steps of these.
const TILT_STEP: f32 = 7.5;
const SWING_STEP: f32 = 11.25;
/// On a head that is further from upright than this, eyes that stayed level would look wrong.
const FEATURES_TURN_AT: f32 = 32.0;
/// How far the face may move on the head, in pixels.
const FARTHEST_LOOK: Vector = Vector::new(3.0, 2.0);

/// What one frame puts on the head.
pub struct Features<'a> {
    pub face: Option<Picture>,
    pub marks: Option<Picture>,
    pub worn: &'a [Worn],
}

fn in_steps(degrees: f32, step: f32) -> f32 {
    (degrees / step).round() * step
}

/// Slides the middle of each row across, and leaves its ends, so that the markings turn with the face.
fn turned(skull: &Picture, by: f32) -> Picture {
    let mut turned = skull.clone();
    for y in 0..skull.height() {
        let shows = |x: &u32| skull.get_pixel(*x, y)[3] > 0;
        let Some((left, right)) =
            (0..skull.width()).find(shows).zip((0..skull.width()).rfind(shows))
        else {
            continue;
        };
        for x in (left..=right).filter(shows) {
            let share = ((x - left).min(right - x) as f32 / 5.0).min(1.0);
            let from = (x as f32 - (by * share).round()).clamp(left as f32, right as f32) as u32;
            if shows(&from) {
                turned.put_pixel(x, y, *skull.get_pixel(from, y));
            }
        }
    }
    turned
}

impl Piece {
    pub(super) fn pin(&self) -> Vector {
        Vector::new(self.pin[0].into(), self.pin[1].into())
    }

    /// How far it has swung, clockwise. `ears` is how far it is told to droop.
    pub(super) fn swing(&self, cutting: &Cutting, skeleton: &Skeleton, ears: f32) -> f32 {
        // This is measured in the drawing, where y grows downwards.
        let mut points = (cutting.middle() - self.pin()).direction();
        if self.mirrored {
            points.x = -points.x;
        }

        // An ear that stands can fall a long way, and one that hangs can rise.
        let droop = if points.y < 0.5 { ears.max(-12.0) } else { ears.min(6.0) };
        let loose = droop * points.x.signum() + skeleton.wind * points.y;
        let beat = skeleton.wings * f32::from(self.beats);
        in_steps((loose * f32::from(self.floppy) + beat) / 100.0, SWING_STEP)
    }
}

impl Body {
    /// Where the head is. It is kept above the floor, however it is tilted.
    pub(super) fn pin_the_head(
        &self,
        skeleton: &Skeleton,
        chin: Vector,
        has_a_floor: bool,
    ) -> Pinning {
        let pin = Vector::new(self.middle_of_the_head, self.skull.middle().y).round();
        let squash = (skeleton.squash / 100.0).clamp(-0.4, 0.5);
        let stretch = Vector::new(1.0 + squash * 0.7 + self.plumpness(), 1.0 - squash);
        let at = chin + Vector::new(0.0, (self.skull.corners()[3].y - pin.y) * stretch.y);

        let mut head = Pinning { pin, at, degrees: in_steps(skeleton.tilt, TILT_STEP), stretch };
        if has_a_floor {
            head.at.y = at.y.max(FLOOR + self.depth_of(head) - 0.4);
        }
        Pinning { at: head.at.round(), ..head }
    }

    /// How far the head reaches below its middle, if it is taken for an oval.
    pub(super) fn depth_of(&self, head: Pinning) -> f32 {
        let [top_left, .., bottom_right] = self.skull.corners();
        let half = (bottom_right - top_left) * 0.5;
        let (sin, cos) = head.degrees.to_radians().sin_cos();
        Vector::new(half.x * head.stretch.x * sin, half.y * head.stretch.y * cos).length()
    }

    fn skull_as_it_looks(&self, look: Vector, is_from_behind: bool) -> Cutting {
        let mut skull = Cutting { picture: turned(&self.skull.picture, look.x), ..self.skull };
        if is_from_behind
            && let Some((light, fur)) = self.build.coat.get(LIGHT).zip(self.build.coat.get(FUR))
        {
            for pixel in skull.picture.pixels_mut() {
                if let Some(tone) = light.iter().position(|colour| colour.0 == *pixel) {
                    *pixel = fur[tone.min(fur.len() - 1)].0;
                }
            }
        }
        skull
    }

    /// Each eye and the mouth is moved whole, since a few pixels turn badly.
    fn draw_the_face(&self, canvas: &mut Canvas, face: &Picture, head: Pinning, look: Vector) {
        let Some(corner) = self.face_at else { return };
        let corner = [corner[0] + look.x as i32, corner[1] - look.y as i32];
        let upright = in_steps(head.degrees, 90.0);
        if (head.degrees - upright).abs() > FEATURES_TURN_AT {
            return canvas.stain(&head.dots(&Cutting::outlined(face.clone(), corner)));
        }

        for [left, right] in crate::face::features(face.width()) {
            let feature = crate::crop(face, [left, 0, right - left, face.height()]);
            let feature = Cutting::outlined(feature, [corner[0] + left as i32, corner[1]]);
            let pin = feature.middle().round();
            let mut pinning = Pinning::upright(pin, head.place_of(pin).round());
            pinning.degrees = upright;
            canvas.stain(&pinning.dots(&feature));
        }
    }

    pub(super) fn draw_the_head(
        &self,
        canvas: &mut Canvas,
        skeleton: &Skeleton,
        head: Pinning,
        features: &Features,
    ) {
        let is_from_behind = skeleton.is_seen_from_behind();
        let look = Vector::new(
            (skeleton.look.x * (skeleton.shortening().abs() * 2.0).min(1.0))
                .clamp(-FARTHEST_LOOK.x, FARTHEST_LOOK.x),
            skeleton.look.y.clamp(-FARTHEST_LOOK.y, FARTHEST_LOOK.y),
        )
        .round();

        let wears_a_collar = features.worn.iter().any(|worn| worn.on == WornOn::Neck);
        let mut pieces: Vec<(&Piece, Vec<Dot>)> = vec![];
        let mut flick = skeleton.flick;
        for (piece, cutting) in self.pieces_on(Mount::Head) {
            if piece.collar && wears_a_collar {
                continue;
            }
            // The first ear is the one that flicks.
            let own = if piece.floppy > 0 { std::mem::take(&mut flick) } else { 0.0 };
            let swing = piece.swing(cutting, skeleton, skeleton.ears + own);
            let mut pinning = head.about(piece.pin(), swing);
            if piece.mirrored {
                pinning.stretch.x *= -1.0;
            }
            pieces.push((piece, pinning.dots(cutting)));
        }
        let those = |behind: bool, joined: bool| {
            let wanted =
                pieces.iter().filter(move |(it, _)| (it.behind, it.joined) == (behind, joined));
            wanted.map(|(_, dots)| dots)
        };

        for dots in those(true, false) {
            canvas.add(dots);
        }
        let mut skull: Vec<Dot> = those(true, true).flatten().copied().collect();
        skull.extend(head.dots(&self.skull_as_it_looks(look, is_from_behind)));
        skull.extend(those(false, true).flatten());
        for dot in &mut skull {
            dot.is_joined = self.build.joints.neckless;
        }
        canvas.add(&skull);
        if self.is_all_head() {
            canvas.mark_the_trunk();
        }

        if let Some(face) = features.face.as_ref().filter(|_| !is_from_behind) {
            self.draw_the_face(canvas, face, head, look);
        }
        for dots in those(false, false) {
            canvas.add(dots);
        }
        if let Some(marks) = &features.marks {
            // What is see-through, such as mud, shows only where there is a body under it.
            let dots = head.dots(&Cutting::outlined(marks.clone(), [0, 0]));
            let (solid, thin): (Vec<_>, Vec<_>) =
                dots.iter().partition(|it| it.colour[3] == u8::MAX);
            canvas.stain(&thin);
            canvas.lay(&solid);
        }

        for worn in features.worn {
            let mut cutting = self.cutting_of(worn);
            if worn.on == WornOn::Face {
                if is_from_behind {
                    continue;
                }
                cutting.corner[0] += look.x as i32;
                cutting.corner[1] -= look.y as i32;
            }
            canvas.lay(&head.dots(&cutting));
        }
    }

    /// Where a garment lies on the head's sprite.
    pub(super) fn cutting_of(&self, worn: &Worn) -> Cutting {
        let corner = [0, 1].map(|axis| self.crown[axis] + worn.corner[axis]);
        Cutting::outlined(worn.picture.clone(), corner)
    }
}
