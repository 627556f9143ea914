//! What the pet says, and how its doings are told.

use crate::{Event, PetId, Scene, turn::Turn};
use pocketkin_language::{Message, ids_starting_with, message};
use pocketkin_protocol::{Cue, EventKind, Figure, Mood, Streak};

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
        self.speak_as(self.pet.id, occasion)
    }

    /// Likewise for any pet of the household.
    fn speak_as(&mut self, id: PetId, occasion: &str) -> Option<Message> {
        let library = self.world.library;
        let scene = self.scene();
        let pet = scene.whole().pet_with(id)?;
        let species = library.species(&pet.species)?;
        // A program that may only care for the pet hears its answer, and must not learn the name.
        let owner = self.game.household.calls_you.clone().filter(|_| self.log.actor.is_owner());

        let mood = if id == self.pet.id { scene.mood() } else { Mood::Content };
        let season = self.rules.seasons.as_ref().map_or("", |_| scene.whole().season().as_str());
        let mut circumstances = vec!["any", mood.as_str(), time_of_day(&scene), season];
        if self.rules.individuals.is_some() {
            circumstances.extend(pet.temperament().streaks().into_iter().map(Streak::as_str));
            circumstances.extend(owner.as_ref().map(|_| "introduced"));
        }

        let mut lines: Vec<&str> = vec![];
        for voice in species.voices().filter_map(|id| library.voice(id)) {
            lines.extend(circumstances.iter().flat_map(|when| voice.lines(occasion, when)));
        }
        let is_festive =
            matches!(occasion, "chatter" | "cuddle" | "welcome") && !species.talk_with_emotes;
        let festival = scene.whole().festival().filter(|_| is_festive);
        let festive: Vec<String> =
            festival.iter().flat_map(|it| &it.lines).map(|it| String::from(&**it)).collect();
        lines.extend(festive.iter().map(String::as_str));

        let name = pet.name.clone();
        let line = self.game.voice.choose(&lines)?;
        let speech =
            Message::line(line).with("name", &name).with("owner", &owner.unwrap_or_default());
        if id == self.pet.id {
            self.pet.speech = Some(speech.clone());
        }
        Some(speech)
    }

    /// Makes an event one pet's, with that pet's own words for the occasion.
    pub fn about(&mut self, id: PetId, occasion: &str, event: Event) -> Event {
        let scene = self.scene().whole();
        let housemate = self.game.household.resting().find(|pet| pet.id == id);
        let housemate = housemate.map(|pet| scene.figure_of(pet));
        Event { pet: Some(id), housemate, speech: self.speak_as(id, occasion), ..event }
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
