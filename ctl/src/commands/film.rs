//! `pack film`: a look's movements, as a strip, an animation, or a file for each frame.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
};
use pocketkin_art::{
    Clip, ClipRequest, Picture, Puppet, Studio, Subject, draw, encode_png, film_strip, magnify,
};
use pocketkin_dialogue::Owner;
use pocketkin_exchange::offline;
use pocketkin_home::files;
use pocketkin_language::{Message, render};
use pocketkin_protocol::Mood;
use pocketkin_roam::Movement;
use serde_json::json;
use std::{
    path::{Path, PathBuf},
    time::Duration,
};

/// The usual `desktop.size`.
const SIZE: u8 = 3;
/// In an animation, a short movement is repeated to last about this long.
const SHORTEST_SHOWING: Duration = Duration::from_millis(1500);
const BACKDROP: [u8; 4] = [196, 214, 228, 255];

#[derive(clap::Args)]
pub struct Film {
    /// Such as `cat`, or `PACK:NAME` for an installed pack's
    look: String,
    /// One of its species' coats, as `pocketkin coats SPECIES` lists them
    #[arg(long, value_name = "NAME")]
    coat: Option<String>,
    /// An accessory's picture, such as `accessories/cap`
    #[arg(long, value_name = "SPRITE")]
    wearing: Option<String>,
    /// Only this movement; it may be given more than once
    #[arg(long, value_name = "NAME")]
    movement: Vec<String>,
    /// Write each frame there, as MOVEMENT-N.png
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
    /// A strip, or an animation if it ends in .gif [default: film.png]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn facing_left(pose: &str) -> ClipRequest<'_> {
    ClipRequest { pose, faces_right: false, gaze: [0, 0] }
}

/// Those that every look has come first.
fn movements_of(puppet: &Puppet) -> Vec<&str> {
    let mut all: Vec<_> = Movement::ALL.iter().map(|movement| movement.as_str()).collect();
    let own: Vec<_> = puppet.movements().into_iter().filter(|it| !all.contains(it)).collect();
    all.extend(own);
    all
}

fn write_frames(studio: &Studio, puppet: &Puppet, movements: &[&str], folder: &Path) -> Outcome {
    files::create_folder(folder)?;
    for movement in movements {
        // A pack chooses the name, which must not lead out of the folder.
        let name = movement.replace(|letter: char| !letter.is_alphanumeric(), "-");
        for (number, picture) in (1..).zip(puppet.clip(studio, facing_left(movement))?.pictures) {
            files::write_shared(
                &folder.join(format!("{name}-{number}.png")),
                &encode_png(&picture)?,
            )?;
        }
    }
    Ok(())
}

/// Left, top, right and bottom of all the clips, from the feet and in the screen's pixels.
fn bounds(clips: &[Clip]) -> [i32; 4] {
    let mut all = [0, 0, 1, 1];
    for clip in clips {
        let Some(picture) = clip.pictures.first() else { continue };
        let [left, top] = clip.feet.map(|at| -at);
        let sides = [left, top, left + picture.width() as i32, top + picture.height() as i32];
        let [left, top, right, bottom] = sides.map(|at| at * clip.zoom as i32);
        all = [all[0].min(left), all[1].min(top), all[2].max(right), all[3].max(bottom)];
    }
    all
}

fn animation(studio: &Studio, puppet: &Puppet, movements: &[&str]) -> Result<Vec<u8>, Failure> {
    let clips = movements.iter().map(|movement| puppet.clip(studio, facing_left(movement)));
    let clips = clips.collect::<Result<Vec<_>, _>>()?;
    let [left, top, right, bottom] = bounds(&clips);
    let [width, height] = [right - left, bottom - top].map(|side| side as u16);

    let unwritten =
        |why: gif::EncodingError| Failure::Failed(render!("pack-no-gif", why = why.to_string()));
    let mut encoder = gif::Encoder::new(vec![], width, height, &[]).map_err(unwritten)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(unwritten)?;
    for (movement, clip) in movements.iter().zip(&clips) {
        let beats = puppet.beats(studio, movement);
        let corner =
            [-left - clip.feet[0] * clip.zoom as i32, -top - clip.feet[1] * clip.zoom as i32];
        let mut frames = vec![];
        for (picture, beat) in clip.pictures.iter().zip(&beats) {
            let mut whole = Picture::from_pixel(width.into(), height.into(), BACKDROP.into());
            draw(&mut whole, &magnify(picture, clip.zoom), corner.map(i64::from));
            let mut frame = gif::Frame::from_rgba_speed(width, height, &mut whole, 20);
            frame.delay = (beat.lasts.as_millis() / 10) as u16;
            frame.make_lzw_pre_encoded();
            frames.push(frame);
        }

        let once: Duration = beats.iter().map(|beat| beat.lasts).sum();
        let times = (SHORTEST_SHOWING.as_millis() / once.as_millis().max(1)).clamp(1, 8);
        for frame in frames.iter().cycle().take(frames.len() * times as usize) {
            encoder.write_lzw_pre_encoded_frame(frame).map_err(unwritten)?;
        }
    }
    encoder.into_inner().map_err(unwritten)
}

impl Film {
    pub fn run(self, session: &Session) -> Outcome {
        let studio = session.studio()?;
        let coat = self
            .coat
            .map(|wanted| offline::library(&session.home, None).coat_for(&self.look, &wanted))
            .transpose()?;
        let subject =
            Subject { accessory: self.wearing, coat, ..Subject::new(&self.look, Mood::Content) };
        let puppet = Puppet::new(&studio, subject.clone(), SIZE, 1.0)?;

        let mut movements = movements_of(&puppet);
        if let Some(movement) = self.movement.iter().find(|it| !movements.contains(&it.as_str())) {
            let movements = Message::and(&movements);
            return Err(Failure::Usage(render!("pack-no-movement", movement, movements)));
        }
        if !self.movement.is_empty() {
            movements = self.movement.iter().map(String::as_str).collect();
        }

        if let Some(folder) = &self.frames {
            let unscaled = Puppet::unscaled(&studio, subject.clone())?;
            write_frames(&studio, &unscaled, &movements, folder)?;
        }
        let path = match (self.output, self.frames) {
            (None, Some(folder)) => folder,
            (output, _) => {
                let path = output.unwrap_or_else(|| "film.png".into());
                let bytes = match path.extension() {
                    Some(it) if it.eq_ignore_ascii_case("gif") => {
                        animation(&studio, &puppet, &movements)?
                    }
                    _ => encode_png(&film_strip(&studio, subject, &movements)?)?,
                };
                files::write_shared(&path, &bytes)?;
                path
            }
        };

        let words = render!("pack-filmed", path, movements = Message::and(&movements));
        session.print(&json!({"path": path.to_string_lossy(), "movements": movements}), words)
    }
}
