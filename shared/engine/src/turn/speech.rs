//! What the pet says, and how its doings are told.

use crate::{Event, Scene, turn::Turn};
use pocketkin_language::{Message, ids_starting_with, message};
use pocketkin_protocol::{Cue, EventKind, Figure};

fn time_of_day(scene: &Scene) -> &'static str {
    match scene.world.zone.to_datetime(scene.game.seen).hour() {
        5..12 => "morning",
        12..18 => "afternoon",
        18..22 => "evening",
        _ => "night",
    }
}

impl Turn<'_> {
    /// Has the pet say a line for the occasion, if its voice has any.
    pub fn speak(&mut self, occasion: &str) -> Option<Message> {
        let library = self.world.library;
        let scene = self.scene();
        let season = self.rules.seasons.as_ref().map_or("", |_| scene.whole().season().as_str());
        let circumstances = ["any", scene.mood().as_str(), time_of_day(&scene), season];
        let voices = self.species.voices().filter_map(|id| library.voice(id));
        let lines = voices.flat_map(|voice| circumstances.map(|when| voice.lines(occasion, when)));
        let festival =
            matches!(occasion, "chatter" | "cuddle" | "welcome").then(|| scene.whole().festival());
        let festive = festival
            .flatten()
            .into_iter()
            .flat_map(|it| &it.lines)
            .filter(|_| !self.species.talk_with_emotes);
        let festive: Vec<String> = festive.map(|it| String::from(&**it)).collect();
        let lines: Vec<_> = lines.flatten().chain(festive.iter().map(String::as_str)).collect();
        let line = self.game.voice.choose(&lines)?;
        self.pet.speech = Some(self.scene().fill(line));
        self.pet.speech.clone()
    }

    /// One of the messages whose ids begin so; for choice, one that has not come up lately.
    pub fn pick_message(&mut self, start: &str) -> Option<Message> {
        // A line is remembered by a fingerprint in which its last letter hardly counts.
        let backwards = |id: &str| id.chars().rev().collect::<String>();
        let keys: Vec<_> = ids_starting_with(start).into_iter().map(backwards).collect();
        let keys: Vec<_> = keys.iter().map(String::as_str).collect();
        let id = backwards(self.game.voice.choose_loosely(&keys)?);
        Some(Message::new(format_args!("{id}")).with("name", &self.pet.name))
    }

    /// How the pet looks just now.
    pub fn figure(&self) -> Figure {
        self.scene().whole().figure_of(self.pet)
    }

    /// An event with the narrator's sentence and the pet's own words for the occasion.
    pub fn narrate(&mut self, kind: EventKind, occasion: &str, cue: Cue) -> Event {
        self.narrate_as(
            kind,
            occasion,
            cue,
            message!("narrator-event-{occasion}", name = self.pet.name),
        )
    }

    /// The same, with another sentence.
    pub fn narrate_as(
        &mut self,
        kind: EventKind,
        occasion: &str,
        cue: Cue,
        text: Message,
    ) -> Event {
        // Feedback on the owner's own action is no interruption; anything else must be a notice.
        let audible = matches!(kind, EventKind::Action | EventKind::Refused | EventKind::Hatched);
        Event { speech: self.speak(occasion), cue: Some(cue), audible, ..Event::new(kind, text) }
    }
}
