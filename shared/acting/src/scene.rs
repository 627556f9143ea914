//! What an event looks like. Every client asks here, so that they agree.

use crate::Act;
use pocketkin_art::Subject;
use pocketkin_protocol::{Cue, Event, EventKind, Mood, Status};

/// An event that deserves more than an animation, where there is room for more.
#[derive(Debug, Clone, PartialEq)]
pub enum Moment {
    Hatching,
    Growing,
    Evolving,
    /// It has evolved into an egg of this species.
    IntoAnEgg(String),
    /// A wild creature has become an egg of this species.
    Tamed(String),
    Victory,
    Farewell,
    /// A habit, a keepsake, a visitor's note, a festival, or something that has opened.
    Find,
    /// It is back from an outing.
    Homecoming {
        has_finds: bool,
    },
    /// There is nothing to see, but it is worth reading.
    News,
}

fn once_each(poses: &[&str]) -> Vec<Act> {
    poses.iter().copied().map(Act::once).collect()
}

impl Moment {
    /// What is acted out first, as what the creature was.
    pub fn build_up(&self) -> Vec<Act> {
        once_each(match self {
            Self::Hatching => &["hatch"],
            Self::Growing | Self::Evolving => &["glow"],
            Self::IntoAnEgg(_) | Self::Tamed(_) => &["cuddle", "glow"],
            Self::Victory => &["joy"],
            Self::Farewell => &["look-about", "greet"],
            Self::Find | Self::Homecoming { .. } | Self::News => &[],
        })
    }

    /// What follows, as what it has become.
    pub fn reveal(&self) -> Vec<Act> {
        once_each(match self {
            Self::Hatching | Self::Growing | Self::Evolving => &["emerge", "greet"],
            Self::Victory => &["grow", "joy"],
            _ => &[],
        })
    }

    /// Both, for a creature that has changed already.
    pub fn acts_from(&self, former: &Subject) -> Vec<Act> {
        let build_up = self.build_up().into_iter().map(|act| act.played_as(former.clone()));
        build_up.chain(self.reveal()).collect()
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scene {
    /// For a whole body.
    pub acts: Vec<Act>,
    /// The same in brief, for a portrait.
    pub gist: Vec<Act>,
    pub speech: Option<String>,
    pub moment: Option<Moment>,
    /// The owner has just asked for it, so it is acted out whatever else is going on.
    pub is_asked_for: bool,
    pub is_about_work: bool,
    /// The id of the pet that acts it, if that is not the active one.
    pub housemate: Option<String>,
}

/// How the pet looks as an event comes. One that is about to change its form has not done so yet.
pub fn subject_at(event: &Event, status: &Status) -> Subject {
    let subject = Subject::of(status);
    let is_about_its_form = matches!(event.kind, EventKind::Grew | EventKind::Evolved);
    match &event.former {
        Some(former)
            if event.housemate.is_none() && !is_about_its_form && event.species.is_none() =>
        {
            Subject { state: subject.state, ..Subject::dressed(former.clone(), subject.mood) }
        }
        _ => subject,
    }
}

fn moment_of(event: &Event, status: &Status) -> Option<Moment> {
    Some(match (event.kind, event.species.clone()) {
        (EventKind::Hatched, _) => Moment::Hatching,
        (EventKind::Grew, _) => Moment::Growing,
        (EventKind::Evolved, Some(species)) if status.pet.is_none() => Moment::IntoAnEgg(species),
        (EventKind::Evolved, _) => Moment::Evolving,
        (EventKind::Action, Some(species)) => Moment::Tamed(species),
        (EventKind::Won, _) => Moment::Victory,
        (EventKind::Died | EventKind::Left, _) => Moment::Farewell,
        (
            EventKind::Novelty
            | EventKind::Taste
            | EventKind::Visitor
            | EventKind::Festival
            | EventKind::Opened
            | EventKind::Discovery
            | EventKind::Answered,
            _,
        ) => Moment::Find,
        (EventKind::Returned, _) => {
            let has_coins = event.coins.is_some_and(|coins| coins > 0);
            Moment::Homecoming { has_finds: has_coins || !event.finds.is_empty() }
        }
        (EventKind::Birthday, _) if event.party.is_some() => Moment::Find,
        (EventKind::Reborn | EventKind::Birthday, _) => Moment::News,
        _ => return None,
    })
}

impl Scene {
    pub fn of(event: &Event, status: &Status) -> Self {
        let mut gist = Vec::from_iter(event.cue.map(|cue| Act::of(cue.as_str())));
        if event.kind == EventKind::Move && !event.tricks.is_empty() {
            gist = Act::tricks(&event.tricks);
        }

        let moment = moment_of(event, status);
        let acts = match (&moment, &event.former, &event.habit) {
            (Some(hatching @ Moment::Hatching), ..) => {
                let species = status.pet.as_ref().map_or("", |pet| &pet.species);
                hatching.acts_from(&Subject::egg_of(species))
            }
            (Some(change @ (Moment::Growing | Moment::Evolving)), Some(former), _) => {
                change.acts_from(&Subject::dressed(former.clone(), Mood::Content))
            }
            (_, _, Some(habit)) => vec![Act::habit(habit)],
            // That cue only draws the eye to the icon.
            _ if event.cue == Some(Cue::Notice) => vec![],
            _ => gist.clone(),
        };

        // A portrait must not give away what is about to emerge.
        if acts.iter().any(|act| act.as_another.is_some()) {
            gist.clone_from(&acts);
        }

        // A pop-up repeats what the pet has said already.
        let speech = if event.kind == EventKind::Notice { None } else { event.speech.clone() };
        let is_asked_for = matches!(
            event.kind,
            EventKind::Action
                | EventKind::Refused
                | EventKind::Move
                | EventKind::Hatched
                | EventKind::Answered
        );
        let is_about_work = matches!(event.kind, EventKind::Reaction | EventKind::Reward);
        let scene =
            Self { acts, gist, speech, moment, is_asked_for, is_about_work, housemate: None };

        // A portrait and a moment have room for the active pet alone.
        match event.housemate {
            Some(_) => Self { housemate: event.pet.clone(), gist: vec![], moment: None, ..scene },
            None => scene,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.acts.is_empty() && self.speech.is_none()
    }
}
