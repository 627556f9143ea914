//! Everything that is on the desktop, and how it moves on in time.

mod company;
mod fading;
mod story;
mod touch;
mod words;

use super::{
    Line, Outlook,
    actor::{Act, Actor},
    bubble::{self, Speech},
    hand::Hand,
    memory,
    menu::Menu,
    placard::Sign,
    screen::{DisplayError, Layer, Screen},
    stage::Stage,
};
use crate::{message::Post, platform};
use company::Company;
use pocketkin_art::{Picture, Studio, Subject};
use pocketkin_client::trays::Sighting;
use pocketkin_home::{Home, packs};
use pocketkin_roam::{Desktop, Monitor, Rect, Temper, Time};
use std::{rc::Rc, sync::atomic::Ordering::Relaxed, time::Duration};

/// How often its place is noted as it strolls. It is also noted whenever it has been carried.
const REMEMBER_EVERY: Duration = Duration::from_secs(600);

/// Of the things that it takes into its head to do.
const HABIT_ONE_IN: u8 = 6;

pub struct Scene<'a> {
    home: &'a Home,
    post: &'a Post,
    line: &'a Line,
    studio: Studio,
    desktop: Desktop,
    outlook: Option<Outlook>,
    /// There is none until there is an outlook, and a monitor.
    pet: Option<Actor>,
    /// How it looked until just now. Every event of one moment comes with the status after them all.
    former: Option<(Subject, Time)>,
    company: Company,
    speech: Option<Speech>,
    /// What it will say, once it has arrived and acted.
    next_words: Option<String>,
    /// The thought of a need: its badge and grain, and its picture.
    thought: Option<((&'static str, u32), Rc<Picture>)>,
    sign: Option<Sign>,
    menu: Option<Menu>,
    awaits_lettering: bool,
    owes_an_introduction: bool,
    hand: Hand,
    stage: Stage,
    remember_at: Time,
    /// When to look where the pointer is, while clicks pass through.
    glance_at: Option<Time>,
}

/// How many of a monitor's pixels one of a sign's or a ball's takes.
fn grain(size: u8, monitor: &Monitor) -> u32 {
    ((f64::from(size) * monitor.scale * monitor.density).round() as u32).max(1)
}

impl<'a> Scene<'a> {
    pub(super) fn new(
        home: &'a Home,
        post: &'a Post,
        line: &'a Line,
    ) -> Result<Self, DisplayError> {
        Ok(Self {
            home,
            post,
            line,
            studio: Studio::new(Box::new(packs::reader(home))).map_err(DisplayError::of)?,
            desktop: Desktop::default(),
            outlook: None,
            pet: None,
            former: None,
            company: Company::default(),
            speech: None,
            next_words: None,
            thought: None,
            sign: None,
            menu: None,
            awaits_lettering: false,
            owes_an_introduction: !memory::has_introduced_itself(home),
            hand: Hand::default(),
            stage: Stage::default(),
            remember_at: REMEMBER_EVERY,
            glance_at: None,
        })
    }

    pub fn set_desktop(&mut self, desktop: Desktop, now: Time) {
        if desktop != self.desktop {
            for actor in self.pet.iter_mut().chain(&mut self.company.wild) {
                actor.roamer.set_desktop(desktop.clone(), now);
            }
            self.desktop = desktop;
        }
    }

    pub fn is_riding(&self) -> bool {
        self.pet.as_ref().is_some_and(|pet| pet.roamer.is_on_a_window())
    }

    pub fn is_crowded_out(&self) -> bool {
        self.pet.as_ref().is_some_and(|pet| pet.roamer.is_crowded_out())
    }

    pub fn sighting(&self) -> Sighting {
        let Some(Actor { roamer, .. }) = &self.pet else { return Sighting::NoMonitor };
        match self.desktop.monitor(&roamer.monitor().name) {
            None => Sighting::NoMonitor,
            Some(_) if roamer.is_held() => Sighting::OnTheScreen,
            Some(monitor) if monitor.has_fullscreen => Sighting::HiddenForFullscreen,
            Some(_) if roamer.is_crowded_out() => Sighting::HiddenForOurWindow,
            Some(_) => Sighting::OnTheScreen,
        }
    }

    fn is_hidden(&self) -> bool {
        self.sighting() != Sighting::OnTheScreen
    }

    pub fn remember_place(&mut self, now: Time) {
        self.remember_at = now + REMEMBER_EVERY;
        let place =
            self.company.left_from.clone().or(self.pet.as_ref().map(|it| it.roamer.place()));
        place.inspect(|place| memory::keep_place(self.home, place));
    }

    pub fn advance(&mut self, now: Time) {
        self.enter(now);
        if self.is_hidden() {
            (self.speech, self.menu, self.company.ball) = (None, None, None);
            self.hand = Hand::default();
            self.pet.iter_mut().for_each(|pet| pet.roamer.release(now));
            return;
        }
        let (Some(pet), Some(outlook)) = (&mut self.pet, &self.outlook) else { return };
        pet.dress(&self.studio, (&outlook.subject, outlook.size), outlook.revision, now);
        if self.menu.is_some() {
            pet.roamer.pause(Duration::from_secs(10), now);
        }
        if pet.roamer.has_a_whim(now) {
            let keeps_still = platform::wants_stillness();
            // At work it stays at its post.
            pet.roamer.keep_still(keeps_still || outlook.is_at_work);
            let is_at_ease = matches!(outlook.manner.temper, Temper::Easy | Temper::Bouncy)
                && outlook.away.is_none();
            let is_free = is_at_ease && !keeps_still && !pet.is_acting();
            if is_free && outlook.is_at_work {
                let is_waiting = outlook.placard.as_ref().is_some_and(|it| it.is_waiting);
                pet.act([Act::of(if is_waiting { "fidget" } else { "typing" })], now);
            } else if is_free && fastrand::u8(..HABIT_ONE_IN) == 0 {
                pet.act(
                    fastrand::choice(&outlook.habits).and_then(|it| Act::habit(&self.studio, it)),
                    now,
                );
            }
        }
        pet.advance(&self.studio, now);
        let wanted = outlook
            .placard
            .as_ref()
            .map(|it| Sign::new(it, pet.roamer.bounds(), pet.roamer.monitor()));
        if !self
            .sign
            .as_ref()
            .zip(wanted.as_ref())
            .is_some_and(|(up, wanted)| up.is_the_same_as(wanted))
        {
            self.sign = wanted;
        }
        self.advance_company(now);
        self.speech.take_if(|speech| speech.ends().is_some_and(|ends| ends <= now));
        self.menu.take_if(|menu| menu.closes.is_some_and(|closes| closes <= now));
        if self.pet.as_ref().is_some_and(|pet| pet.roamer.is_at_rest()) {
            self.say_what_waited();
            if self.remember_at <= now {
                self.remember_place(now);
            }
        }
        self.order_lettering();
    }

    /// Hidden, it has none.
    pub fn deadline(&self, now: Time) -> Option<Time> {
        let deadlines = [
            self.pet.as_ref()?.deadline(),
            self.company.deadline(self.outlook.as_ref()?, now),
            self.speech.as_ref().and_then(Speech::ends),
            self.menu.as_ref().and_then(|menu| menu.closes),
            self.glance_at,
        ];
        deadlines.into_iter().flatten().min().filter(|_| !self.is_hidden())
    }

    pub fn draw(&mut self, screen: &mut dyn Screen) -> Result<(), DisplayError> {
        let (is_hidden, studio) = (self.is_hidden(), &self.studio);
        let mut sprites = vec![];
        let (Some(pet), Some(outlook)) = (&mut self.pet, &self.outlook) else { return Ok(()) };
        let (monitor, bounds) = (pet.roamer.monitor().clone(), pet.roamer.bounds());
        let is_here = pet.roamer.figure().is_some() && !is_hidden;
        if !is_hidden {
            sprites.extend(pet.sprite(studio, self.hand.pointer).map(|it| (Layer::Pet, it)));
            // What cannot step aside for our window goes behind it.
            let ours = self.desktop.our_window().filter(|_| !outlook.manner.stays);
            let company = self.company.sprites(studio, outlook, &pet.roamer).into_iter();
            sprites.extend(company.filter(|(layer, it)| {
                *layer == Layer::Ball || ours.is_none_or(|ours| !ours.contains(it.middle(&monitor)))
            }));
            let menu = self.menu.as_mut().and_then(|menu| menu.sprite(studio, &monitor));
            sprites.extend(menu.map(|it| (Layer::Menu, it)));
        }
        if is_here {
            let thought = outlook.need.as_ref().filter(|_| !pet.roamer.is_held()).map(|need| {
                let key = (need.badge, (grain(outlook.size, &monitor) * 2).div_ceil(3));
                self.thought.take_if(|(drawn, _)| *drawn != key);
                let drawn = || (key, Rc::new(studio.thought(key.0, key.1)));
                bubble::thought(self.thought.get_or_insert_with(drawn).1.clone(), bounds, &monitor)
            });
            let speech = self.speech.as_mut().and_then(|it| it.sprite(studio, bounds, &monitor));
            let sign = self.sign.as_ref().and_then(|it| it.sprite(bounds, &monitor));
            sprites.extend(speech.or(sign).or(thought).map(|it| (Layer::Bubble, it)));
        } else if !is_hidden {
            // While it is out, the job's sign stands on its own.
            let post = self.company.sign_bounds(outlook, &pet.roamer).map(|it| Rect {
                left: it.left - it.width() * 0.3,
                right: it.right + it.width() * 0.3,
                ..it
            });
            let sign =
                self.sign.as_ref().zip(post).and_then(|(it, post)| it.sprite(post, &monitor));
            sprites.extend(sign.map(|it| (Layer::Bubble, it)));
        }
        let can_speak = is_here && outlook.away.is_none();
        self.line.can_speak.store(can_speak, Relaxed);
        self.stage.set_discretion(screen, outlook.discretion)?;
        use Layer::*;
        for layer in [Prop, Wild, Pet, Ball, Bubble, Menu] {
            let sprite = sprites.iter().find(|(its, _)| *its == layer);
            self.stage.set(screen, layer, sprite.map(|(_, it)| (it.clone(), &monitor)))?;
        }
        Ok(())
    }
}
