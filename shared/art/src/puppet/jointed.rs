//! A puppet whose look has a whole body.

use super::{Beat, Clip, ClipRequest, Puppet, is_on_a_wall};
use crate::{Posture, Studio, body::Body, compositor::Compositor, pose::Pose, warp::Cel};
use pocketkin_notation::Fault;
use std::{collections::BTreeSet, time::Duration};

/// In its own pixels: the room above it as it stands.
const HEADROOM: u32 = 8;
/// Its pictures are so much wider and taller than it stands. Most movements then fit the same size, and
/// its window is seldom resized.
const SPARE: [i32; 2] = [10, 5];
const MOST_ZOOM: f64 = 12.0;

const STANDING: ClipRequest = ClipRequest { pose: "stand", faces_right: true, gaze: [0, 0] };

impl Puppet {
    pub(super) fn jointed(
        studio: &Studio,
        compositor: Compositor,
        body: Body,
        zoom: f64,
    ) -> Result<Self, Fault> {
        // It is measured in no mood and with nothing on, so that its size stays put.
        let standing = body.postures(studio, "", &Pose::default(), STANDING);
        let bounds = standing.first().and_then(|posture| body.bare(posture).bounds());
        let [left, top, right, _] = bounds.unwrap_or([-1, -1, 1, 0]).map(i32::unsigned_abs);

        let zoom = zoom.round().clamp(1.0, MOST_ZOOM);
        Ok(Self {
            compositor,
            body: Some(body),
            zoom,
            feet: [0, 0],
            unit: zoom,
            width: 2 * (left.max(right) + 1) * zoom as u32,
            height: (top + HEADROOM) * zoom as u32,
            stature: top * zoom as u32,
        })
    }

    /// Reads each sprite that its plan names.
    pub(crate) fn check_its_sprites(&self, studio: &Studio) -> Result<(), Fault> {
        let names: BTreeSet<_> = self.body.iter().flat_map(|it| it.plan().sprites()).collect();
        names.into_iter().try_for_each(|name| studio.sprite(self.compositor.pack(), name).map(drop))
    }

    pub fn has_a_body(&self) -> bool {
        self.body.is_some()
    }

    /// Those of its body's plan, or those that it has frames of its own for.
    pub fn movements(&self) -> BTreeSet<&str> {
        self.body
            .iter()
            .flat_map(|body| body.plan().movement_names())
            .chain(self.own_poses())
            .collect()
    }

    /// What it may do as it rests in a posture, and how often.
    pub fn pastimes(&self, posture: &str) -> Vec<(String, u8)> {
        self.body.as_ref().map_or(vec![], |body| body.plan().pastimes(posture))
    }

    /// How far across each foot is in its own pixels, of those that stand on the floor.
    pub fn planted(&self, posture: &Posture) -> [Option<f32>; 4] {
        self.body.as_ref().map_or([None; 4], |body| body.planted(posture))
    }

    /// How its body is held in each frame. There are none if it has no body.
    pub fn postures(&self, studio: &Studio, request: ClipRequest) -> Vec<Posture> {
        let Some(body) = &self.body else { return vec![] };
        let mood = self.compositor.subject.mood.as_str();
        // The badge of a state, such as a pause, shows in every way of resting.
        let is_resting = !body.plan().pastimes(request.pose).is_empty();
        let base = self.base_of(studio, if is_resting { "stand" } else { request.pose });
        body.postures(studio, mood, &base, request)
    }

    pub(super) fn beats_of(&self, studio: &Studio, request: ClipRequest) -> Vec<Beat> {
        let beat = |posture: &Posture| Beat {
            lasts: Duration::from_millis(posture.ms.into()),
            travel: f64::from(posture.travel) * self.zoom,
        };
        self.postures(studio, request).iter().map(beat).collect()
    }

    fn draw(
        &self,
        studio: &Studio,
        body: &Body,
        postures: Vec<Posture>,
        wall_is_on_the_right: Option<bool>,
    ) -> Result<Clip, Fault> {
        let cels = studio.read.or_last_good(&self.compositor.subject.look, || {
            let mut cels: Vec<Cel> = vec![];
            for posture in &postures {
                // Many movements repeat their frames.
                if let Some(same) =
                    postures[..cels.len()].iter().position(|it| it.looks_like(posture))
                {
                    cels.push(cels[same].clone());
                    continue;
                }
                let cel = body.cel(studio, &self.compositor, posture)?;
                cels.push(match wall_is_on_the_right {
                    Some(on_the_right) => cel.on_a_wall(on_the_right),
                    None => cel,
                });
            }
            Ok::<_, Fault>(cels)
        })?;

        let zoom = self.zoom as u32;
        // Its feet are always in the middle of the picture, so its window stays put as it turns.
        let reaches =
            cels.iter().filter_map(Cel::bounds).map(|[left, _, right, _]| right.max(-left));
        let width =
            reaches.fold((self.width / zoom) as i32 + SPARE[0], |most, it| most.max(2 * it));
        let size = [width, (self.stature / zoom) as i32 + SPARE[1]];
        Ok(Clip { zoom, postures, ..Clip::of(&cels, size, wall_is_on_the_right.is_none()) })
    }

    pub(super) fn clip_of(
        &self,
        studio: &Studio,
        body: &Body,
        request: ClipRequest,
    ) -> Result<Clip, Fault> {
        let wall = is_on_a_wall(studio, request).then_some(request.faces_right);
        self.draw(studio, body, self.postures(studio, request), wall)
    }

    /// For a picture that will not move.
    pub fn first_frame(&self, studio: &Studio, request: ClipRequest) -> Option<Clip> {
        match self.postures(studio, request).into_iter().next() {
            Some(posture) => self.clip_from(studio, posture),
            None => self.frame(studio, request, 0),
        }
    }

    /// One frame of its body, such as one on the way between two movements.
    pub fn clip_from(&self, studio: &Studio, posture: Posture) -> Option<Clip> {
        self.draw(studio, self.body.as_ref()?, vec![posture], None).ok()
    }
}
