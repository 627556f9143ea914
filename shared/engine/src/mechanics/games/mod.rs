//! `[games]`: referees a round, and pays for it. The secret never leaves the save.

mod fishing;
mod guess;
mod hide;
mod peekaboo;
mod rps;
pub mod skill;
mod tricks;

use crate::{
    Done, Event, GameScene, GameTurn, Points,
    event::Cause,
    mechanics::rules::Checker,
    mechanics::{
        Mechanic,
        coins::{self, Source},
        growth::tally,
        levels,
    },
    refusals::{Obstacle, invalid, not_now, not_offered},
    state::{dice::Dice, points::Amounts},
    turn::Turn,
};
use pocketkin_language::{Message, message};
use pocketkin_notation::names;
use pocketkin_protocol::{
    self as protocol, CauseKind, Cue, EventKind, Minigame, MoveResult, Refusal, Stat, Status,
    build, *,
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Games {
    /// A game cannot start without this much, and takes it.
    cost: Amounts,
    /// The full bonus, of which each result earns a share.
    bonus: Amounts,
    coins: u32,
    experience: u32,
    /// What any round that is played out changes.
    changes: Amounts,
    guess: Option<guess::Guess>,
    tricks: Option<tricks::Tricks>,
    rps: Option<rps::Rps>,
    peekaboo: Option<peekaboo::Peekaboo>,
    hide: Option<hide::Hide>,
    fishing: Option<skill::Skill>,
    dash: Option<skill::Skill>,
    /// Whether every game is charged for only once it is decided, so that leaving one is free.
    charged_at_the_end: bool,
    /// The cost takes no stat below this.
    spares: Amounts,
}

/// A round under way.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    game: Minigame,
    secret: Vec<u32>,
    /// The moves that have missed.
    misses: Vec<u32>,
    /// In a game of skill.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    layout: Option<skill::Layout>,
}

/// How a move went.
#[derive(Default)]
struct Verdict {
    result: MoveResult,
    text: Message,
    cue: Option<Cue>,
    /// The pet's own move, when the round is over.
    revealed: Option<String>,
    /// Set when the round is over.
    prize: Option<Prize>,
}

/// Shares of the full bonus, in percent.
#[derive(Default)]
struct Prize {
    coin_share: u8,
    extra_coins: u64,
    bonus_share: u8,
    least_happiness: u8,
    /// For a game that is charged for only once it is decided.
    cost_share: u8,
}

impl Prize {
    fn share(percent: u8) -> Option<Self> {
        Some(Self { coin_share: percent, bonus_share: percent, ..Self::default() })
    }
}

/// One game's own rules. Its prompts and verdicts are given the pet's `name` afterwards.
trait Referee {
    fn check(&self) -> Result<(), Message> {
        Ok(())
    }
    fn deal(&self, dice: &mut Dice) -> Vec<u32>;
    fn prompt(&self, round: &Round) -> Message;
    /// What a player has learnt so far, for a client that draws it.
    fn progress(&self, _: &Round) -> protocol::Round {
        protocol::Round::default()
    }
    /// An error is a move that makes no sense, and costs nothing.
    fn judge(&self, round: &mut Round, typed: &str, dice: &mut Dice) -> Result<Verdict, Refusal>;
    /// The moves, if they are few.
    fn moves(&self) -> Vec<String> {
        vec![]
    }
    /// Whether its prize says what a round has cost, so that nothing is charged before.
    fn has_its_own_cost(&self) -> bool {
        false
    }
    /// What has been earned by a round that is left.
    fn on_leaving(&self, _: &Round) -> Option<Prize> {
        None
    }
}

/// The index of a move that is given by its number, its name or the start of its name.
fn choose(typed: &str, moves: &[String]) -> Result<u32, Refusal> {
    let lower = typed.to_lowercase();
    let begun: Vec<_> =
        (0..).zip(moves).filter(|(_, name)| name.to_lowercase().starts_with(&lower)).collect();
    match (typed.parse::<u32>(), &begun[..]) {
        (Ok(number), _) if (1..=moves.len()).contains(&(number as usize)) => Ok(number - 1),
        (_, [(index, _)]) if !typed.is_empty() => Ok(*index),
        _ => {
            let name = names::find(
                "move",
                typed,
                moves.iter().map(|name| (name.as_str(), Message::of_move(name))),
            )
            .map_err(invalid)?;
            Ok((0..).zip(moves).find(|(_, known)| *known == name).map_or(0, |(index, _)| index))
        }
    }
}

impl Games {
    fn referee(&self, game: Minigame) -> Option<&dyn Referee> {
        Some(match game {
            Minigame::Guess => self.guess.as_ref()?,
            Minigame::Tricks => self.tricks.as_ref()?,
            Minigame::Rps => self.rps.as_ref()?,
            Minigame::Peekaboo => self.peekaboo.as_ref()?,
            Minigame::Hide => self.hide.as_ref()?,
            _ => return None,
        })
    }

    fn offered(&self) -> impl Iterator<Item = (Minigame, &dyn Referee)> {
        Minigame::ALL.iter().filter_map(|game| Some((*game, self.referee(*game)?)))
    }

    pub fn names(&self) -> impl Iterator<Item = Minigame> {
        Minigame::ALL
            .iter()
            .copied()
            .filter(|game| self.referee(*game).is_some() || self.skill(*game).is_some())
    }

    fn check_that_it_has(&self, rules: &crate::Rules, game: Minigame) -> Result<(), Refusal> {
        if self.names().any(|own| own == game) {
            return Ok(());
        }
        let others = Message::and(self.names().map(Minigame::as_str));
        Err(not_offered(message!("lacks-game", rules, game = game.as_str(), others)))
    }

    fn permit(&self, scene: &GameScene, game: Minigame) -> Result<(), Obstacle> {
        let scene = scene.within_reach()?;
        let under_way = scene.game.round.as_ref().is_some_and(|round| round.game == game);
        if under_way { Ok(()) } else { scene.afford(&self.cost) }
    }

    fn charge(&self, turn: &mut Turn, game: Minigame, percent: u8, done: &mut Event) {
        let mut cost = Amounts::new();
        for (stat, full) in &self.cost {
            let mut share = full.percent(percent.into());
            if let Some(least) = self.spares.get(stat) {
                share = share.min(turn.pet.stat(*stat) - *least).max(Points::ZERO);
            }
            cost.insert(*stat, -share);
        }
        done.changes.extend(turn.apply(&cost, &Cause::new(CauseKind::Game, game)));
    }

    fn pay(&self, turn: &mut Turn, game: Minigame, prize: Prize, done: &mut Event) {
        self.charge(turn, game, prize.cost_share, done);
        let mut amounts = self.changes.clone();
        for (stat, full) in &self.bonus {
            let least =
                Points::whole(if *stat == Stat::Happiness { prize.least_happiness } else { 0 });
            let amount = amounts.entry(*stat).or_default();
            *amount = *amount + full.percent(prize.bonus_share.into()).max(least.min(*full));
        }
        done.changes.extend(turn.apply(&amounts, &Cause::new(CauseKind::Game, game)));
        coins::earn(
            turn,
            u64::from(self.coins) * u64::from(prize.coin_share) / 100 + prize.extra_coins,
            Source::Games,
            done,
        );
        levels::gain_experience(
            turn,
            i64::from(self.experience) * i64::from(prize.bonus_share) / 100,
        );
        tally(&mut turn.pet.raising.romps);
    }

    fn leave(&self, turn: &mut Turn) -> Option<Event> {
        if let Some(done) = self.judge_what_was_kept(turn) {
            return Some(done);
        }
        let round = turn.game.round.take()?;
        let game = round.game;
        let mut done = Event::new(EventKind::Action, message!("game-left-{game}"));
        done.result = Some(MoveResult::Loss);
        if let Some(prize) = self.referee(game).and_then(|referee| referee.on_leaving(&round)) {
            self.pay(turn, game, prize, &mut done);
        }
        Some(done)
    }
}

impl Mechanic for Games {
    fn check(&self, check: &mut Checker) {
        check.stats(
            "games",
            self.cost
                .keys()
                .chain(self.bonus.keys())
                .chain(self.changes.keys())
                .chain(self.spares.keys()),
        );
        for (game, referee) in self.offered() {
            referee
                .check()
                .unwrap_or_else(|why| check.require(false, &format!("games.{game}"), why));
        }
    }

    fn show(&self, scene: &GameScene, status: &mut Status) {
        for (game, referee) in self.offered() {
            let obstacle =
                self.permit(scene, game).err().map(|obstacle| obstacle.brief.to_string());
            status.games.push(build!(GameOffer { game, moves: referee.moves(), obstacle }));
            if let Some(round) = scene.game.round.as_ref().filter(|round| round.game == game) {
                let prompt = referee.prompt(round).with("name", &scene.pet.map(|pet| &pet.name));
                let shown = status.round.insert(referee.progress(round));
                shown.game = game;
                shown.prompt = prompt.to_string();
            }
        }
        self.show_the_contests(scene, status);
    }
}

/// Ends the round under way, since the pet has something else to do. What was scored in it counts.
pub(crate) fn break_off(turn: &mut Turn) {
    let games = turn.rules.games.as_ref();
    if let Some(done) = games.and_then(|games| games.judge_what_was_kept(turn)) {
        turn.emit(done);
    }
    turn.game.round = None;
}

/// The call that makes a move, or with none that begins a round.
pub fn a_move(game: Minigame, typed: Option<&str>) -> calls::Play {
    build!(calls::Play { game, r#move: typed.map(String::from) })
}

pub fn play(turn: &mut GameTurn, call: &calls::Play) -> Done {
    let game = call.game;
    let rules = turn.rules;
    let games = rules.games.as_ref().ok_or_else(|| rules.lacks("games"))?;

    games.check_that_it_has(rules, game)?;

    let under_way = turn.game.round.as_ref().is_some_and(|round| round.game == game);
    let typed = call.r#move.as_deref().map(str::trim);
    if matches!(typed, Some("quit" | "q")) {
        if !under_way {
            return Err(not_now(message!("game-no-round")));
        }
        turn.log.visiting = true;
        return Ok(games.leave(&mut turn.with_pet()?).unwrap_or_default());
    }

    let Some(referee) = games.referee(game) else {
        return match (typed, call.until) {
            (Some(moves), Some(until)) => skill::keep(turn, game, moves, until),
            (Some(moves), None) => games.judge_a_contest(turn, game, moves),
            (None, _) => games.begin_a_contest(turn, call),
        };
    };

    let is_charged_later = games.charged_at_the_end || referee.has_its_own_cost();

    games.permit(&turn.scene(), game)?;
    let turn = &mut turn.with_pet()?;
    turn.visit(None);
    let mut done =
        Event { result: Some(MoveResult::Continue), audible: true, ..Event::bare(EventKind::Move) };
    let mut round = match turn.game.round.clone().filter(|_| under_way) {
        Some(round) => round,
        None => {
            if let Some(left) = games.leave(turn) {
                turn.emit(left);
            }
            games.charge(turn, game, if is_charged_later { 0 } else { 100 }, &mut done);
            done.speech = typed.is_none().then(|| turn.speak("game-start")).flatten();
            done.cue = Some(if game == Minigame::Hide { Cue::Hide } else { Cue::Play });
            Round { game, secret: referee.deal(&mut turn.game.dice), misses: vec![], layout: None }
        }
    };

    let verdict =
        typed.map(|typed| referee.judge(&mut round, typed, &mut turn.game.dice)).transpose()?;
    let Verdict { result, text, cue, revealed, prize } = verdict.unwrap_or_default();
    done.revealed = revealed;
    (done.result, done.cue, done.text) =
        (Some(result), cue.or(done.cue), text.with("name", &turn.pet.name));
    turn.game.round = None;
    if let Some(mut prize) = prize {
        if is_charged_later && !referee.has_its_own_cost() {
            prize.cost_share = 100;
        }
        done.kind = EventKind::Action;
        done.speech = turn.speak(&format!("game-{result}"));
        done.cue = cue.or(Some(if result == MoveResult::Win { Cue::Joy } else { Cue::Play }));
        games.pay(turn, game, prize, &mut done);
    } else {
        if game == Minigame::Tricks {
            done.tricks = round.secret.iter().map(|trick| *trick as u8).collect();
        }
        turn.game.round = Some(round);
    }
    Ok(done)
}
