//! Finishes one frame of a body: chooses its face, turns it to left or right, and adds what is by it.

use super::{
    Body,
    figure::Painted,
    head::Features,
    plan::{Hold, Name, Thing},
    skeleton::FARTHEST,
    timeline::Posture,
    vector::Vector,
};
use crate::{Picture, Studio, compositor::Compositor, face, outfit, picture, warp::Cel};
use pocketkin_notation::Fault;

/// How far a badge floats behind the middle of the head, and above it.
const BADGE_FROM_THE_HEAD: Vector = Vector::new(-21.0, 8.0);
/// So it clears a body that is lying down.
const LOWEST_BADGE: f32 = 22.0;

fn add_a_thing(figure: &mut Painted, thing: &Thing, picture: &Picture, lift: Vector) {
    let hold = match thing.on {
        // It stays there while the body is lifted.
        Hold::Floor => lift * -1.0,
        Hold::Chin => figure.chin.within(2.0 * FARTHEST),
        Hold::Paw => figure.paw.within(2.0 * FARTHEST),
    };
    let at = (hold + Vector::from(thing.at).within(FARTHEST)).round();
    let corner =
        [at.x as i32 - picture.width() as i32 / 2, -(at.y as i32) - picture.height() as i32];

    if thing.behind {
        let mut both = Cel { picture: picture.clone(), corner };
        both.add(&figure.cel.picture, figure.cel.corner);
        figure.cel = both;
    } else {
        figure.cel.add(picture, corner);
    }
}

impl Body {
    /// In the body's own pixels.
    pub fn cel(
        &self,
        studio: &Studio,
        compositor: &Compositor,
        posture: &Posture,
    ) -> Result<Cel, Fault> {
        let Posture { skeleton, trimmings, .. } = posture;
        let sprite = |name: &Option<Name>, index: u8| match name.as_deref() {
            None | Some("") => Ok(None),
            Some(name) => self.sprite(studio, compositor.pack(), name, index.into()).map(Some),
        };

        let mut face = sprite(&trimmings.face, 0)?;
        if let Some(face) = &mut face {
            if let Some(eyes) = sprite(&trimmings.eyes, 0)? {
                face::take_the_eyes(face, &eyes);
            }
            if let Some(beak) = &compositor.look.beak {
                let beak =
                    self.sprite(studio, compositor.pack(), beak, face::is_open(face).into())?;
                face::take_the_mouth(face, &beak);
            }
            if let Some((dye, at)) = compositor.dye.as_ref().zip(self.face_at) {
                let on_the_skull = [0, 1].map(|axis| (at[axis] - self.skull.corner[axis]) as i16);
                dye.fit_the_face(face, &self.skull.picture, on_the_skull);
            }
        }
        let worn = match self.worn.get() {
            Some(worn) => worn,
            None => {
                let worn = outfit::worn(studio, &compositor.subject, &compositor.look, None)?;
                self.worn.get_or_init(|| worn)
            }
        };
        let features = Features { face, marks: sprite(&trimmings.marks, 0)?, worn };

        let lift = skeleton.lift.round();
        let mut figure = self.figure(skeleton, &features);
        if let Some(colour) = trimmings.tint {
            picture::tint(&mut figure.cel.picture, colour.0);
        }
        if let Some(thing) = &trimmings.thing
            && let Some(picture) =
                sprite(&Some(thing.sprite.clone()), thing.picture.saturating_sub(1))?
        {
            add_a_thing(&mut figure, thing, &picture, lift);
        }

        let Painted { mut cel, head, .. } = figure;
        cel.corner = [cel.corner[0] + lift.x as i32, cel.corner[1] - lift.y as i32];
        if !skeleton.hangs {
            cel.cut_at_the_floor();
        }
        let forwards = skeleton.shortening().signum();
        if forwards < 0.0 {
            cel.mirror();
        }

        // Props and badges may have writing on them, and so are never mirrored.
        if let Some(prop) = sprite(&trimmings.prop, 0)? {
            cel.add(&prop, [-(prop.width() as i32) / 2, -(prop.height() as i32)]);
        }
        if let Some(badge) = sprite(&trimmings.badge, 0)? {
            let mut at =
                head.at.within(2.0 * FARTHEST) + BADGE_FROM_THE_HEAD + Vector::new(lift.x, 0.0);
            at.y = at.y.max(LOWEST_BADGE);
            let left = (at.x * forwards) as i32 - badge.width() as i32 / 2;
            cel.add(&badge, [left, -(at.y as i32) - badge.height() as i32]);
        }
        Ok(cel)
    }
}
