//! The view's state, and what each intent does to it.

use super::{
    page::{Intent, Page},
    screens::{Screen, new_game::Form},
};
use crate::{failure::Outcome, session::Session, show};
use pocketkin_art::{Animation, Picture, Studio, Subject};
use pocketkin_client::{autostart, follow::News, launch};
use pocketkin_home::{
    Settings, instance,
    settings::{Opening, View},
};
use pocketkin_notation::text::capitalise;
use pocketkin_protocol::{calls::Call, *};
use ratatui::layout::Rect;
use serde_json::Value;
use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

const TRICK_LASTS: Duration = Duration::from_millis(900);

/// Something on the screen that can be clicked.
#[derive(Clone)]
pub enum Target {
    Row(usize),
    Do(Intent),
}

pub struct App<'a> {
    pub session: &'a Session,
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
    /// While the compact view is open, this connection tells the daemon so.
    pub compact: Option<Option<Client>>,
    pub picture: Picture,
    pub targets: Vec<(Rect, Target)>,
    pub done: bool,
    /// The game whose round goes on behind the help.
    behind_help: Option<Minigame>,
    animation: Animation,
    tricks_to_act: VecDeque<u8>,
    next_trick: Instant,
}

impl<'a> App<'a> {
    pub fn new(session: &'a Session) -> Outcome<Self> {
        let status = session.daemon()?.call(&calls::GetStatus::default())?;
        let settings = Settings::load(&session.home).unwrap_or_default();
        let mut app = Self {
            session,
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
            animation: Animation::new(),
            tricks_to_act: VecDeque::new(),
            next_trick: Instant::now(),
        };
        app.set_status(status);
        let first_use = app.fetch(calls::ListSaves::default()).is_empty();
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

    fn connect(&self) -> Result<Client, ClientError> {
        let client = instance::connect_now(&self.session.home)?;
        let _ = client.set_timeout(Some(Duration::from_secs(3)));
        Ok(client)
    }

    /// What a screen needs to show. Without a daemon it is empty, and the status line says why.
    pub fn fetch<C: Call<Answer: Default>>(&self, call: C) -> C::Answer {
        self.connect().and_then(|mut client| client.call(&call)).unwrap_or_default()
    }

    fn set_status(&mut self, status: Status) {
        let still = status.preferences.fidget == Fidget::Off || status.boss_until.is_some();
        self.animation.show(Subject::of(&status), if still { Fidget::Off } else { Fidget::Lively });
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
            self.ask(build!(calls::Play { game, r#move: Some("quit".into()) }));
        }
        self.screen = screen;
        (self.typed, self.tricks) = Default::default();
        match self.screen {
            Screen::NewGame => self.form = Form::new(self),
            Screen::Game(game) => {
                self.ask(build!(calls::Play { game }));
            }
            Screen::Home | Screen::Moment(..) => {}
            _ => self.message = Default::default(),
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
    pub fn hear(&mut self, news: News) -> bool {
        let News::Update(update) = news else {
            self.online = false;
            self.animation.show(self.animation.subject.clone().offline(), Fidget::Off);
            return true;
        };
        let Update { event, status, .. } = serde_json::from_value(update).unwrap_or_default();
        if !std::mem::replace(&mut self.online, true) && self.compact.is_some() {
            self.compact = Some(self.announce_compact());
        } else if status == self.status
            && event == Event::default()
            && self.animation.subject == Subject::of(&status)
        {
            return false;
        }
        let another_save = status.save != self.status.save;
        self.set_status(status);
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
        event.cue.inspect(|cue| self.animation.play(&self.studio, cue.as_str(), None));
        self.tricks_to_act =
            event.tricks.iter().copied().filter(|_| event.kind == EventKind::Move).collect();
        use EventKind::*;
        if matches!(
            event.kind,
            Hatched | Grew | Evolved | Won | Died | Left | Reborn | Birthday | Returned
        ) && self.screen != Screen::NewGame
        {
            self.message = Default::default();
            self.go(Screen::Moment(event.kind, event.text));
        }
        self.refresh();
        true
    }

    fn announce_compact(&self) -> Option<Client> {
        let mut client = self.connect().ok()?;
        client.call(&build!(calls::Subscribe { notices: Some(false), status_view: true })).ok()?;
        Some(client)
    }

    fn ask<C: Call>(&mut self, call: C) -> bool {
        self.call(C::METHOD, serde_json::to_value(call).unwrap_or_default())
    }

    /// The subscription brings what happened; this keeps only what it does not.
    fn call(&mut self, method: &'static str, params: Value) -> bool {
        match self.connect().and_then(|mut client| client.call_method(method, &params)) {
            Ok(answer) => {
                let reply: Reply = serde_json::from_value(answer).unwrap_or_default();
                self.set_status(reply.status);
                (self.tricks, self.message) = (reply.event.tricks, Default::default());
                return true;
            }
            Err(ClientError::Refused(question)) if question.code == ErrorCode::QUESTION => {
                self.go(Screen::Question { text: question.message, method, params });
            }
            Err(why) => self.message = (capitalise(&why.to_string()), true),
        }
        false
    }

    pub fn act(&mut self, intent: Intent) {
        match intent {
            Intent::Call(method, params) => _ = self.call(method, params),
            Intent::Finish(method, params) => {
                if self.call(method, params) {
                    self.go(Screen::Home);
                }
            }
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
            Intent::Back => self.go(Screen::Home),
            Intent::Compact => {
                self.compact = self.compact.is_none().then(|| self.announce_compact())
            }
            Intent::Stats => self.panels.stats ^= true,
            Intent::Toolbar => self.panels.toolbar ^= true,
            Intent::Boss => {
                let seconds = self.status.boss_until.map(|_| 0.0);
                // With no daemon there is no pet to hide, and nothing to end the blank.
                self.done = !self.ask(build!(calls::Boss { seconds }));
            }
            Intent::StartDaemon => {
                drop(launch::daemon(&self.session.home).map_err(|why| self.message = (why, true)))
            }
            Intent::Hatch => {
                let at_login = self.form.first && self.form.at_login;
                self.act(Intent::finish(self.form.wish()));
                if at_login && self.screen == Screen::Home {
                    autostart::set(&self.session.home, true)
                        .unwrap_or_else(|why| self.message = (why, true));
                }
            }
        }
        self.refresh();
    }

    pub fn deadline(&self) -> Option<Instant> {
        let trick = (!self.tricks_to_act.is_empty()).then_some(self.next_trick);
        trick.into_iter().chain(self.animation.deadline()).min()
    }

    /// Says whether the picture has changed.
    pub fn tick(&mut self) -> bool {
        if self.next_trick <= Instant::now()
            && let Some(trick) = self.tricks_to_act.pop_front()
        {
            self.animation.play(&self.studio, &format!("trick-{trick}"), Some(Duration::ZERO));
            self.next_trick = Instant::now() + TRICK_LASTS;
        }
        let due = self.animation.due(&self.studio).filter(|picture| *picture != self.picture);
        due.map(|picture| self.picture = picture).is_some()
    }
}
