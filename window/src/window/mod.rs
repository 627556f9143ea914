//! The window's main thread, which decides what is on show.

mod news;

use crate::{
    chores::start_the_daemon,
    dialog,
    frame::{self, MARGIN},
    gallery::{Art, Gallery},
    inbox::{Mail, Outbox},
    line::Line,
    moment::Moment,
    pages::Pages,
    shared::Shared,
    size, theme,
    trace::Trace,
    troupe::Troupe,
    widgets::{self, Button},
    words,
};
use eframe::egui::{Context, Event, IconData, Key, Modifiers, RawInput, Ui, Vec2, ViewportCommand};
use pocketkin_art::Studio;
use pocketkin_client::{
    link::{self, Link},
    offers::options,
};
use pocketkin_home::{Home, Settings, packs};
use pocketkin_language::render;
use pocketkin_notation::Fault;
use pocketkin_programs::windows::{self, Page, Wish};
use pocketkin_protocol::Figure;
use std::{collections::VecDeque, rc::Rc};

const ICON_SIDE: u32 = 96;

enum Connection {
    /// The daemon is being started, or has not answered yet.
    Awaited,
    Made,
    Lost(Option<String>),
}

pub struct Window {
    shared: Shared,
    inbox: std::sync::mpsc::Receiver<Mail>,
    pages: Pages,
    connection: Connection,
    is_following: bool,
    /// As the tray was last told.
    is_in_front: Option<bool>,
    /// What it was opened for, until the first status has come.
    wish: Option<Wish>,
    moments: VecDeque<Moment>,
    title: String,
    was_hidden: bool,
    /// The last that the owner gave it.
    size: Option<Vec2>,
    place: Option<eframe::egui::Pos2>,
    /// Whom the window's icon shows.
    icon: Option<Figure>,
    trace: Trace,
}

fn settings(home: &Home) -> Settings {
    Settings::load(home).ok().or_else(|| Settings::last_good(home)).unwrap_or_default()
}

impl Window {
    pub fn new(home: Home, context: &Context, wish: Wish) -> Result<Self, Fault> {
        theme::install(context);
        let gallery = Gallery::new(Studio::new(Box::new(packs::reader(&home)))?);
        let (outbox, inbox) = Outbox::new(context);
        let daemons_outbox = outbox.clone();
        let mut shared = Shared {
            settings: Rc::new(settings(&home)),
            link: Link::new(&home, move |it| daemons_outbox.send(Mail::FromTheDaemon(it))),
            outbox,
            troupe: Troupe::new(&gallery),
            gallery,
            page: Page::Home,
            compact: None,
            shows_discipline: false,
            tale_seen: None,
            shows_every_stat: false,
            question: None,
            suggested: None,
            home,
            status: Rc::default(),
            speech: None,
            speaker: None,
            survey: None,
            line: Default::default(),
            dialogs: VecDeque::new(),
            chores: 0,
            progress: String::new(),
            skin_to_sort: None,
        };
        shared.chore(start_the_daemon);

        Ok(Self {
            shared,
            inbox,
            pages: Pages::default(),
            connection: Connection::Awaited,
            is_following: false,
            wish: Some(wish),
            moments: VecDeque::new(),
            title: String::new(),
            was_hidden: false,
            is_in_front: None,
            size: None,
            place: None,
            icon: None,
            trace: Trace::new(),
        })
    }

    pub(crate) fn listen(&self, wishes: windows::Wishes) {
        let outbox = self.shared.outbox.clone();
        link::spawn("wishes", move || {
            for wish in wishes {
                outbox.send(Mail::Wish(wish));
                // Here, since a window that is out of sight may be given no frame to do it in.
                #[cfg(target_os = "linux")]
                if wish != Wish::Close {
                    link::spawn("raising", || pocketkin_raising::raise_the_app(crate::APP_ID));
                }
            }
        });
    }

    /// Whether the daemon has answered all that the page has asked of it.
    pub fn is_settled(&self) -> bool {
        !matches!(self.connection, Connection::Awaited) && self.shared.link.is_settled()
    }

    /// Whether something that the owner has asked for has yet to succeed or fail.
    pub fn awaits_an_answer(&self) -> bool {
        self.shared.link.awaits_an_answer()
    }

    fn is_hidden(&self) -> bool {
        matches!(self.connection, Connection::Made) && self.shared.status.boss_until.is_some()
    }

    fn keep_up_appearances(&mut self, context: &Context) {
        let is_hidden = self.is_hidden();
        if std::mem::replace(&mut self.was_hidden, is_hidden) != is_hidden && is_hidden {
            context.send_viewport_cmd(ViewportCommand::Minimized(true));
        }
        let title = match self.shared.name() {
            _ if is_hidden => " ".into(),
            "" => "Pocketkin".into(),
            name => render!("window-title", name),
        };
        if self.title != title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }

        let figure = self.shared.status.pet.as_ref().map(|pet| pet.figure());
        if self.icon != figure
            && let Some(figure) = &figure
        {
            let portrait = pocketkin_art::fit(
                &self.shared.gallery.picture(&Art::Figure(figure.clone())),
                ICON_SIDE,
            );
            let icon = IconData {
                width: portrait.width(),
                height: portrait.height(),
                rgba: portrait.into_raw(),
            };
            context.send_viewport_cmd(ViewportCommand::Icon(Some(icon.into())));
        }
        self.icon = figure;
    }

    fn offline(&mut self, ui: &mut Ui, why: Option<String>) {
        let words = why.map_or_else(|| render!("window-not-running"), |why| words::sentence(&why));
        widgets::nothing(ui, &self.shared.gallery, &Art::icon("sleep"), &words);
        ui.vertical_centered(|ui| {
            if self.shared.chores == 0 && Button::new(&render!("menu-start")).primary().clicked(ui)
            {
                self.shared.chore(start_the_daemon);
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let whole = ui.max_rect();
        if ui.input(|it| it.key_pressed(Key::F12)) {
            self.shared.link.send(options::boss(&self.shared.status).request);
        }
        if ui.input_mut(|it| it.consume_key(Modifiers::COMMAND, Key::W)) {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }

        if self.is_hidden() {
            ui.painter().rect_filled(whole, 0, eframe::egui::Color32::GRAY);
            return;
        }

        ui.painter().rect_filled(whole, 0, theme::palette(ui).ground);
        if let Some(settings) = self.shared.link.read("settings", settings) {
            self.shared.settings = settings;
        }

        match (&self.connection, self.moments.front_mut()) {
            (Connection::Awaited, _) => {}
            (Connection::Lost(why), _) => self.offline(ui, why.clone()),
            (Connection::Made, Some(moment)) if self.shared.compact.is_none() => {
                if !widgets::within(ui, whole.shrink(MARGIN), |ui| {
                    moment.show(ui, &mut self.shared)
                }) {
                    self.moments.pop_front();
                    self.shared.line = Line::default();
                    ui.ctx().request_repaint();
                }
            }
            (Connection::Made, _) if self.shared.compact.is_some() => {
                crate::compact::show(ui, &mut self.shared)
            }
            (Connection::Made, _) if self.shared.question.is_some() => {
                widgets::within(ui, whole.shrink(MARGIN), |ui| {
                    crate::question::show(ui, &mut self.shared)
                });
            }
            (Connection::Made, _) => {
                if self.shared.status.save.is_none() && self.shared.page != Page::Settings {
                    self.shared.go(Page::Welcome);
                }
                frame::show(ui, &mut self.shared, |ui, shared| self.pages.show(ui, shared));
            }
        }
        crate::pages::take_dropped_files(ui, &mut self.shared);
        dialog::show(ui, &mut self.shared);
    }
}

impl eframe::App for Window {
    /// Keys that reach a minimised window would be saved up, and F12 would hide it as it came back.
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        if input.viewport().minimized == Some(true) {
            input.events.retain(|it| !matches!(it, Event::Key { pressed: true, .. }));
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        size::keep(&self.shared.home, self.size, self.place);
    }

    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.listen_up(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let is_in_front = ui.input(|it| it.focused) && self.shared.compact.is_none();
        if self.is_in_front.replace(is_in_front) != Some(is_in_front) {
            pocketkin_programs::windows::set_in_front(&self.shared.home, is_in_front);
        }
        if self.shared.compact.is_none() {
            self.size = size::chosen(ui.ctx()).or(self.size);
            self.place = size::chosen_place(ui.ctx()).or(self.place);
        }
        self.show(ui);
        let is_whole = self.is_settled();
        self.trace.frame(self.shared.page, is_whole);
    }
}
