//! Keeps the pet: the daemon's whole state, and the one way that it changes.

mod jobs;
mod presence;
mod publish;
mod slot;
mod time;

use crate::{
    clock::Clock,
    installed::Installed,
    storage::{self, Now, OpenSave, SaveError, catalogue, upgrade},
    subscribers::Subscribers,
};
use jiff::{Timestamp, tz::TimeZone};
use pocketkin_engine::{
    Actor, Author, Budget, Done, Event, Game, GameScene, GameTurn, Happening, Options, World,
};
use pocketkin_home::{Home, files::Stamp, memo::Memo};
use pocketkin_language::{Message, message};
use pocketkin_protocol::{ErrorCode, EventKind, Refusal, Reply, Status, build, calls};
use std::rc::Rc;
use tokio::sync::Notify;

pub enum SaveSlot {
    Empty,
    Open(Box<OpenSave>),
    /// The save cannot be opened. It is left untouched, and tried again at each wake.
    Stuck {
        name: String,
        why: SaveError,
    },
}

/// How a turn that pays nothing is kept.
#[derive(PartialEq)]
enum Keeping {
    Deed,
    /// A deed that does not need the active pet's species.
    ChangeOfPet,
    /// It is saved at once, but only for this machine.
    Local,
    /// It is saved with the next checkpoint.
    InMemory,
}

pub struct Keeper {
    pub home: Home,
    pub installed: Installed,
    pub slot: SaveSlot,
    pub memo: Memo,
    pub subscribers: Subscribers,
    pub plugins: crate::plugins::Roster,
    /// The clock, as it was read for the request or wake in hand.
    pub now: Timestamp,
    pub presence: presence::Presence,
    pub work: crate::work::Work,
    pub stopping: bool,
    /// Tells the server that the time to wake may have changed.
    pub replanned: Rc<Notify>,
    /// The saves' folder as it was when it was last searched for a save that has arrived.
    saves_stamp: Option<Stamp>,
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
        if let Err(error) = upgrade::follow_a_move(&home).and_then(|()| upgrade::take_over(&home)) {
            log::warn!("{error}");
        }

        let memo = Memo::load(&home);
        let mut keeper = Self {
            installed: Installed::new(&home),
            slot: SaveSlot::Empty,
            subscribers: Subscribers::default(),
            plugins: crate::plugins::Roster::new(&home),
            schedule: time::Schedule::new(now),
            presence: presence::Presence::default(),
            work: crate::work::Work::take_over(&home, now),
            stopping: false,
            replanned: Rc::default(),
            shown: Status::default(),
            memo: memo.clone().unwrap_or_default(),
            saves_stamp: None,
            home,
            now,
            clock,
            zone,
        };

        keeper.open_at_the_start(memo.is_some());
        keeper.catch_up();
        keeper
    }

    /// The clock, for the saves.
    pub fn moment(&self) -> Now {
        Now { time: self.now, date: self.zone.to_datetime(self.now).date() }
    }

    pub fn world(&self) -> World<'_> {
        let settings = &self.installed.settings;
        let options = Options {
            bedtime: settings.bedtime,
            warning_popups: settings.warnings.popup,
            tick: settings.tick,
            hemisphere: settings.hemisphere,
            owner: settings.owner_name(),
            budget: Budget { per_day: settings.attention.per_day, gap: settings.attention.gap },
            listening: self.is_heard(),
        };
        World { library: &self.installed.library, zone: self.zone.clone(), options }
    }

    /// Whether a pop-up raised now would reach the owner.
    fn is_heard(&self) -> bool {
        self.subscribers.is_listening()
            && self.memo.boss.is_none()
            && !self.presence.is_away(self.now)
    }

    pub fn open_name(&self) -> Option<&str> {
        match &self.slot {
            SaveSlot::Empty => None,
            SaveSlot::Open(save) => Some(&save.name),
            SaveSlot::Stuck { name, .. } => Some(name),
        }
    }

    pub fn save(&self) -> Result<&OpenSave, Refusal> {
        match &self.slot {
            SaveSlot::Open(save) => Ok(save),
            SaveSlot::Stuck { why, .. } => Err(why.refusal()),
            SaveSlot::Empty if catalogue::known(&self.home).is_empty() => {
                Err(Refusal::new(ErrorCode::NO_PET, message!("refusal-no-pet-yet"))
                    .with_remedy(calls::NewGame::default()))
            }
            SaveSlot::Empty => Err(Refusal::new(ErrorCode::NO_PET, message!("save-none-open"))
                .with_remedy(calls::ListSaves::default())),
        }
    }

    /// Changes the game in a turn. If that is refused, or cannot be saved, nothing has happened.
    pub fn play(
        &mut self,
        actor: Actor,
        deed: impl FnOnce(&mut GameTurn) -> Done,
    ) -> Result<Reply, Refusal> {
        self.take_turn(actor, deed, Keeping::Deed)
    }

    /// Like `play`, and works while the active pet's species is missing.
    pub fn change_the_pet(
        &mut self,
        actor: Actor,
        deed: impl FnOnce(&mut GameTurn) -> Done,
    ) -> Result<Reply, Refusal> {
        self.take_turn(actor, deed, Keeping::ChangeOfPet)
    }

    /// Like `play`, for a remark or for bookkeeping. Unless it pays, it is no deed, and so it stays on
    /// this machine.
    pub fn play_locally(
        &mut self,
        actor: Actor,
        what: impl FnOnce(&mut GameTurn) -> Done,
    ) -> Result<Reply, Refusal> {
        self.take_turn(actor, what, Keeping::Local)
    }

    /// Like `play_locally`, but unless it pays it waits for the next checkpoint, as idle time does.
    pub fn play_in_memory(
        &mut self,
        actor: Actor,
        what: impl FnOnce(&mut GameTurn) -> Done,
    ) -> Result<Reply, Refusal> {
        self.take_turn(actor, what, Keeping::InMemory)
    }

    fn take_turn(
        &mut self,
        actor: Actor,
        deed: impl FnOnce(&mut GameTurn) -> Done,
        keeping: Keeping,
    ) -> Result<Reply, Refusal> {
        let save = self.save()?;
        let mut game = save.game.clone();
        // A job's wage comes through the owner's own hook, but it is not the owner's doing.
        let mut by = Author::Program;
        let is_a_deed = matches!(keeping, Keeping::Deed | Keeping::ChangeOfPet);
        if is_a_deed {
            game.begin_deed(save.next_deed(self.moment()));
            if actor.is_owner() {
                by = Author::Owner;
            }
        }

        let world = self.world();
        let mut turn = match keeping {
            Keeping::ChangeOfPet => game.turn_of_the_household(&world)?,
            _ => game.turn(&world)?,
        };
        let done = turn.act_as(actor, deed)?;
        let happenings = turn.finish();

        if is_a_deed || done.coins.is_some() {
            self.write(|save, now| save.commit_deed(game, by, now))?;
        } else if keeping == Keeping::Local || happenings.iter().any(time::must_be_saved) {
            self.write(|save, now| save.checkpoint(game, now))?;
        } else if let SaveSlot::Open(save) = &mut self.slot {
            save.game = game;
        }
        let reply = self.reply(done, happenings);
        // A pet's own refusal is saved like any deed, or it would roll the same dice for ever.
        if reply.event.kind == EventKind::Refused {
            let speech = reply.event.speech.map(|words| message!("word-quoted", words));
            let why = Message::sentences([Some(Message::Literal(reply.event.text)), speech]);
            return Err(Refusal::new(ErrorCode::DISOBEYED, why));
        }
        Ok(reply)
    }

    /// Looks at the game together with its rules.
    pub fn look<T>(
        &self,
        view: impl FnOnce(&GameScene) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        view(&self.save()?.game.scene(&self.world())?)
    }

    /// Changes the game in a way that needs no rules, so that it works while they are missing.
    pub fn amend(&mut self, deed: impl FnOnce(&mut Game) -> Done) -> Result<Reply, Refusal> {
        let mut game = self.save()?.game.clone();
        let done = deed(&mut game)?;
        // Pausing twice must not take the place of the deed that `saves restore` would undo.
        if game != self.save()?.game {
            self.write(|save, now| save.commit_deed(game, Author::Owner, now))?;
        }
        Ok(self.reply(done, vec![]))
    }

    pub fn write(
        &mut self,
        how: impl FnOnce(&mut OpenSave, Now) -> Result<(), SaveError>,
    ) -> Result<(), Refusal> {
        let now = self.moment();
        let SaveSlot::Open(save) = &mut self.slot else { return Ok(()) };
        how(save, now).map_err(|why| {
            if save.trouble.is_none() {
                log::error!("{why}");
            }
            let refusal = storage::failed(message!("save-nothing-changed", why));
            save.trouble = Some(why.shared());
            refusal
        })
    }

    /// Keeps what time has done, on this machine.
    pub fn save_now(&mut self) -> Result<(), Refusal> {
        self.catch_up();
        self.write(|save, now| save.checkpoint(save.game.clone(), now))
    }

    /// Announces what was done, and answers with it.
    pub fn reply(&mut self, done: Event, mut happenings: Vec<Happening>) -> Reply {
        let is_news = |event: &Event| {
            !matches!(event.kind, EventKind::Changed | EventKind::Notice | EventKind::NoticeClosed)
        };
        let also = happenings
            .iter()
            .map(|happening| &happening.event)
            .filter(|it| is_news(it))
            .map(Event::render)
            .collect();
        let event = done.render();
        happenings.insert(0, Happening { at: self.now, event: done });
        self.publish(happenings);
        self.plan_wake();
        build!(Reply { event, also, status: self.status() })
    }

    /// Answers a request that is no news to anyone else.
    pub fn reply_quietly(&mut self, done: Event) -> Reply {
        self.publish(vec![]);
        build!(Reply { event: done.render(), status: self.status() })
    }

    /// Answers a request that changed the installation, and not the game.
    pub fn confirm(&mut self, text: Message) -> Reply {
        self.catch_up();
        self.reply(Event::new(EventKind::Changed, text), vec![])
    }
}
