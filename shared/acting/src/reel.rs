//! The pictures of one creature. It draws them, keeps the latest, and eases a body from one
//! movement into the next.

use pocketkin_art::{ClipRequest, Picture, Posture, Puppet, Studio};
use pocketkin_roam::{Point, Time};
use std::{rc::Rc, time::Duration};

/// Of drawn clips, in bytes. The one in use is kept whatever its size. A body's are small.
const MOST_CACHED: usize = 900 << 10;
const MOST_CACHED_OF_A_BODY: usize = 750 << 10;
/// The frames of a look that plays its own all day are dearer to draw again than to keep.
const MOST_CACHED_OF_LOOPS: usize = 6 << 20;
const LARGEST_CLIP: usize = 2 << 20;
/// Each frame between two movements lasts so long, and moves the body about so many of its pixels.
const EASING_FRAME: Duration = Duration::from_millis(65);
const EASING_STEP: f32 = 3.5;
const MOST_EASING_FRAMES: u8 = 3;

/// Such a clip is drawn a frame at a time.
pub fn is_too_large_to_hold(puppet: &Puppet, frames: usize) -> bool {
    !puppet.has_a_body()
        && frames > 1
        && frames * 4 * (puppet.width * puppet.height) as usize > LARGEST_CLIP
}

pub struct Clip {
    pose: String,
    faces_right: bool,
    gaze: [i8; 2],
    /// If it has only one of the pose's frames, which.
    only: Option<usize>,
    pictures: Vec<Rc<Picture>>,
    bytes: usize,
    postures: Vec<Posture>,
    feet: Point,
    zoom: u32,
}

/// One picture of a clip.
#[derive(Clone)]
pub struct Shot {
    pub picture: Rc<Picture>,
    /// In the picture's pixels.
    pub feet: Point,
    pub zoom: u32,
    posture: Option<Posture>,
}

impl Clip {
    fn new(request: ClipRequest, only: Option<usize>, drawn: pocketkin_art::Clip) -> Option<Self> {
        if drawn.pictures.is_empty() {
            return None;
        }

        // A picture that comes again is kept once, and the screen knows it for the same.
        let mut pictures: Vec<Rc<Picture>> = vec![];
        let mut bytes = 0;
        for picture in drawn.pictures {
            let same = pictures.iter().find(|earlier| ***earlier == picture).cloned();
            bytes += if same.is_some() { 0 } else { picture.len() };
            pictures.push(same.unwrap_or_else(|| Rc::new(picture)));
        }

        Some(Self {
            pose: request.pose.into(),
            faces_right: request.faces_right,
            gaze: request.gaze,
            only,
            pictures,
            bytes,
            postures: drawn.postures,
            feet: Point::new(drawn.feet[0], drawn.feet[1]),
            zoom: drawn.zoom,
        })
    }

    pub fn draw(studio: &Studio, puppet: &Puppet, request: ClipRequest) -> Option<Self> {
        let drawn = puppet.clip(studio, request).inspect_err(|why| log::warn!("{why}")).ok()?;
        Self::new(request, None, drawn)
    }

    pub fn request(&self) -> ClipRequest<'_> {
        ClipRequest { pose: &self.pose, faces_right: self.faces_right, gaze: self.gaze }
    }

    pub fn frame(&self, index: usize) -> Shot {
        let index = index % self.pictures.len();
        Shot {
            picture: Rc::clone(&self.pictures[index]),
            feet: self.feet,
            zoom: self.zoom,
            posture: self.postures.get(index).cloned(),
        }
    }
}

struct Easing {
    frames_left: u8,
    /// When the next of them shows.
    due: Time,
}

pub struct Reel {
    pub puppet: Puppet,
    own_poses: Vec<String>,
    /// The latest is last.
    clips: Vec<Clip>,
    /// What it last showed, with the pose and the facing that it was asked for.
    shown: Option<(Shot, String, bool)>,
    easing: Option<Easing>,
}

impl Reel {
    pub fn new(puppet: Puppet) -> Self {
        let own_poses = puppet.own_poses().into_iter().map(String::from).collect();
        Self { puppet, own_poses, clips: vec![], shown: None, easing: None }
    }

    /// A look may change in the middle of a routine.
    pub fn own_pose(&self, number: usize) -> &str {
        self.own_poses.get(number).map_or("stand", String::as_str)
    }

    /// It eases from how it was held.
    pub fn change(&mut self, puppet: Puppet) {
        *self = Self { shown: self.shown.take(), easing: self.easing.take(), ..Self::new(puppet) };
    }

    /// Easing moves on only when a frame is asked for, so a time that has passed is no deadline.
    pub fn deadline(&self, now: Time) -> Option<Time> {
        self.easing.as_ref().map(|easing| easing.due).filter(|due| *due > now)
    }

    /// Of some poses, the one that its body is nearest to beginning.
    pub fn nearest<'a>(&self, studio: &Studio, poses: &[&'a str]) -> Option<&'a str> {
        let (Shot { posture: Some(held), .. }, _, faces_right) = self.shown.as_ref()? else {
            return None;
        };
        let distance = |pose: &'a str| {
            let request = ClipRequest { pose, faces_right: *faces_right, gaze: [0, 0] };
            Some((self.puppet.postures(studio, request).first()?.distance_to(held), pose))
        };
        let distances = poses.iter().copied().filter_map(distance);
        distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pose)| pose)
    }

    fn draw(&self, studio: &Studio, request: ClipRequest, index: usize) -> Option<Clip> {
        let puppet = &self.puppet;
        let is_alone = match puppet.has_a_body() {
            // A gaze seldom stays for a whole clip.
            true => request.gaze != [0, 0],
            false => is_too_large_to_hold(puppet, puppet.beats(studio, request.pose).len()),
        };
        if is_alone {
            return Clip::new(request, Some(index), puppet.frame(studio, request, index)?);
        }
        Clip::draw(studio, puppet, request)
    }

    /// If it cannot be drawn, a frame of the last clip stands in.
    pub fn frame(&mut self, studio: &Studio, request: ClipRequest, index: usize) -> Option<Shot> {
        let is_wanted =
            |clip: &Clip| clip.request() == request && clip.only.is_none_or(|only| only == index);
        let clip = match self.clips.iter().position(is_wanted) {
            Some(cached) => Some(self.clips.remove(cached)),
            None => self.draw(studio, request, index),
        };
        self.clips.extend(clip);

        let most = match (self.puppet.has_a_body(), self.puppet.loops()) {
            (true, _) => MOST_CACHED_OF_A_BODY,
            (false, true) => MOST_CACHED_OF_LOOPS,
            (false, false) => MOST_CACHED,
        };
        while self.clips.len() > 1 && self.clips.iter().map(|clip| clip.bytes).sum::<usize>() > most
        {
            self.clips.remove(0);
        }
        Some(self.clips.last()?.frame(index))
    }

    /// What it shows now comes at once, and so does what follows, as in a fall.
    pub fn cut(&mut self) {
        self.shown = None;
        self.easing = None;
    }

    /// The frame to show: the wanted one, or one on the way to it if its movement has just begun.
    pub fn ease_into(&mut self, studio: &Studio, wanted: Shot, of: ClipRequest, now: Time) -> Shot {
        let mut frame = wanted;
        if let Some((shown, pose, faces_right)) = self.shown.take()
            && let (Some(from), Some(to)) = (&shown.posture, &frame.posture)
        {
            if pose != of.pose || faces_right != of.faces_right {
                let frames_left =
                    ((from.distance_to(to) / EASING_STEP) as u8).min(MOST_EASING_FRAMES);
                self.easing = Some(Easing { frames_left, due: now });
            }
            self.easing.take_if(|easing| easing.due <= now && easing.frames_left == 0);

            match &mut self.easing {
                Some(easing) if easing.due > now => frame = shown,
                Some(easing) => {
                    let between = from.towards(to, 1.0 / f32::from(easing.frames_left + 1));
                    *easing =
                        Easing { frames_left: easing.frames_left - 1, due: now + EASING_FRAME };
                    let drawn = self.puppet.clip_from(studio, between);
                    let clip = drawn.and_then(|drawn| Clip::new(of, None, drawn));
                    frame = clip.map_or(frame, |clip| clip.frame(0));
                }
                None => {}
            }
        } else {
            self.easing = None;
        }

        self.shown = Some((frame.clone(), of.pose.into(), of.faces_right));
        frame
    }
}
