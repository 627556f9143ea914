//! The view's state, and what each intent does to it.

use super::{
    Arrival,
    page::{Intent, Page},
    screens::{Screen, new_game::Form},
};
use crate::{failure::Outcome, session::Session, show};
use pocketkin_acting::{Moment, Portrait, Scene, subject_at};
use pocketkin_art::{Picture, Studio};
use pocketkin_client::{
    CompactView, NoResult,
    link::{self, Delivery, Link, News},
    offers::{Facts, Offer, Section, options},
    wording,
};
use pocketkin_dialogue::Owner;
use pocketkin_home::{
    Settings,
    settings::{Opening, View},
};
use pocketkin_language::text::capitalise;
use pocketkin_programs::{autostart, launch};
use pocketkin_protocol::{calls::Call, *};
use ratatui::layout::Rect;
use std::{
    sync::mpsc,
    time::{Duration, Instant},
};

const BRIEF_WAIT: Duration = Duration::from_millis(100);
const LONG_WAIT: Duration = Duration::from_secs(2);

/// How long the daemon has owed an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    None,
    /// An answer is nearly always this quick, so a page that lacks it is not drawn yet.
    Brief,
    /// Keys still wait for the answer, to act on the page that it brings.
    Long,
    Overdue,
}

/// What follows a call.
#[derive(Clone, Copy, PartialEq)]
pub enum Then {
    Stay,
    GoHome,
    GoHomeAndStartAtLogin,
    QuitOnFailure,
}

/// Something on the screen that can be clicked.
#[derive(Clone)]
pub enum Target {
    Row(usize),
    Do(Intent),
}

pub struct App<'a> {
    pub session: &'a Session,
    pub link: Link<Then>,
    pub(super) outbox: mpsc::Sender<Arrival>,
    pub studio: Studio,
    pub status: Status,
    pub online: bool,
    pub screen: Screen,
    pub page: Page,
    /// The row, or on the home screen the toolbar's key.
    pub selected: Option<usize>,
    /// The last thing that happened, and whether it was a refusal.
    pub message: (String, bool),
    /// An `Intent::Ask` that is being answered.
    pub asking: Option<Intent>,
    /// The move being typed in a game, and the tricks that are on show until then.
    pub typed: String,
    pub tricks: Vec<u8>,
    pub form: Form,
    pub panels: View,
    pub compact: Option<CompactView>,
    pub picture: Picture,
    pub targets: Vec<(Rect, Target)>,
    pub done: bool,
    /// The game whose round goes on behind the help.
    behind_help: Option<Minigame>,
    portrait: Portrait,
    /// The portrait counts its time from this.
    began: Instant,
    /// As it was last drawn.
    countdown: String,
}

impl<'a> App<'a> {
    pub(super) fn new(
        session: &'a Session,
        link: Link<Then>,
        outbox: mpsc::Sender<Arrival>,
    ) -> Outcome<Self> {
        let mut daemon = session.daemon()?;
        let status = daemon.call(&calls::GetStatus::default())?;
        let settings = Settings::load(&session.home).unwrap_or_default();
        let mut app = Self {
            session,
            link,
            outbox,
            studio: session.studio()?,
            status: Status::default(),
            online: true,
            screen: Screen::Home,
            page: Page::default(),
            selected: None,
            message: Default::default(),
            asking: None,
            typed: String::new(),
            tricks: vec![],
            form: Form::default(),
            panels: settings.view.clone(),
            compact: None,
            picture: Picture::default(),
            targets: vec![],
            done: false,
            behind_help: None,
            portrait: Portrait::new(fastrand::u64(..)),
            began: Instant::now(),
            countdown: String::new(),
        };

        app.set_status(&Event::default(), status);
        let first_use = daemon.call(&calls::ListSaves::default())?.is_empty();
        app.go(match settings.start.open {
            Opening::New => Screen::NewGame,
            Opening::Choose if !first_use => Screen::Saves,
            _ if first_use => Screen::NewGame,
            _ if app.status.outcome.is_some() => {
                Screen::Moment(EventKind::Changed, app.status.epitaph.clone().unwrap_or_default())
            }
            _ if settings.view.discipline && app.status.discipline => Screen::Discipline,
            _ => Screen::Home,
        });
        Ok(app)
    }

    /// What a screen needs to show. Until the daemon has answered, it is empty.
    pub fn fetch<C>(&self, call: C) -> C::Answer
    where
        C: Call<Answer: Clone + Default + Send> + Send + 'static,
    {
        self.link.fetch(call).as_deref().cloned().unwrap_or_default()
    }

    pub fn offers(&self, section: Section) -> Vec<Offer> {
        let needs_items = matches!(
            section,
            Section::Shop | Section::Bag | Section::Outings | Section::Wardrobe | Section::Selling
        );
        let items = if needs_items { self.fetch(calls::GetShop::default()) } else { vec![] };
        let places = if section == Section::Map && self.status.places {
            self.fetch(calls::ListPlaces::default())
        } else {
            vec![]
        };
        let room = (section == Section::Room).then(|| self.fetch(calls::GetRoom::default()));
        Facts { items: &items, places: &places, room: room.as_ref(), ..Facts::of(&self.status) }
            .offers(section)
    }

    fn set_status(&mut self, event: &Event, status: Status) {
        let still = status.preferences.fidget == Fidget::Off || status.boss_until.is_some();
        let fidget = if still { Fidget::Off } else { Fidget::Lively };
        self.portrait.show(subject_at(event, &status), fidget, self.began.elapsed());
        self.status = status;
    }

    /// Opens or closes the help. A round that is under way waits just as it is.
    pub fn toggle_help(&mut self) {
        let playing = self.status.round.as_ref().map(|round| round.game);
        self.screen = match self.screen {
            Screen::Game(game) if playing == Some(game) => {
                self.behind_help = playing;
                Screen::Help
            }
            Screen::Help => match self.behind_help.take().filter(|game| playing == Some(*game)) {
                Some(game) => Screen::Game(game),
                None => return self.go(Screen::Home),
            },
            _ => {
                self.compact = None;
                return self.go(Screen::Help);
            }
        };
        self.page = self.screen.page(self);
        self.selected = self.screen.first_row(self);
    }

    pub fn go(&mut self, screen: Screen) {
        self.behind_help = None;
        if let Screen::Game(game) = self.screen
            && self.status.round.is_some()
            && screen == Screen::Home
        {
            self.link.call(build!(calls::Play { game, r#move: Some("quit".into()) }), Then::Stay);
        }
        self.screen = screen;
        (self.typed, self.tricks) = Default::default();
        match self.screen {
            Screen::Game(game) => self.link.call(build!(calls::Play { game }), Then::Stay),
            Screen::Home | Screen::NewGame | Screen::Moment(..) => {}
            _ => self.message = Default::default(),
        }
        self.link.forget();
        self.lay_out();
    }

    /// Makes the screen's page afresh, as it is on entering.
    fn lay_out(&mut self) {
        if self.screen == Screen::NewGame {
            self.form = Form::new(self);
        }
        self.page = self.screen.page(self);
        self.selected = self.screen.first_row(self);
    }

    pub fn refresh(&mut self) {
        self.page = self.screen.page(self);
        if self.screen != Screen::Home {
            self.selected = self
                .page
                .rows
                .len()
                .checked_sub(1)
                .map(|last| self.selected.unwrap_or(0).min(last));
        }
    }

    /// Says whether anything that shows may have changed.
    pub fn receive(&mut self, delivery: Delivery<Then>) -> bool {
        match self.link.receive(delivery) {
            News::Update(update) => return self.update(*update),
            News::Lost(_) => {
                self.online = false;
                self.portrait.show_as_offline(self.began.elapsed());
                return true;
            }
            News::Fetched { is_the_first: true } => self.lay_out(),
            News::Fetched { .. } => {}
            News::Answered { tag, answer: Ok(answer), .. } => {
                self.succeed(serde_json::from_value(answer).unwrap_or_default(), tag);
            }
            News::Answered { request, answer: Err(NoResult::Refused(question)), .. }
                if question.code == ErrorCode::QUESTION =>
            {
                self.go(Screen::Question { text: question.message, request });
            }
            News::Answered { tag, answer: Err(why), .. } => {
                self.complain(why);
                self.done = tag == Then::QuitOnFailure;
            }
        }
        self.refresh();
        true
    }

    fn update(&mut self, Update { event, status, .. }: Update) -> bool {
        if !std::mem::replace(&mut self.online, true) && self.compact.is_some() {
            self.compact = Some(CompactView::open(self.session.home.clone()));
        } else if status == self.status
            && event == Event::default()
            && *self.portrait.subject() == subject_at(&event, &status)
        {
            return false;
        }
        let another_save = status.save != self.status.save;
        self.set_status(&event, status);
        if another_save && matches!(self.screen, Screen::Moment(..) | Screen::Game(_)) {
            self.screen = Screen::Home;
            self.selected = None;
        }
        let costs_something = event.kind == EventKind::Move && !event.changes.is_empty();
        if event.kind != EventKind::Notice && (costs_something || !event.text.is_empty()) {
            let quiet = build!(Event {
                text: event.text.clone(),
                changes: event.changes.clone(),
                coins: event.coins
            });
            self.message = (show::without_colour(&show::event_line(&quiet, &self.status)), false);
        }

        let scene = Scene::of(&event, &self.status);
        self.portrait.play(scene.gist);
        let takes_the_screen = match (&scene.moment, &self.screen) {
            (None, _) | (_, Screen::NewGame) => false,
            // The screen on which it was tamed goes on to offer its egg.
            (Some(Moment::Tamed(_)), _) => false,
            (Some(Moment::Find), Screen::Game(_)) => false,
            _ => true,
        };
        if takes_the_screen {
            self.message = Default::default();
            self.go(Screen::Moment(event.kind, show::in_lines(&event.text, &event.story)));
        }
        self.refresh();
        true
    }

    fn start_the_daemon(&self) {
        let home = self.session.home.clone();
        let outbox = self.outbox.clone();
        link::spawn("starting", move || {
            if let Err(why) = launch::daemon(&home) {
                let _ = outbox.send(Arrival::NotStarted(why.to_string()));
            }
        });
    }

    /// The subscription brings what happened; this keeps only what it does not.
    fn succeed(&mut self, reply: Reply, then: Then) {
        self.set_status(&reply.event, reply.status);
        self.tricks = reply.event.tricks;
        self.message = Default::default();
        if matches!(then, Then::GoHome | Then::GoHomeAndStartAtLogin) {
            self.go(Screen::Home);
        }
        if then == Then::GoHomeAndStartAtLogin {
            autostart::set(&self.session.home, true).unwrap_or_else(|why| self.complain(why));
        }
    }

    pub fn complain(&mut self, why: impl ToString) {
        self.message = (capitalise(&why.to_string()), true);
    }

    pub fn act(&mut self, intent: Intent) {
        match intent {
            Intent::Call(request) => self.link.call(request, Then::Stay),
            Intent::Finish(request) => self.link.call(request, Then::GoHome),
            Intent::Ask { .. } => self.asking = Some(intent),
            Intent::Go(screen) => self.go(screen),
            Intent::Back if self.compact.is_some() => self.compact = None,
            Intent::Back
                if self.screen == Screen::Home
                    || (self.screen == Screen::NewGame && self.form.first) =>
            {
                self.done = true
            }
            Intent::Back if self.screen == Screen::Help => self.toggle_help(),
            Intent::Back if matches!(self.screen, Screen::Species(_)) => self.go(Screen::Album),
            Intent::Back if matches!(self.screen, Screen::Pot(_)) => self.go(Screen::Kitchen),
            Intent::Back if matches!(self.screen, Screen::Friend(_)) => self.go(Screen::Friends),
            Intent::Back => self.go(Screen::Home),
            Intent::Compact => {
                self.compact =
                    self.compact.is_none().then(|| CompactView::open(self.session.home.clone()))
            }
            Intent::Stats => self.panels.stats ^= true,
            Intent::Toolbar => self.panels.toolbar ^= true,
            // With no daemon there is no pet to hide, and nothing to end the blank.
            Intent::Boss => {
                self.link.call(options::boss(&self.status).request, Then::QuitOnFailure);
                // The boss does not wait for the daemon. Its answer brings the true time.
                self.status.boss_until = self.status.boss_until.xor(Some(i64::MAX));
            }
            Intent::StartDaemon => self.start_the_daemon(),
            Intent::Hatch if self.form.lacks_choices() => self.lay_out(),
            Intent::Hatch => {
                let at_login = self.form.first && self.form.at_login;
                self.link.call(
                    self.form.wish(),
                    if at_login { Then::GoHomeAndStartAtLogin } else { Then::GoHome },
                );
            }
        }
        self.refresh();
    }

    pub fn wait(&self) -> Wait {
        match self.link.busy_since().map(|since| since.elapsed()) {
            None => Wait::None,
            Some(waited) if waited < BRIEF_WAIT => Wait::Brief,
            Some(waited) if waited < LONG_WAIT => Wait::Long,
            Some(_) => Wait::Overdue,
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        let picture = self.portrait.deadline().map(|time| self.began + time);
        let counts = (!self.countdown.is_empty()).then(|| Instant::now() + wording::COUNTDOWN_STEP);
        let patience = match self.wait() {
            Wait::Brief => self.link.busy_since().map(|since| since + BRIEF_WAIT),
            Wait::Long => self.link.busy_since().map(|since| since + LONG_WAIT),
            Wait::None | Wait::Overdue => None,
        };
        [picture, counts, patience].into_iter().flatten().min()
    }

    /// Says whether the picture or the countdown has changed.
    pub fn tick(&mut self) -> bool {
        let due = self
            .portrait
            .due(&self.studio, self.began.elapsed())
            .filter(|picture| *picture != self.picture);
        let has_counted = std::mem::replace(&mut self.countdown, wording::countdown(&self.status))
            != self.countdown;
        if has_counted {
            self.refresh();
        }
        due.map(|picture| self.picture = picture).is_some() || has_counted
    }
}
