//! The tray's main thread: turns messages into pictures, pop-ups, sounds and errands.

mod answers;
mod telling;

use crate::{
    announcement::{self},
    desktop::{DesktopPet, PetDisplay},
    errand::{Errand, Feedback},
    icon::Icon,
    menu,
    message::{Message, Outbox},
    opening,
    platform::Popups,
    popup::{Button, Popup, PopupOrder},
    speaker::Speaker,
    wording::{self},
};
use pocketkin_acting::{Portrait, Scene, subject_at};
use pocketkin_art::Studio;
use pocketkin_client::{
    Request,
    link::{Link, News},
    offers::{Facts, options},
    wording::headline,
};
use pocketkin_home::{Home, packs};
use pocketkin_language::{render, text::capitalise};
use pocketkin_notation::Fault;
use pocketkin_programs::{
    autostart, old_hooks, trays,
    windows::{self, Wish},
};
use pocketkin_protocol::*;
use std::{ops::ControlFlow, time::Instant};

const TUNE: &str = "peekaboo";

/// The daemon has gone, or has refused this tray in these words.
#[derive(Debug, thiserror::Error)]
#[error("{}", _0.clone().unwrap_or_else(|| render!("tray-not-running")))]
struct Offline(Option<String>);

pub struct App {
    home: Home,
    studio: Studio,
    /// How things stand, or why that is not known. Nothing is shown before the first news.
    status: Option<Result<Status, Offline>>,
    stock: menu::Stock,
    autostart: bool,
    /// Someone who opened the tray itself, and has no pet yet, has seen no other word on what to do.
    owes_a_welcome: bool,
    icon: Icon,
    portrait: Portrait,
    /// The portrait counts its time from this.
    began: Instant,
    popups: Popups,
    speaker: Speaker,
    desktop: DesktopPet,
    link: Link<Feedback>,
    outbox: Outbox,
}

fn is_audible(preferences: &Preferences) -> bool {
    preferences.sound && preferences.volume > 0
}

impl App {
    pub fn new(home: Home, opened_by_hand: bool, outbox: &Outbox) -> Result<Self, Fault> {
        trays::set_popup_trouble(&home, None);

        let deliveries = outbox.clone();
        let link = Link::new(&home, move |delivery| {
            deliveries.send(Message::FromTheDaemon(delivery));
            true
        });
        link.follow(build!(calls::Subscribe { desktop: true }));

        Ok(Self {
            studio: Studio::new(Box::new(packs::reader(&home)))?,
            status: None,
            owes_a_welcome: opened_by_hand,
            stock: menu::Stock::default(),
            autostart: autostart::is_on(&home),
            icon: Icon::new(&home, outbox),
            portrait: Portrait::new(fastrand::u64(..)),
            began: Instant::now(),
            popups: Popups::new(&home, outbox.clone()),
            speaker: Speaker::new(),
            desktop: DesktopPet::new(home.clone(), outbox.clone()),
            link,
            outbox: outbox.clone(),
            home,
        })
    }

    fn status(&self) -> Option<&Status> {
        self.status.as_ref()?.as_ref().ok()
    }

    fn has_a_window(&self) -> bool {
        windows::is_installed() && windows::trouble(&self.home).is_none()
    }

    fn is_hidden(&self) -> bool {
        self.status.is_none() || self.status().is_some_and(|status| status.boss_until.is_some())
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.portrait.deadline().map(|time| self.began + time)
    }

    pub fn tick(&mut self) {
        if let Some(picture) = self.portrait.due(&self.studio, self.began.elapsed()) {
            self.icon.set_picture(&picture);
        }
    }

    pub fn handle(&mut self, message: Message) -> ControlFlow<()> {
        match message {
            Message::FromTheDaemon(delivery) => match self.link.receive(delivery) {
                News::Update(update) if update.event.kind == EventKind::Stopped => {
                    return self.leave(None);
                }
                News::Update(update) => self.update(*update),
                News::Lost(why) => self.go_offline(why),
                News::Answered { request, tag, answer } => {
                    self.take_an_answer(request.method, tag, answer)
                }
                News::Fetched { .. } => {}
            },
            Message::LeftClick => self.left_click(),
            Message::Chosen(id) => match menu::find(self.icon.entries(), &id).cloned() {
                Some(Errand::Quit) => {
                    windows::close_all(&self.home);
                    return self.leave(Some(calls::Stop::default().into()));
                }
                Some(errand) => self.run(errand),
                None => {}
            },
            Message::Run(errand) => self.run(errand),
            Message::NoWindow(why) => {
                let button = Button::open(render!("menu-terminal"), Errand::OpenView);
                self.offer(
                    render!("tray-no-window-title"),
                    render!("tray-no-window", why = capitalise(&why)),
                    Some(button),
                );
            }
            Message::Failed(why) => self.complain(&why),
            Message::Say(words) if self.desktop.can_speak() => self.desktop.say(words),
            Message::Say(words) | Message::Unsaid(words) => {
                self.tell(self.status().map(headline).unwrap_or_default(), words)
            }
            Message::Sound(name) => self.sound(name),
            Message::NoPanel => {
                let button = Button::open(render!("menu-window"), Errand::OpenWindow(Wish::Raise));
                self.offer(
                    render!("tray-no-panel-title"),
                    render!("tray-no-panel-briefly"),
                    Some(button),
                );
            }
            Message::IconLost => self.icon.put_up_again(),
            Message::PopupTrouble(why) => {
                if let Some(why) = &why {
                    log::warn!("no pop-up: {why}");
                }
                trays::set_popup_trouble(&self.home, why.as_deref());
            }
            Message::LoggedOut => return self.leave(Some(calls::Logout::default().into())),
        }
        self.redraw();
        ControlFlow::Continue(())
    }

    fn go_offline(&mut self, why: Option<String>) {
        self.status = Some(Err(Offline(why)));
        self.desktop.update(None, Scene::default());
        self.portrait.show_as_offline(self.began.elapsed());
        self.popups.send(PopupOrder::Close(None));
    }

    fn leave(&mut self, last_call: Option<Request>) -> ControlFlow<()> {
        self.popups.send(PopupOrder::Close(None));
        self.desktop.say_farewell();
        last_call.map(|request| request.send(&self.home, Instant::now()));
        ControlFlow::Break(())
    }

    fn run(&mut self, errand: Errand) {
        match errand {
            Errand::Call(request, feedback) => self.link.call(request, feedback),
            Errand::StartDaemon => opening::daemon(&self.home, &self.outbox),
            Errand::OpenView => opening::live_view(&self.home, &self.outbox),
            Errand::OpenWindow(wish) => opening::window(&self.home, &self.outbox, wish),
            Errand::GoToJob(id) => opening::terminal_of_a_job(&self.home, &self.outbox, id),
            Errand::Autostart(on) => {
                if let Err(why) = autostart::set(&self.home, on) {
                    self.complain(&why.to_string());
                }
                self.autostart = autostart::is_on(&self.home);
            }
            Errand::PutAway => {
                let Some(switch) = self.status().map(options::on_the_desktop) else { return };
                self.tell(render!("desktop-put-away-title"), render!("desktop-put-away"));
                self.link.call(switch.request, Feedback::Refusal);
            }
            // The menus that have these see to them.
            Errand::Quit | Errand::ThrowBall | Errand::DangleFeather => {}
        }
    }

    fn pet_display(&self, event: &Event) -> Option<PetDisplay> {
        PetDisplay::of(event, Facts { items: &self.stock.items, ..Facts::of(self.status()?) })
    }

    fn update(&mut self, Update { event, status, .. }: Update) {
        let can_hatch = |status: &Status| status.pet.is_none() || status.outcome.is_some();
        if can_hatch(&status) && !self.status().is_some_and(can_hatch) {
            self.run(Errand::call(calls::GetChoices::default(), Feedback::None));
        }
        let same_items = |old: &Status| {
            (&old.save, old.revision, &old.wild) == (&status.save, status.revision, &status.wild)
                && old.pet.as_ref().map(|pet| &pet.species)
                    == status.pet.as_ref().map(|pet| &pet.species)
                && old.bag.keys().eq(status.bag.keys())
        };
        if status.shop && !self.status().is_some_and(same_items) {
            self.run(Errand::call(calls::GetShop::default(), Feedback::None));
        }
        let peeking = |status: &Status| {
            status.round.as_ref().is_some_and(|round| round.game == Minigame::Peekaboo)
        };
        if self.status().is_some_and(peeking) && !peeking(&status) {
            self.speaker.hush();
        }
        // Peek-a-boo has a tune while it lasts, or once through for a round of one click.
        let one_click = !self.status().is_some_and(peeking)
            && matches!(
                event.cue,
                Some(
                    Cue::PeekLeftRight
                        | Cue::PeekRightRight
                        | Cue::PeekLeftWrong
                        | Cue::PeekRightWrong
                )
            );
        let tune = (peeking(&status) && event.kind == EventKind::Move) || one_click;
        self.autostart = autostart::is_on(&self.home);
        let fidget =
            if status.boss_until.is_some() { Fidget::Off } else { status.preferences.fidget };
        self.portrait.show(subject_at(&event, &status), fidget, self.began.elapsed());
        let scene = Scene::of(&event, &status);
        if status.boss_until.is_some()
            || (!status.preferences.sound && self.status().is_some_and(|old| old.preferences.sound))
        {
            self.speaker.hush();
        }
        let has_just_connected = self.status().is_none();
        self.status = Some(Ok(status));
        self.desktop.update(self.pet_display(&event), scene.clone());
        if self.is_hidden() {
            return self.popups.send(PopupOrder::Close(None));
        }
        if has_just_connected && old_hooks::should_pop_up(&self.home) {
            self.tell_of_old_hooks();
        }
        self.portrait.play(scene.gist);
        let sound = event.cue.filter(|_| event.audible);
        match (event.kind, &event.notice, sound) {
            (EventKind::NoticeClosed, Some(notice), _) => {
                self.popups.send(PopupOrder::Close(Some(notice.id)))
            }
            (EventKind::Notice, Some(notice), _) => {
                let Some(status) = self.status() else { return };
                let facts = Facts { items: &self.stock.items, ..Facts::of(status) };
                let popup = self.popup(announcement::of_a_notice(&event, facts));
                let sound = sound.filter(|_| is_audible(&status.preferences));
                self.popups.send(PopupOrder::Show(Popup {
                    notice: Some(notice.id),
                    sound,
                    ..popup
                }));
            }
            (EventKind::Speech, _, Some(cue)) => self.popups.send(PopupOrder::Chatter(cue)),
            (_, _, Some(_)) if tune => self.sound(TUNE),
            (_, _, Some(cue)) => self.sound(cue.as_str()),
            _ => {}
        }
    }

    fn redraw(&mut self) {
        let (tooltip, entries) = match &self.status {
            None => return,
            Some(Err(why)) => (why.to_string(), menu::offline(&why.to_string())),
            Some(Ok(status)) => {
                (wording::tooltip(status), menu::online(status, &self.stock, self.autostart))
            }
        };
        self.tick();
        self.icon.set(tooltip, entries, !self.is_hidden());
    }
}
