//! Runs the play on a real desktop. It gives it the pointer, fonts and the disk, draws its menu, and
//! carries out what it asks for.

use super::{
    Mailbox, PetDisplay,
    layers::Layers,
    lettering::{self, Lettered},
    memory,
    menu::Menu,
    screen::{DisplayError, Input, Layer, Screen},
};
use crate::{
    errand::Errand,
    errand::Feedback,
    message::{Message, Outbox},
    platform,
};
use pocketkin_acting::{
    DesktopPlay, Gesture, Hand, Intent, MenuOf, PET, Placed, Scene, Surroundings, Visibility,
};
use pocketkin_art::Studio;
use pocketkin_client::offers::family;
use pocketkin_home::{Home, packs};
use pocketkin_language::render;
use pocketkin_programs::{
    trays::Sighting,
    windows::{self, Wish},
};
use pocketkin_protocol::calls;
use pocketkin_roam::{Rect, Roamer, Side, Time};
use std::{
    rc::Rc,
    sync::atomic::Ordering::Relaxed,
    time::{Duration, SystemTime},
};

struct ThisDesktop(Home);

impl Surroundings for ThisDesktop {
    fn wants_stillness(&self) -> bool {
        platform::wants_stillness()
    }

    fn has_music(&self) -> bool {
        platform::has_music()
    }

    fn is_at_the_window(&self) -> bool {
        windows::is_in_front(&self.0)
    }

    fn since_1970(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }
}

pub struct Host<'a> {
    home: &'a Home,
    outbox: &'a Outbox,
    mailbox: &'a Mailbox,
    studio: Rc<Studio>,
    pub play: DesktopPlay,
    pub display: Option<PetDisplay>,
    pub layers: Layers,
    /// When to look where the pointer is, while clicks pass through.
    pub glance_at: Option<Time>,
    hand: Hand,
    menu: Option<Menu>,
    awaits_lettering: bool,
    /// The last answer that it was given to say. If that cannot be drawn it pops up, as no mere
    /// remark does.
    answer: Option<String>,
}

impl<'a> Host<'a> {
    pub(super) fn new(
        home: &'a Home,
        outbox: &'a Outbox,
        mailbox: &'a Mailbox,
    ) -> Result<Self, DisplayError> {
        let studio = Rc::new(Studio::new(Box::new(packs::reader(home))).map_err(DisplayError::of)?);
        let surroundings = Box::new(ThisDesktop(home.clone()));
        let play = DesktopPlay::new(
            Rc::clone(&studio),
            surroundings,
            memory::place(home),
            fastrand::u64(..),
        );

        let mut host = Self {
            home,
            outbox,
            mailbox,
            studio,
            play,
            display: None,
            layers: Layers::default(),
            glance_at: None,
            hand: Hand::default(),
            menu: None,
            awaits_lettering: false,
            answer: None,
        };

        host.play.furniture_places = memory::furniture(home);
        if !memory::has_introduced_itself(home) {
            host.play.introduction = Some(String::new());
        }
        Ok(host)
    }

    fn roamer(&self) -> Option<&Roamer> {
        Some(&self.play.pet()?.roamer)
    }

    pub fn is_riding(&self) -> bool {
        let mut pets = self.play.pets().into_iter().filter_map(|id| self.play.cast.creature(id));
        pets.any(|pet| pet.roamer.is_on_a_window())
    }

    pub fn is_crowded_out(&self) -> bool {
        self.roamer().is_some_and(Roamer::is_crowded_out)
    }

    pub fn sighting(&self) -> Sighting {
        match self.play.visibility() {
            Visibility::Shown => Sighting::OnTheScreen,
            Visibility::NoMonitor => Sighting::NoMonitor,
            Visibility::HiddenForFullscreen => Sighting::HiddenForFullscreen,
            Visibility::HiddenForOurWindow => Sighting::HiddenForOurWindow,
        }
    }

    pub fn update(&mut self, display: PetDisplay, scene: Scene, now: Time) {
        // The language may have changed.
        if let Some(words) = &mut self.play.introduction {
            *words = render!("desktop-introduction");
        }
        self.play.update(display.appearance.clone(), scene, now);
        self.display = Some(display);
    }

    pub fn say_an_answer(&mut self, words: String) {
        self.answer = Some(words.clone());
        self.play.say(words);
    }

    pub fn remember_its_place(&mut self, now: Time) {
        self.play.remember_its_place(now);
        self.carry_out_its_intents(now);
    }

    fn run(&self, errand: Errand) {
        self.outbox.send(Message::Run(errand));
    }

    fn carry_out_its_intents(&mut self, now: Time) {
        for intent in self.play.take_intents() {
            self.carry_out(intent, now);
        }
    }

    fn carry_out(&mut self, intent: Intent, now: Time) {
        let Some(display) = &self.display else { return };
        match intent {
            Intent::Pet { .. } if display.can_be_cuddled => self.outbox.send(Message::LeftClick),
            Intent::Pet { by_a_click: true } if let Some(menu) = self.play.menu_of_the_pet() => {
                self.carry_out(menu, now);
            }
            Intent::Pet { .. } => {}
            Intent::Give(care) => self.run(Errand::care(care)),
            Intent::CuddleAHousemate(id) => {
                self.run(Errand::call(family::cuddle(&id, "").request, Feedback::Refusal))
            }
            Intent::GreetTheVisitor => {
                self.run(Errand::call(calls::Greet::default(), Feedback::Always))
            }
            Intent::Sound(name) => self.outbox.send(Message::Sound(name)),
            Intent::KeepTheFurniture(places) => memory::keep_furniture(self.home, &places),
            Intent::OpenTheWindow => self.run(Errand::OpenWindow(Wish::Raise)),
            Intent::ShowTheStory => self.run(Errand::show(display.story)),
            Intent::AnswerTheSign if let Some(errand) = &display.on_the_sign => {
                self.run(errand.clone())
            }
            Intent::AnswerTheSign => {}
            Intent::OpenAMenu { of, beside, side } => self.open_a_menu(&of, beside, side, now),
            Intent::KeepThePlace(place) => memory::keep_place(self.home, &place),
            Intent::NoteTheIntroduction => memory::note_introduction(self.home),
        }
    }

    fn open_a_menu(&mut self, of: &MenuOf, beside: Rect, side: Side, now: Time) {
        let choices = self.display.as_ref().and_then(|display| display.menus.get(of));
        let Some(choices) = choices.filter(|choices| !choices.rows.is_empty()) else { return };
        if let Some(pet) = self.play.cast.creature_mut(PET) {
            pet.bubble.hush();
        }

        let monitor = self.play.cast.desktop().monitor_nearest(beside.centre());
        self.menu = monitor.map(|monitor| Menu::new(choices.clone(), beside, side, monitor, now));
    }

    pub fn feel(&mut self, input: Input, now: Time) {
        match input {
            Input::Wiped => self.layers.mark_all_stale(),
            Input::OwnerLeft => self.play.set_owner_is_away(true, now),
            Input::OwnerReturned => self.play.set_owner_is_away(false, now),
            _ => {}
        }
        let gesture = self.hand.feel(input, |at| self.layers.find(at).map(|(layer, _)| layer), now);
        let under = self.hand.pointer.and_then(|at| self.layers.find(at));

        if let Input::Pressed(at) | Input::RightClicked(at) = input
            && let Some((piece @ Layer::Furniture(_), _)) = self.layers.find(at)
        {
            self.layers.raised = Some(piece);
        }
        if let Input::Pressed(at) | Input::RightClicked(at) | Input::PressedAnywhere(at) = input
            && self.layers.find(at).is_none()
        {
            self.menu = None;
        }
        if let Some(menu) = &mut self.menu {
            menu.point_at(under.filter(|(layer, _)| *layer == Layer::Menu).map(|(_, at)| at), now);
            if input == Input::Left || (matches!(input, Input::Moved(_)) && under.is_none()) {
                menu.lose_the_pointer(now);
            }
        }

        if let (Input::Moved(at), Some((layer, _))) = (input, under) {
            self.play.notice_the_pointer(layer, at, now);
        }
        if let Some(gesture) = gesture
            && !self.give_to_the_menu(gesture, now)
        {
            self.play.answer(gesture, now);
            self.carry_out_its_intents(now);
        }
    }

    /// Says whether an open menu has taken the gesture.
    fn give_to_the_menu(&mut self, gesture: Gesture, now: Time) -> bool {
        let Some(menu) = self.menu.take() else { return false };
        match gesture {
            Gesture::Click(Layer::Menu) | Gesture::DoubleClick(Layer::Menu) => {
                match menu.chosen() {
                    Some(Errand::ThrowBall) => self.play.answer(Gesture::Click(Layer::Ball), now),
                    Some(Errand::DangleFeather) => {
                        self.play.answer(Gesture::Click(Layer::Feather), now)
                    }
                    Some(errand) => self.run(errand.clone()),
                    None => self.menu = Some(menu),
                }
            }
            Gesture::RightClick(Layer::Menu) => self.menu = Some(menu),
            // A click on anything else only closes it.
            Gesture::Click(_) | Gesture::RightClick(_) => {}
            Gesture::Stroke(_) => {
                self.menu = Some(menu);
                return false;
            }
            _ => return false,
        }
        true
    }

    /// One at a time, however fast a plugin talks.
    fn order_lettering(&mut self) {
        let menu = self.menu.as_ref().filter(|menu| !menu.has_begun());
        let wanted = menu.map(|menu| &menu.lettering).or(self.play.cast.wants_lettering());
        if let Some(wanted) = wanted
            && !self.awaits_lettering
        {
            lettering::order(self.home, wanted.clone(), self.mailbox);
            self.awaits_lettering = true;
        }
    }

    pub fn take_lettering(&mut self, Lettered { order, pictures }: Lettered, now: Time) {
        self.awaits_lettering = false;
        let pictures = pictures.ok();
        if pictures.is_none()
            && let Some(answer) = self.answer.take_if(|answer| order.texts == [answer.as_str()])
        {
            self.outbox.send(Message::Unsaid(answer));
        }
        self.play.cast.take_words(&order, pictures.as_ref().and_then(|all| all.first()), now);

        let menu = self.menu.as_mut().filter(|menu| menu.lettering == order && !menu.has_begun());
        match (menu, pictures) {
            (Some(menu), Some(words)) => menu.begin(&self.studio, words),
            // With no fonts, the window stands in for the menu.
            (Some(_), ..) => {
                self.menu = None;
                self.run(Errand::OpenWindow(Wish::Raise));
            }
            (None, ..) => {}
        }
    }

    pub fn advance(&mut self, now: Time) {
        self.menu.take_if(|menu| menu.closes.is_some_and(|closes| closes <= now));
        self.play.advance(self.menu.is_some(), now);
        self.carry_out_its_intents(now);
        if self.play.is_hidden() {
            self.menu = None;
            self.hand = Hand::default();
        } else {
            self.order_lettering();
        }
    }

    /// Hidden, it has none.
    pub fn deadline(&self, now: Time) -> Option<Time> {
        if self.play.is_hidden() {
            return None;
        }
        let menu = self.menu.as_ref().and_then(|menu| menu.closes);
        [self.play.deadline(now), menu, self.glance_at].into_iter().flatten().min()
    }

    pub fn draw(&mut self, screen: &mut dyn Screen) -> Result<(), DisplayError> {
        let Some(display) = &self.display else { return Ok(()) };
        let mut sprites = self.play.sprites(self.hand.pointer);
        if let Some(menu) = &mut self.menu
            && let Some(sprite) = menu.sprite(&self.studio)
        {
            sprites.push(Placed { layer: Layer::Menu, sprite, monitor: menu.monitor.clone() });
        }

        self.mailbox.can_speak.store(self.play.can_speak(), Relaxed);
        self.layers.set_discretion(screen, display.discretion)?;
        self.layers.show(screen, sprites)
    }
}
