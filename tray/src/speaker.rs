//! Plays sounds. The device is open only while one plays: an open stream wakes the CPU all the
//! time, and keeps a Mac from sleeping.

use pocketkin_art::{SAMPLE_RATE, Sound};
use pocketkin_client::link::spawn;
use rodio::{Decoder, DeviceSinkBuilder, Source, buffer::SamplesBuffer};
use std::{io::Cursor, num::NonZero, sync::mpsc, time::Duration};

const LONGEST: Duration = Duration::from_secs(20);
/// Lets the device's buffer drain before it is closed.
const TAIL: Duration = Duration::from_millis(300);

pub struct Speaker(mpsc::SyncSender<Option<(Sound, u8)>>);

impl Speaker {
    pub fn new() -> Self {
        let (sender, requests) = mpsc::sync_channel(4);
        spawn("speaker", move || {
            let mut next = None;
            while let Some(request) = next.take().or_else(|| requests.recv().ok()) {
                let Some((sound, volume)) = request else { continue };
                // A newer sound cuts this one short.
                let wait = |lasts| next = requests.recv_timeout(lasts).ok();
                if let Err(why) = play(sound, volume, wait) {
                    log::warn!("no sound: {why}");
                }
                pocketkin_process::heap::give_back();
            }
        });
        Self(sender)
    }

    pub fn play(&self, sound: Sound, volume: u8) {
        let _ = self.0.try_send(Some((sound, volume)));
    }

    pub fn hush(&self) {
        let _ = self.0.try_send(None);
    }
}

fn play(
    sound: Sound,
    volume: u8,
    wait: impl FnOnce(Duration),
) -> Result<(), Box<dyn std::error::Error>> {
    let clip = match sound {
        Sound::Samples(samples) => {
            SamplesBuffer::new(NonZero::<u16>::MIN, SAMPLE_RATE.try_into()?, samples)
        }
        Sound::Wav(bytes) => {
            let wav = Decoder::new_wav(Cursor::new(bytes))?;
            SamplesBuffer::new(
                wav.channels(),
                wav.sample_rate(),
                wav.take_duration(LONGEST).collect::<Vec<_>>(),
            )
        }
    };
    let lasts = clip.total_duration().unwrap_or(LONGEST);
    let mut device = DeviceSinkBuilder::open_default_sink()?;
    device.log_on_drop(false);
    // Squared, because loudness is heard on a curve.
    device.mixer().add(clip.amplify((f32::from(volume) / 100.0).powi(2)));
    wait(lasts + TAIL);
    Ok(())
}
