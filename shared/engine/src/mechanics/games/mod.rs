//! `[games]`: referees a round, and pays for it. The secret never leaves the save.

mod guess;
mod hide;
mod peekaboo;
mod rps;
mod tricks;

use super::{Mechanic, care::Obstacle, coins::Source, growth::tally, stats::cause};
use crate::{
    Done, Scene, Turn, dice::Dice, invalid, not_now, points::Amounts, rules::Checker, turn::event,
};
use pocketkin_notation::{names, text};
use pocketkin_protocol::{self as protocol, *};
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
}

/// A round under way.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    game: Minigame,
    secret: Vec<u32>,
    /// The moves that have missed.
    misses: Vec<u32>,
}

/// How a move went.
#[derive(Default)]
struct Verdict {
    result: MoveResult,
    text: String,
    cue: Option<Cue>,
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

/// One game's own rules. In a verdict's text, `{name}` is the pet.
trait Referee {
    fn check(&self) -> Result<(), &'static str> {
        Ok(())
    }
    fn deal(&self, dice: &mut Dice) -> Vec<u32>;
    fn prompt(&self, round: &Round) -> String;
    /// An error is a move that makes no sense, and costs nothing.
    fn judge(&self, round: &mut Round, typed: &str, dice: &mut Dice) -> Result<Verdict, String>;
    /// The moves, if they are few.
    fn moves(&self) -> Vec<String> {
        vec![]
    }
    fn charges_at_the_end(&self) -> bool {
        false
    }
    /// What has been earned by a round that is left.
    fn on_leaving(&self, _: &Round) -> Option<Prize> {
        None
    }
}

/// The index of a move that is given by its number, its name or the start of its name.
fn choose(typed: &str, moves: &[String]) -> Result<u32, String> {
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
                moves.iter().map(|name| (name.as_str(), name.as_str())),
            )?;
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

    fn permit(&self, scene: &Scene, game: Minigame) -> Result<(), Obstacle> {
        scene.within_reach()?;
        let under_way = scene.game.round.as_ref().is_some_and(|round| round.game == game);
        if under_way { Ok(()) } else { scene.afford(&self.cost) }
    }

    fn charge(&self, turn: &mut Turn, game: Minigame, percent: u8, done: &mut Event) {
        let cost =
            self.cost.iter().map(|(stat, cost)| (*stat, -cost.percent(percent.into()))).collect();
        done.changes.extend(turn.apply(&cost, &cause(CauseKind::Game, game.title())));
    }

    fn pay(&self, turn: &mut Turn, game: Minigame, prize: Prize, done: &mut Event) {
        self.charge(turn, game, prize.cost_share, done);
        let mut amounts = self.changes.clone();
        for (stat, full) in &self.bonus {
            let least = crate::Points::whole(if *stat == Stat::Happiness {
                prize.least_happiness
            } else {
                0
            });
            let amount = amounts.entry(*stat).or_default();
            *amount = *amount + full.percent(prize.bonus_share.into()).max(least.min(*full));
        }
        done.changes.extend(turn.apply(&amounts, &cause(CauseKind::Game, game.title())));
        turn.earn(
            u64::from(self.coins) * u64::from(prize.coin_share) / 100 + prize.extra_coins,
            Source::Games,
            done,
        );
        turn.gain_experience(i64::from(self.experience) * i64::from(prize.bonus_share) / 100);
        tally(&mut turn.game.pet.raising.romps);
    }

    fn leave(&self, turn: &mut Turn) -> Option<Event> {
        let round = turn.game.round.take()?;
        let mut done = event(
            EventKind::Action,
            format!("You left the game of {}.", round.game.title().to_lowercase()),
        );
        done.result = Some(MoveResult::Loss);
        if let Some(prize) = self.referee(round.game).and_then(|referee| referee.on_leaving(&round))
        {
            self.pay(turn, round.game, prize, &mut done);
        }
        Some(done)
    }
}

impl Mechanic for Games {
    fn check(&self, check: &mut Checker) {
        check.stats("games", self.cost.keys().chain(self.bonus.keys()).chain(self.changes.keys()));
        for (game, referee) in self.offered() {
            referee
                .check()
                .unwrap_or_else(|why| check.require(false, &format!("games.{game}"), why));
        }
    }

    fn show(&self, scene: &Scene, status: &mut Status, _: &mut Pet) {
        for (game, referee) in self.offered() {
            let obstacle = self.permit(scene, game).err().map(|obstacle| obstacle.brief);
            status.games.push(build!(GameOffer { game, moves: referee.moves(), obstacle }));
            if let Some(round) = scene.game.round.as_ref().filter(|round| round.game == game) {
                status.round = Some(build!(protocol::Round {
                    game,
                    prompt: scene.fill(&referee.prompt(round))
                }));
            }
        }
    }
}

impl Turn<'_> {
    pub fn play(&mut self, game: Minigame, typed: Option<&str>) -> Done {
        let rules = self.rules;
        let games = rules.games.as_ref().ok_or_else(|| rules.lacks("games"))?;
        let others = || text::list(games.offered().map(|(game, _)| game), "and");
        let referee = games
            .referee(game)
            .ok_or_else(|| rules.lacks(format!("`{game}`; they have {}", others())))?;
        let under_way = self.game.round.as_ref().is_some_and(|round| round.game == game);
        let typed = typed.map(str::trim);
        if matches!(typed, Some("quit" | "q")) {
            self.visiting = true;
            return under_way
                .then(|| games.leave(self))
                .flatten()
                .ok_or_else(|| not_now("no round of that game is open"));
        }
        games.permit(&self.scene(), game)?;
        self.visit(None);
        let mut done = build!(Event {
            kind: EventKind::Move,
            result: Some(MoveResult::Continue),
            audible: true
        });
        let mut round = match self.game.round.clone().filter(|_| under_way) {
            Some(round) => round,
            None => {
                games.leave(self).into_iter().for_each(|left| self.emit(left));
                games.charge(
                    self,
                    game,
                    if referee.charges_at_the_end() { 0 } else { 100 },
                    &mut done,
                );
                done.speech = typed.is_none().then(|| self.speak("game-start")).flatten();
                done.cue = Some(if game == Minigame::Hide { Cue::Hide } else { Cue::Play });
                Round { game, secret: referee.deal(&mut self.game.dice), misses: vec![] }
            }
        };
        let verdict = typed
            .map(|typed| referee.judge(&mut round, typed, &mut self.game.dice))
            .transpose()
            .map_err(invalid)?;
        let Verdict { result, text, cue, prize } = verdict.unwrap_or_default();
        (done.result, done.cue, done.text) =
            (Some(result), cue.or(done.cue), self.scene().fill(&text));
        self.game.round = None;
        if let Some(prize) = prize {
            (done.kind, done.speech) = (EventKind::Action, self.speak(&format!("game-{result}")));
            done.cue = cue.or(Some(if result == MoveResult::Win { Cue::Joy } else { Cue::Play }));
            games.pay(self, game, prize, &mut done);
        } else {
            if game == Minigame::Tricks {
                done.tricks = round.secret.iter().map(|trick| *trick as u8).collect();
            }
            self.game.round = Some(round);
        }
        Ok(done)
    }
}
