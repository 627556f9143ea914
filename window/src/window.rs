//! The window's main thread: takes in the news, and decides what is on show.

use crate::{
    actor::Actor,
    chores::Report,
    desk::Desk,
    dialog::{self, Dialog},
    frame::{self, MARGIN},
    gallery::{Art, Gallery},
    line::Line,
    link::{self, Link, News},
    moment::Moment,
    pages::Pages,
    theme,
    widgets::{self, Button},
    words,
};
use eframe::egui::{Context, Key, Modifiers, Ui, UserAttentionType, ViewportCommand};
use pocketkin_art::{Studio, Subject};
use pocketkin_chores::Owner;
use pocketkin_client::{
    Request,
    offers::options,
    windows::{self, Knock, Page},
};
use pocketkin_home::{Home, Settings, packs};
use pocketkin_language::render;
use pocketkin_notation::Fault;
use pocketkin_protocol::{ClientError, ErrorCode, EventKind, Reply, Update};
use std::{collections::VecDeque, rc::Rc};

/// A new form comes in the status just before the event that tells of it. So that the page does not
/// give it away, the pet keeps its old one for this long, in seconds.
const DISCRETION: f64 = 0.3;
const MOST_MOMENTS: usize = 4;

enum Connection {
    /// The daemon is being started, or has not answered yet.
    Awaited,
    Made,
    Lost(Option<String>),
}

pub struct Window {
    desk: Desk,
    pages: Pages,
    connection: Connection,
    is_following: bool,
    /// What it was opened for, until the first status has come.
    wish: Option<Knock>,
    moments: VecDeque<Moment>,
    changes_look_at: Option<f64>,
    title: String,
    was_hidden: bool,
}

fn settings(home: &Home) -> Settings {
    Settings::load(home).ok().or_else(|| Settings::last_good(home)).unwrap_or_default()
}

fn start_the_daemon(owner: &dyn Owner) -> pocketkin_chores::Outcome<Report> {
    owner.daemon().map(|_| Report::default())
}

impl Window {
    pub fn new(home: Home, context: &Context, wish: Knock) -> Result<Self, Fault> {
        theme::install(context);
        let (status, speech, line, dialogs, chores) = Default::default();
        let mut desk = Desk {
            settings: Rc::new(settings(&home)),
            link: Link::new(&home, context),
            gallery: Gallery::new(Studio::new(Box::new(packs::reader(&home)))?),
            actor: Actor::new(Subject::egg()),
            page: Page::Home,
            compact: None,
            shows_discipline: false,
            home,
            status,
            speech,
            line,
            dialogs,
            chores,
        };
        desk.chore(start_the_daemon);
        let (pages, is_following, moments, changes_look_at, title, was_hidden) = Default::default();
        let (connection, wish) = (Connection::Awaited, Some(wish));
        Ok(Self {
            desk,
            pages,
            connection,
            is_following,
            wish,
            moments,
            changes_look_at,
            title,
            was_hidden,
        })
    }

    pub(crate) fn listen(&self, knocks: windows::Knocks) {
        let post = self.desk.link.post.clone();
        link::spawn(move || knocks.for_each(|knock| _ = post.send(News::Knock(knock))));
    }

    /// Whether the daemon has answered all that the page has asked of it.
    pub fn is_settled(&self) -> bool {
        !matches!(self.connection, Connection::Awaited) && self.desk.link.is_settled()
    }

    fn obey(&mut self, knock: Knock) {
        match knock {
            Knock::Show(page) => self.desk.go(page),
            Knock::Name => {
                self.moments = Moment::hatching(&self.desk.status, true).into_iter().collect()
            }
            Knock::Raise | Knock::Close => {}
        }
    }

    fn knocked(&mut self, context: &Context, knock: Knock) {
        if knock == Knock::Close {
            return context.send_viewport_cmd(ViewportCommand::Close);
        }
        // Wayland lets no window raise itself, but one may ask for attention.
        let attention = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
        for command in [ViewportCommand::Minimized(false), ViewportCommand::Focus, attention] {
            context.send_viewport_cmd(command);
        }
        self.desk.compact = None;
        match &mut self.wish {
            Some(_) if knock == Knock::Raise => {}
            Some(wish) => *wish = knock,
            None => self.obey(knock),
        }
    }

    fn update(&mut self, Update { event, status, .. }: Update, now: f64) {
        let desk = &mut self.desk;
        let before = std::mem::replace(&mut desk.status, Rc::new(status));
        let (status, is_first) =
            (desk.status.clone(), !matches!(self.connection, Connection::Made));
        self.connection = Connection::Made;
        if before.revision != status.revision || is_first {
            desk.gallery.tidy(true);
            desk.actor.redraw();
        }
        if before.save != status.save {
            desk.link.forget();
            (self.pages, desk.speech) = Default::default();
            if status.save.is_some() && desk.page == Page::Welcome {
                desk.go(Page::Home);
            }
        }
        let moment = Moment::of(&event, &before, &status, &desk.actor.subject);
        if is_first || moment.is_some() || desk.actor.subject.look == Subject::of(&status).look {
            desk.actor.show(Subject::of(&status));
        } else {
            self.changes_look_at.get_or_insert(now + DISCRETION);
        }
        if let Some(moment) = moment {
            self.moments.truncate(MOST_MOMENTS);
            self.moments.push_back(moment);
        } else if !matches!(event.kind, EventKind::Notice | EventKind::NoticeClosed) {
            // A game's page acts out its own moves.
            if event.result.is_none() || desk.page != Page::Games {
                event.cue.inspect(|cue| desk.actor.play([cue.as_str()]));
                if !event.text.is_empty()
                    && !matches!(event.kind, EventKind::Speech | EventKind::Warning)
                {
                    desk.line = Line::of(&event, &[], now);
                }
            }
            if let Some(words) = event.speech {
                desk.speech =
                    Some((words.clone(), now + 3.0 + words.chars().count() as f64 / 15.0));
            }
        }
        if let Some(wish) = self.wish.take() {
            self.desk.shows_discipline = self.desk.settings.view.discipline;
            self.pages.open(&mut self.desk);
            self.obey(wish);
        }
    }

    fn answered(&mut self, request: &Request, answer: Result<Box<Reply>, ClientError>, now: f64) {
        let desk = &mut self.desk;
        match answer {
            Ok(reply) if reply.event.result.is_some() => {
                self.pages.games.hear(desk, request, *reply, now)
            }
            // A setting shows itself, and a moment has words of its own.
            Ok(_) if request.params.get("key").is_some() || !self.moments.is_empty() => {
                desk.line = Line::default()
            }
            Ok(reply) if reply.event.kind == EventKind::Hatched => {}
            Ok(reply) => desk.line = Line::of(&reply.event, &reply.also, now),
            Err(ClientError::Refused(why)) if why.code == ErrorCode::QUESTION => {
                desk.dialogs.push_back(Dialog::of_the_daemon(&why.message, request));
            }
            Err(why) => {
                desk.line = Line::refusal(&why, now);
                desk.actor.play(["refuse"]);
            }
        }
    }

    fn chore_is_done(&mut self, report: Report, now: f64) {
        self.desk.chores -= 1;
        if !std::mem::replace(&mut self.is_following, true) {
            self.desk.link.follow();
        }
        if report.has_failed
            || report.next.is_some()
            || !report.warnings.is_empty()
            || report.text.contains('\n')
        {
            self.desk.dialogs.push_back(report.into());
        } else if !report.text.is_empty() {
            self.desk.line = Line::plain(&report.text, now);
        }
    }

    /// Takes in the news. This goes on while the window is minimised.
    pub fn listen_up(&mut self, context: &Context) {
        let now = context.input(|input| input.time);
        self.desk.gallery.tidy(false);
        while let Some(news) = self.desk.link.next() {
            match news {
                News::Update(update) => self.update(*update, now),
                News::Lost(why) => self.connection = Connection::Lost(why),
                News::Answered(request, answer) => self.answered(&request, answer, now),
                News::Asked(question) => self.desk.dialogs.push_back(question.into()),
                News::Done(report) => self.chore_is_done(report, now),
                News::Knock(knock) => self.knocked(context, knock),
                News::Loaded(..) => {}
            }
        }
        match self.changes_look_at {
            Some(at) if at > now => context.request_repaint_after_secs((at - now) as f32),
            Some(_) => {
                self.changes_look_at = None;
                self.desk.actor.show(Subject::of(&self.desk.status));
            }
            None => {}
        }
        self.keep_up_appearances(context);
    }

    fn is_hidden(&self) -> bool {
        matches!(self.connection, Connection::Made) && self.desk.status.boss_until.is_some()
    }

    fn keep_up_appearances(&mut self, context: &Context) {
        let is_hidden = self.is_hidden();
        if std::mem::replace(&mut self.was_hidden, is_hidden) != is_hidden && is_hidden {
            context.send_viewport_cmd(ViewportCommand::Minimized(true));
        }
        let title = match self.desk.name() {
            _ if is_hidden => " ".into(),
            "" => "Pocketkin".into(),
            name => render!("window-title", name),
        };
        if self.title != title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn offline(&mut self, ui: &mut Ui, why: Option<String>) {
        let words = why.map_or_else(|| render!("window-not-running"), |why| words::sentence(&why));
        widgets::nothing(ui, &self.desk.gallery, &Art::icon("sleep"), &words);
        ui.vertical_centered(|ui| {
            if self.desk.chores == 0 && Button::new(&render!("menu-start")).primary().clicked(ui) {
                self.desk.chore(start_the_daemon);
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let whole = ui.max_rect();
        if ui.input(|it| it.key_pressed(Key::F12)) {
            self.desk.link.send(options::boss(&self.desk.status).request);
        }
        if ui.input_mut(|it| it.consume_key(Modifiers::COMMAND, Key::W)) {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
        if self.is_hidden() {
            ui.painter().rect_filled(whole, 0, eframe::egui::Color32::GRAY);
            return;
        }
        ui.painter().rect_filled(whole, 0, theme::palette(ui).ground);
        if let Some(settings) = self.desk.link.read("settings", settings) {
            self.desk.settings = settings;
        }
        match (&self.connection, self.moments.front_mut()) {
            (Connection::Awaited, _) => {}
            (Connection::Lost(why), _) => self.offline(ui, why.clone()),
            (Connection::Made, Some(moment)) if self.desk.compact.is_none() => {
                if !widgets::within(ui, whole.shrink(MARGIN), |ui| moment.show(ui, &mut self.desk))
                {
                    self.moments.pop_front();
                    self.desk.line = Line::default();
                    self.desk.go(
                        if self.desk.status.pet.is_some() && self.desk.page == Page::Outings {
                            Page::Outings
                        } else {
                            Page::Home
                        },
                    );
                    ui.ctx().request_repaint();
                }
            }
            (Connection::Made, _) if self.desk.compact.is_some() => {
                crate::compact::show(ui, &mut self.desk)
            }
            (Connection::Made, _) => {
                if self.desk.status.save.is_none() && self.desk.page != Page::Settings {
                    self.desk.go(Page::Welcome);
                }
                frame::show(ui, &mut self.desk, |ui, desk| self.pages.show(ui, desk));
            }
        }
        crate::pages::take_dropped_files(ui, &mut self.desk);
        dialog::show(ui, &mut self.desk);
    }
}

impl eframe::App for Window {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.listen_up(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
