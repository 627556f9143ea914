//! A tiny synthesiser, for tunes written as notes.

use pocketkin_language::render;
use pocketkin_notation::{Fault, TomlFile};
use serde::Deserialize;
use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 44_100;
const LONGEST_MS: u32 = 20_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tune {
    wave: Wave,
    notes: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wave {
    Sine,
    Triangle,
    Bell,
}

struct Note {
    /// The pitch at its start and end, in hertz. A rest has none.
    slide: Option<(f32, f32)>,
    ms: u16,
}

fn hertz(name: &str) -> Option<f32> {
    let (letter, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    let scale = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let step = scale.iter().position(|known| *known == letter)? as f32;
    let above_a4 = (f32::from(octave.parse::<u8>().ok()?) - 4.0) * 12.0 + step - 9.0;
    Some(440.0 * (above_a4 / 12.0).exp2())
}

fn note(word: &str) -> Option<Note> {
    let (pitch, ms) = word.split_once(':')?;
    let (from, to) = pitch.split_once('>').unwrap_or((pitch, pitch));
    let slide = if pitch == "-" { None } else { Some((hertz(from)?, hertz(to)?)) };
    Some(Note { slide, ms: ms.parse().ok()? })
}

pub(crate) fn render(file: &TomlFile, pitch: f32) -> Result<Vec<f32>, Fault> {
    let Tune { wave, notes } = file.parse()?;
    let mut samples = vec![];
    let mut total_ms = 0;
    for word in notes.split_whitespace() {
        let wrong = || render!("tune-not-a-note", word);
        let Note { slide, ms } = note(word).ok_or_else(|| file.fault("notes", wrong()))?;
        total_ms += u32::from(ms);
        if total_ms > LONGEST_MS {
            return Err(file.fault("notes", render!("tune-too-long")));
        }
        let length = u32::from(ms) * SAMPLE_RATE / 1000;
        let mut phase = 0.0f32;
        for i in 0..length {
            let Some((from, to)) = slide else {
                samples.push(0.0);
                continue;
            };
            let progress = i as f32 / length as f32;
            let hertz = pitch * from * (to / from).powf(progress);
            phase = (phase + hertz / SAMPLE_RATE as f32).fract();

            // Both ends fade, since a note that starts or stops at once clicks.
            let fade = (i as f32 / 250.0).min((length - i) as f32 / 700.0).min(1.0);
            samples.push(0.5 * fade * wave.at(phase, progress));
        }
    }
    Ok(samples)
}

impl Wave {
    fn at(self, phase: f32, progress: f32) -> f32 {
        let partial = |n: f32| (TAU * n * phase).sin();
        match self {
            Self::Sine => partial(1.0) * (1.0 - 0.4 * progress),
            Self::Triangle => (4.0 * (phase - 0.5).abs() - 1.0) * (1.0 - 0.4 * progress),
            Self::Bell => (0.75 * partial(1.0) + 0.25 * partial(3.0)) * (-3.0 * progress).exp(),
        }
    }
}
