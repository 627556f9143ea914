//! Keeps the pet: the daemon's whole state, and the one way that it changes.

mod publish;
mod time;

use crate::{
    audience::Audience,
    clock::Clock,
    shelf::Shelf,
    storage::{self, OpenSave, catalogue},
};
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use pocketkin_engine::{Actor, Budget, Done, Game, Happening, Options, Turn, World};
use pocketkin_home::{Home, memo::Memo, settings::Opening};
use pocketkin_protocol::{ErrorCode, Event, EventKind, Refusal, Reply, Status, build};
use std::rc::Rc;
use tokio::sync::Notify;

pub enum Desk {
    Empty,
    Open(Box<OpenSave>),
    /// The save cannot be opened. It is left untouched, and tried again at each wake.
    Stuck {
        name: String,
        why: String,
    },
}

pub struct Keeper {
    pub home: Home,
    pub shelf: Shelf,
    pub desk: Desk,
    pub memo: Memo,
    pub audience: Audience,
    pub plugins: crate::plugins::Roster,
    /// The clock, as it was read for the request or wake in hand.
    pub now: Timestamp,
    pub logged_out: bool,
    /// When the owner last did something, perhaps from another machine.
    pub visited: Option<Timestamp>,
    /// What the owner's work is doing, and since when.
    pub activity: Option<(pocketkin_protocol::Reaction, Timestamp)>,
    pub stopping: bool,
    /// Tells the server that the time to wake may have changed.
    pub stirred: Rc<Notify>,
    clock: Clock,
    zone: TimeZone,
    schedule: time::Schedule,
    /// What subscribers last heard.
    shown: Status,
}

impl Keeper {
    pub fn new(home: Home) -> Self {
        let clock = Clock::new();
        let (now, zone) = clock.read();
        let memo = Memo::load(&home)
            .unwrap_or_else(|| Memo { open: catalogue::last_written(&home), boss: None });
        let mut keeper = Self {
            shelf: Shelf::new(&home),
            desk: Desk::Empty,
            audience: Audience::default(),
            plugins: crate::plugins::Roster::new(&home),
            schedule: time::Schedule::new(now),
            logged_out: false,
            visited: None,
            activity: None,
            stopping: false,
            stirred: Rc::default(),
            shown: Status::default(),
            home,
            memo,
            now,
            clock,
            zone,
        };
        let start = &keeper.shelf.settings.start;
        let name = match start.open {
            Opening::Last => keeper.memo.open.clone(),
            Opening::Save => catalogue::find(&start.save, &catalogue::openable(&keeper.home))
                .inspect_err(|why| log::warn!("start.save: {why}"))
                .ok()
                .or(keeper.memo.open.clone()),
            Opening::Choose | Opening::New | Opening::Nothing => None,
        };
        if name != keeper.memo.open {
            keeper.memo.open.clone_from(&name);
            keeper.memo.store(&keeper.home);
        }
        keeper.desk = name.map_or(Desk::Empty, |name| keeper.try_to_open(name));
        keeper.catch_up();
        keeper
    }

    fn try_to_open(&self, name: String) -> Desk {
        match OpenSave::open(&self.home, &name, self.today()) {
            Ok(save) => Desk::Open(Box::new(save)),
            Err(why) => Desk::Stuck { name, why },
        }
    }

    /// A visit while logged out, over ssh say, counts as being there for a little while only.
    fn is_logged_out(&self) -> bool {
        self.logged_out
            && self.visited.is_none_or(|at| {
                self.now.duration_since(at).abs() > jiff::SignedDuration::from_mins(2)
            })
    }

    pub fn today(&self) -> Date {
        self.zone.to_datetime(self.now).date()
    }

    pub fn world(&self) -> World<'_> {
        let settings = &self.shelf.settings;
        let options = Options {
            bedtime: settings.bedtime,
            warning_popups: settings.warnings.popup,
            tick: settings.tick,
            owner: settings.owner_name(),
            budget: Budget { per_day: settings.attention.per_day, gap: settings.attention.gap },
            listening: self.audience.is_listening()
                && self.memo.boss.is_none()
                && !self.is_logged_out(),
        };
        World { library: &self.shelf.library, zone: self.zone.clone(), options }
    }

    pub fn open_name(&self) -> Option<&str> {
        match &self.desk {
            Desk::Empty => None,
            Desk::Open(save) => Some(&save.name),
            Desk::Stuck { name, .. } => Some(name),
        }
    }

    pub fn save(&self) -> Result<&OpenSave, Refusal> {
        match &self.desk {
            Desk::Open(save) => Ok(save),
            Desk::Stuck { why, .. } => Err(storage::failed(why)),
            Desk::Empty if catalogue::known(&self.home).is_empty() => Err(Refusal::new(
                ErrorCode::NO_PET,
                "there is no pet yet; hatch one with `pocketkin new NAME`",
            )),
            Desk::Empty => Err(Refusal::new(
                ErrorCode::NO_PET,
                "no save is open; `pocketkin saves` lists them",
            )),
        }
    }

    /// Changes the game in a turn. If that is refused, or cannot be saved, nothing has happened.
    pub fn play(
        &mut self,
        actor: Actor,
        deed: impl FnOnce(&mut Turn) -> Done,
    ) -> Result<Reply, Refusal> {
        self.take_turn(actor, deed, |_| true)
    }

    /// Like `play`, for a remark or for bookkeeping. Unless it pays, it is no deed, so two machines
    /// that share a save may each do it without diverging.
    pub fn note(
        &mut self,
        actor: Actor,
        what: impl FnOnce(&mut Turn) -> Done,
    ) -> Result<Reply, Refusal> {
        self.take_turn(actor, what, |done| done.coins.is_some())
    }

    fn take_turn(
        &mut self,
        actor: Actor,
        deed: impl FnOnce(&mut Turn) -> Done,
        is_a_deed: fn(&Event) -> bool,
    ) -> Result<Reply, Refusal> {
        let mut game = self.save()?.game.clone();
        let world = self.world();
        let mut turn = game.turn(&world)?;
        let done = turn.act_as(actor, deed)?;
        let happenings = turn.finish();
        let commit = if is_a_deed(&done) { OpenSave::commit_deed } else { OpenSave::commit };
        self.write(|save, today| commit(save, game, today))?;
        let reply = self.reply(done, happenings);
        // A pet's own refusal is saved like any deed, or it would roll the same dice for ever.
        if reply.event.kind == EventKind::Refused {
            let speech = reply.event.speech.map(|words| format!(" “{words}”")).unwrap_or_default();
            return Err(Refusal::new(ErrorCode::DISOBEYED, reply.event.text + &speech));
        }
        Ok(reply)
    }

    /// Looks at the game together with its rules.
    pub fn look<T>(
        &self,
        view: impl FnOnce(&pocketkin_engine::Scene) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        view(&self.save()?.game.scene(&self.world())?)
    }

    /// Changes the game in a way that needs no rules, so that it works while they are missing.
    pub fn amend(&mut self, deed: impl FnOnce(&mut Game) -> Done) -> Result<Reply, Refusal> {
        let mut game = self.save()?.game.clone();
        let done = deed(&mut game)?;
        self.write(|save, today| save.commit_deed(game, today))?;
        Ok(self.reply(done, vec![]))
    }

    fn write(
        &mut self,
        how: impl FnOnce(&mut OpenSave, Date) -> Result<(), String>,
    ) -> Result<(), Refusal> {
        let today = self.today();
        let Desk::Open(save) = &mut self.desk else { return Ok(()) };
        how(save, today).map_err(|why| {
            if save.trouble.replace(why.clone()).is_none() {
                log::error!("{why}");
            }
            storage::failed(format!("{why}. Nothing was changed"))
        })
    }

    pub fn save_now(&mut self) -> Result<(), Refusal> {
        self.catch_up();
        self.write(|save, today| save.commit(save.game.clone(), today))
    }

    /// Puts another save on the desk, or none. All that the last one can lose is idle time.
    pub fn switch_to(&mut self, save: Option<OpenSave>) {
        self.memo.open = save.as_ref().map(|save| save.name.clone());
        self.memo.store(&self.home);
        self.desk = save.map_or(Desk::Empty, |save| Desk::Open(Box::new(save)));
    }

    /// Announces what was done, and answers with it.
    pub fn reply(&mut self, done: Event, mut happenings: Vec<Happening>) -> Reply {
        let is_news = |event: &Event| {
            !matches!(event.kind, EventKind::Changed | EventKind::Notice | EventKind::NoticeClosed)
        };
        let also =
            happenings.iter().map(|happening| happening.event.clone()).filter(is_news).collect();
        happenings.insert(0, Happening { at: self.now, event: done.clone() });
        self.publish(happenings);
        self.plan_wake();
        build!(Reply { event: done, also, status: self.status() })
    }

    /// Answers a request that changed the installation, and not the game.
    pub fn confirm(&mut self, text: impl Into<String>) -> Reply {
        self.catch_up();
        self.reply(build!(Event { kind: EventKind::Changed, text: text.into() }), vec![])
    }
}
