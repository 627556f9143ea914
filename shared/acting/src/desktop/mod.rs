//! Directs the cast on the desktop: the pets and their furniture, strangers, and the props of an outing.

mod appearance;
mod events;
mod feather;
mod furniture;
mod household;
mod noticing;
mod outing;
mod strangers;
mod touch;
mod wild;

pub use appearance::{Appearance, Away, Housemate};

use crate::{Act, Cast, Creature, Id, Layer, Moment, Placed, mingling::Mingling};
use household::{Household, show_its_character};
use noticing::Noticed;
use outing::Outing;
use pocketkin_art::Studio;
use pocketkin_protocol::Care;
use pocketkin_roam::{Point, Position, Rect, Side, Temper, Time};
use std::{collections::BTreeMap, rc::Rc, time::Duration};
use strangers::Strangers;

pub const PET: Id = Id(0);
pub const WILD: Id = Id(1);
const VISITOR: Id = Id(2);

/// How often its place is noted as it strolls. It is also noted whenever it has been carried.
const REMEMBER_EVERY: Duration = Duration::from_secs(600);

/// What the desktop is asked. Each answer may take a while, so it is asked only when it matters.
pub trait Surroundings {
    /// Whether the owner has asked for no disturbance, or for less motion.
    fn wants_stillness(&self) -> bool;
    /// Whether some program is playing. What it plays is never asked.
    fn has_music(&self) -> bool;
    /// Whether the owner is at our window, where the pet speaks for itself.
    fn is_at_the_window(&self) -> bool;
    /// The wall clock, for the sign that counts down an outing.
    fn since_1970(&self) -> Duration;
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum MenuOf {
    Pet,
    Wild,
    /// By its own id.
    Housemate(String),
    /// By the id of the item.
    Furniture(String),
}

/// What the play asks of whoever runs it.
#[derive(Debug, Clone, PartialEq)]
pub enum Intent {
    /// The pet has been clicked or stroked.
    Pet {
        by_a_click: bool,
    },
    Give(Care),
    /// By the id of a pet that is not the active one.
    CuddleAHousemate(String),
    GreetTheVisitor,
    /// The sound of this name, if the pet's look has one of its own.
    Sound(&'static str),
    OpenTheWindow,
    /// The sack of an outing's finds has been clicked.
    ShowTheStory,
    /// The sign of a job has been clicked.
    AnswerTheSign,
    /// A creature's menu should open beside this box, on that side if there is room.
    OpenAMenu {
        of: MenuOf,
        beside: Rect,
        side: Side,
    },
    KeepThePlace(Position),
    KeepTheFurniture(BTreeMap<String, f64>),
    /// It has said how to put it away.
    NoteTheIntroduction,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Visibility {
    Shown,
    NoMonitor,
    HiddenForFullscreen,
    HiddenForOurWindow,
}

pub struct DesktopPlay {
    pub cast: Cast,
    /// What it says the first time that it has nothing else to show.
    pub introduction: Option<String>,
    /// By item: how far across the monitor each piece of furniture stands, from 0 to 1.
    pub furniture_places: BTreeMap<String, f64>,
    surroundings: Box<dyn Surroundings>,
    /// The pet is on the desktop once there is this, and a monitor.
    appearance: Option<Rc<Appearance>>,
    /// Where it was on an earlier day.
    first_place: Option<Position>,
    outing: Outing,
    noticed: Noticed,
    wild_is_leaving: bool,
    household: Household,
    mingling: Mingling,
    strangers: Strangers,
    feather: Option<feather::Feather>,
    /// What it will say, once it has arrived and acted.
    next_words: Option<String>,
    remember_at: Time,
    intents: Vec<Intent>,
}

impl DesktopPlay {
    pub fn new(
        studio: Rc<Studio>,
        surroundings: Box<dyn Surroundings>,
        first_place: Option<Position>,
        seed: u64,
    ) -> Self {
        Self {
            cast: Cast::new(studio, seed),
            introduction: None,
            surroundings,
            appearance: None,
            first_place,
            outing: Outing::default(),
            noticed: Noticed::default(),
            wild_is_leaving: false,
            household: Household::default(),
            mingling: Mingling::new(!seed),
            strangers: Strangers::default(),
            feather: None,
            furniture_places: BTreeMap::new(),
            next_words: None,
            remember_at: REMEMBER_EVERY,
            intents: vec![],
        }
    }

    pub fn pet(&self) -> Option<&Creature> {
        self.cast.creature(PET)
    }

    pub fn take_intents(&mut self) -> Vec<Intent> {
        std::mem::take(&mut self.intents)
    }

    pub fn visibility(&self) -> Visibility {
        let Some(Creature { roamer, .. }) = self.pet() else { return Visibility::NoMonitor };
        match self.cast.desktop().monitor(&roamer.monitor().name) {
            None => Visibility::NoMonitor,
            Some(_) if roamer.is_held() => Visibility::Shown,
            Some(monitor) if monitor.has_fullscreen => Visibility::HiddenForFullscreen,
            Some(_) if roamer.is_crowded_out() => Visibility::HiddenForOurWindow,
            Some(_) => Visibility::Shown,
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.visibility() != Visibility::Shown
    }

    /// Whether it is on the screen and at home, and so can answer in a bubble.
    pub fn can_speak(&self) -> bool {
        let is_in_sight = self.pet().is_some_and(|pet| pet.roamer.figure().is_some());
        is_in_sight
            && !self.is_hidden()
            && self.appearance.as_ref().is_some_and(|it| it.away.is_none())
    }

    pub fn say(&mut self, words: String) {
        if let Some(Creature { bubble, roamer, .. }) = self.cast.creature_mut(PET) {
            bubble.say(words, roamer.monitor());
        }
    }

    pub fn remember_its_place(&mut self, now: Time) {
        self.remember_at = now + REMEMBER_EVERY;
        let place = self.outing.left_from.clone().or(self.pet().map(|pet| pet.roamer.place()));
        self.intents.extend(place.map(Intent::KeepThePlace));
    }

    /// Whether the pets have a ball or a feather to think of.
    fn has_a_toy(&self) -> bool {
        self.cast.has_a_ball() || self.feather.is_some()
    }

    /// Puts the pet on the desktop, as soon as there is a monitor for it.
    fn enter(&mut self, now: Time) {
        let Some(Appearance { looks, manner, away, egg, .. }) = self.appearance.as_deref() else {
            return;
        };
        if self.pet().is_some() {
            return;
        }
        let place = self.first_place.clone();
        let Some(pet) = self.cast.enter(PET, looks.clone(), *manner, place, now) else { return };

        let is_the_first_time = self.first_place.is_none();
        if away.is_some() {
            self.outing.left_from = Some(pet.roamer.place());
            pet.roamer.vanish();
        } else if is_the_first_time && let Some(egg) = egg {
            pet.play(Moment::Hatching.acts_from(egg));
        }
        if is_the_first_time {
            self.remember_its_place(now);
        }
    }

    /// Lets it work at its post or show a habit, in place of a stroll.
    fn answer_a_whim(&mut self, appearance: &Appearance, must_wait: bool) {
        let mut dice = self.cast.dice.fork();
        let Some(pet) = self.cast.creature_mut(PET) else { return };
        let keeps_still = self.surroundings.wants_stillness();
        pet.roamer.keep_still(keeps_still || must_wait || appearance.is_at_work);
        pet.life.hears_music = !keeps_still && pet.has_a_body() && self.surroundings.has_music();
        self.noticed.is_hushed = keeps_still;

        let is_at_ease = matches!(appearance.manner.temper, Temper::Easy | Temper::Bouncy);
        if !is_at_ease || appearance.away.is_some() || keeps_still || pet.is_acting() {
            return;
        }
        if appearance.is_at_work {
            // A body types by itself.
            if pet.has_a_body() {
                return;
            }
            let is_waiting = appearance.placard.as_ref().is_some_and(|it| it.is_waiting);
            pet.play([Act::of(if is_waiting { "fidget" } else { "typing" })]);
        } else if !must_wait {
            show_its_character(pet, &appearance.character, &mut dice);
        }
    }

    /// It waits, and says nothing, while a menu is open.
    pub fn advance(&mut self, has_a_menu: bool, now: Time) {
        self.enter(now);
        let is_hidden = self.is_hidden();
        let Some(appearance) = self.appearance.clone() else { return };
        let Some(pet) = self.cast.creature_mut(PET) else { return };
        if is_hidden {
            pet.bubble.hush();
            pet.roamer.release(now);
            self.put_the_feather_away();
            return self.cast.put_the_ball_away();
        }

        pet.dress(&appearance.looks, now);
        pet.set_temperament(appearance.character.temperament);
        pet.bubble.thought = appearance.need.as_ref().and_then(appearance::badge_of);
        pet.bubble.hold_up(appearance.placard.as_ref(), pet.roamer.bounds(), pet.roamer.monitor());
        if has_a_menu {
            for id in self.pets() {
                self.mingling.call_away(id, &mut self.cast, now);
                if let Some(pet) = self.cast.creature_mut(id) {
                    pet.roamer.pause(Duration::from_secs(10), now);
                }
            }
        }
        if !self.household.has_gathered {
            self.call_the_roll(&appearance, now);
        }
        self.greet_the_owner(now);
        self.place_the_furniture(&appearance);

        // A whim is when it asks whether it may stir, so the pace is set again after that.
        self.set_the_pace(&appearance, now);
        self.answer_their_whims(&appearance, now);
        self.set_the_pace(&appearance, now);
        self.direct_the_visitor(&appearance, now);
        let is_up = !matches!(appearance.manner.temper, Temper::Asleep | Temper::Frozen);
        self.dangle_the_feather(is_up && appearance.away.is_none(), now);
        self.advance_the_cast(&appearance, now);

        let had_no_wild = self.cast.creature(WILD).is_none();
        self.direct_the_wild(&appearance, now);
        if had_no_wild && self.cast.creature(WILD).is_some() {
            // The newcomer has yet to be told how to rest.
            return self.advance(has_a_menu, now);
        }
        self.place_the_props(&appearance, now);

        if self.pet().is_some_and(|pet| pet.roamer.is_at_rest()) {
            if !has_a_menu {
                self.say_what_waited(&appearance);
            }
            if self.remember_at <= now {
                self.remember_its_place(now);
            }
        }
    }

    /// What one has just finished may let another begin, so they are moved on twice.
    fn advance_the_cast(&mut self, appearance: &Appearance, now: Time) {
        for _ in 0..2 {
            self.mingle(appearance, now);
            self.react_in_character(appearance);
            if self.cast.advance(now).is_some() {
                self.intents.push(Intent::Give(Care::Play));
            }
        }
    }

    /// Speaks once it has nothing else to show.
    fn say_what_waited(&mut self, appearance: &Appearance) {
        if self.pet().is_none_or(|pet| pet.is_acting() || pet.bubble.words().is_some()) {
            return;
        }
        if let Some(words) = self.next_words.take() {
            return self.say(words);
        }

        let is_free = appearance.manner.temper != Temper::Asleep
            && appearance.need.is_none()
            && appearance.placard.is_none();
        if let Some(words) =
            self.introduction.take_if(|_| is_free && !self.surroundings.is_at_the_window())
        {
            self.intents.push(Intent::NoteTheIntroduction);
            self.say(words);
        }
    }

    /// Hidden, it has none.
    pub fn deadline(&self, now: Time) -> Option<Time> {
        if self.is_hidden() {
            return None;
        }
        let deadlines = [
            self.cast.deadline(),
            self.deadline_of_the_props(now),
            self.noticed.deadline(),
            self.feather.as_ref().map(feather::Feather::deadline),
            self.mingling.deadline(now),
            self.strangers.deadline(now).filter(|_| !self.noticed.owner_is_away),
        ];
        deadlines.into_iter().flatten().min()
    }

    pub fn sprites(&mut self, pointer: Option<Point>) -> Vec<Placed> {
        if self.is_hidden() {
            return vec![];
        }
        let mut sprites = self.cast.sprites(pointer.or(self.noticed.watched()));

        sprites.extend(self.feather.as_ref().and_then(feather::Feather::placed));
        sprites.sort_by_key(|placed| placed.layer);

        // The leading pet's monitor is clear, but another may be on one that is not.
        sprites.retain(|Placed { layer, monitor, .. }| {
            let (Layer::Pet(id) | Layer::Bubble(id)) = *layer else { return true };
            let Some(Creature { roamer, .. }) = self.cast.creature(id) else { return true };
            roamer.is_held() || !(monitor.has_fullscreen || roamer.is_crowded_out())
        });

        // What cannot step aside for our window goes behind it.
        let roams = self.appearance.as_ref().is_some_and(|it| !it.manner.stays);
        if let Some(window) = self.cast.desktop().our_window()
            && roams
        {
            sprites.retain(|Placed { layer, sprite, monitor }| {
                !matches!(layer, Layer::Furniture(_) | Layer::Prop(_) | Layer::Wild(_))
                    || !window.contains(sprite.middle(monitor))
            });
        }
        sprites
    }
}
