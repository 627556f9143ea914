//! `[games.fishing]` and `[games.dash]`: the games of skill.
//!
//! A round is a seeded course. Its one move is all that the owner did with the button, which is
//! played again here to find the score.

use super::{Games, Prize, Round, fishing};
use crate::{
    Done, Event, GameScene, GameTurn, Item, Scene,
    refusals::{invalid, not_now},
    state::firsts::First,
    turn::Turn,
};
use pocketkin_language::{message, render};
use pocketkin_protocol::{
    self as protocol, Course, Cue, EventKind, GameOffer, Knack, Minigame, MoveResult, Refusal,
    Standings, Status, Streak, build, calls,
};
use pocketkin_skill::{Contest, Dash, Fishing, Moves};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    /// Of a perfect score, what wins a round.
    win_percent: u8,
    loss_percent: u8,
    /// An item that each win brings.
    prize: Option<String>,
    #[serde(default)]
    ribbons: Vec<Ribbon>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Ribbon {
    item: String,
    /// Of a perfect score.
    percent: u8,
    /// Whether the easy setting cannot win it.
    #[serde(default)]
    hard: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layout {
    pub seed: u32,
    pub easy: bool,
    pub place: Option<String>,
    pub knacks: Vec<Knack>,
    /// The id of each one's kind.
    pub fish: Vec<String>,
    /// The moves so far, and the tick up to which they go.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kept: Option<(String, u32)>,
}

impl Layout {
    /// As much of it as decides the score.
    pub(super) fn bare_course(&self) -> Course {
        build!(Course { seed: self.seed, easy: self.easy, knacks: self.knacks.clone() })
    }

    fn course(&self, scene: &GameScene) -> Course {
        let fish = |id: &String| scene.world.library.fish(id).map(|it| scene.fish_page(it));
        let mut course = self.bare_course();
        course.place = self.place.as_ref().map(|id| scene.destination(id));
        course.fish = self.fish.iter().map(|id| fish(id).unwrap_or_default()).collect();
        (course.moves, course.until) = self.kept.clone().unwrap_or_default();
        course
    }
}

fn score_key(game: Minigame, is_easy: bool) -> String {
    if is_easy { format!("{game}-easy") } else { game.to_string() }
}

impl Scene<'_> {
    /// One for its build, one for its strongest streak, and one if it is heavy.
    fn knacks(&self) -> Vec<Knack> {
        let earlier = self.world.library.earlier_forms(&self.species.id);
        let of_its_build = [self.species].into_iter().chain(earlier).find_map(|form| form.knack);
        let of_its_streak = self.pet.temperament().streaks().first().map(|streak| match streak {
            Streak::Bold => Knack::Sturdy,
            Streak::Shy => Knack::Careful,
            Streak::Busy => Knack::Swift,
            Streak::Lazy => Knack::Unhurried,
            Streak::Cuddly => Knack::Winsome,
            _ => Knack::Poised,
        });
        let of_its_weight = self.build().is_gt().then_some(Knack::Unhurried);

        let mut knacks =
            Vec::from_iter([of_its_build, of_its_streak, of_its_weight].into_iter().flatten());
        knacks.dedup();
        knacks
    }
}

impl GameScene<'_> {
    pub(crate) fn has_played(&self, game: Minigame) -> bool {
        [false, true]
            .iter()
            .any(|is_easy| self.game.progress.scores.of(&score_key(game, *is_easy)) > 0)
    }

    /// That of the round under way.
    pub(crate) fn course(&self) -> Option<Course> {
        Some(self.game.round.as_ref()?.layout.as_ref()?.course(self))
    }

    pub fn standings(&self, game: Minigame) -> Result<Standings, Refusal> {
        let games = self.rules.games.as_ref().ok_or_else(|| self.rules.lacks("games"))?;
        games.check_that_it_has(self.rules, game)?;
        let ribbons = games.skill(game).into_iter().flat_map(|skill| &skill.ribbons);
        let show = |ribbon: &Ribbon| {
            let mut shown = self.world.library.item(&ribbon.item)?.memento();
            shown.known = self.owns(&ribbon.item);
            let percent = ribbon.percent;
            shown.notes.push(match ribbon.hard {
                true => render!("game-ribbon-hard", percent),
                false => render!("game-ribbon-for", percent),
            });
            Some(shown)
        };
        Ok(build!(Standings {
            best: self.game.progress.scores.of(&score_key(game, false)),
            best_easy: self.game.progress.scores.of(&score_key(game, true)),
            ribbons: ribbons.filter_map(show).collect(),
        }))
    }
}

fn read(moves: &str) -> Result<Moves, Refusal> {
    moves.parse().map_err(|_| invalid(message!("game-bad-moves")))
}

fn no_round() -> Refusal {
    not_now(message!("game-no-round"))
}

/// Notes the moves of a round that goes on, so that it outlasts the window.
pub(super) fn keep(turn: &mut GameTurn, game: Minigame, moves: &str, until: u32) -> Done {
    let round = turn.game.round.as_mut().filter(|round| round.game == game);
    let layout = round.and_then(|round| round.layout.as_mut()).ok_or_else(no_round)?;
    layout.kept = Some((read(moves)?.before(until).to_string(), until));
    Ok(Event { result: Some(MoveResult::Continue), ..Event::bare(EventKind::Move) })
}

impl Skill {
    /// `percent` is of a perfect score.
    fn award_ribbons(&self, turn: &mut Turn, percent: u32, is_easy: bool, done: &mut Event) {
        let won =
            self.ribbons.iter().filter(|it| percent >= it.percent.into() && !(it.hard && is_easy));
        let items: Vec<&Item> = won.filter_map(|it| turn.world.library.item(&it.item)).collect();
        for ribbon in items {
            if turn.note_a_first(First::Keepsake, &ribbon.id)
                && turn.game.receive(turn.rules, ribbon, 1)
            {
                done.text.add_sentence(message!("game-ribbon", ribbon));
                done.gifts.push(ribbon.memento());
            }
        }
    }
}

impl Games {
    pub(super) fn skill(&self, game: Minigame) -> Option<&Skill> {
        match game {
            Minigame::Fishing => self.fishing.as_ref(),
            Minigame::Dash => self.dash.as_ref(),
            _ => None,
        }
    }

    /// The ids of the items that the games of skill can give.
    pub(crate) fn prizes(&self) -> impl Iterator<Item = &str> {
        let skills = self.fishing.iter().chain(&self.dash);
        skills
            .flat_map(|it| it.ribbons.iter().map(|it| &it.item).chain(&it.prize))
            .map(String::as_str)
    }

    pub(crate) fn prizes_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let skills = self.fishing.iter_mut().chain(&mut self.dash);
        skills.flat_map(|it| it.ribbons.iter_mut().map(|it| &mut it.item).chain(&mut it.prize))
    }

    pub(super) fn show_the_contests(&self, scene: &GameScene, status: &mut Status) {
        for game in self.names().filter(|game| game.is_timed()) {
            let obstacle = self.permit(scene, game).err().map(|it| it.brief.to_string());
            status.games.push(build!(GameOffer { game, obstacle }));

            if scene.game.round.as_ref().is_some_and(|round| round.game == game) {
                let course = scene.course();
                status.round = Some(build!(protocol::Round {
                    game,
                    course,
                    prompt: render!("game-in-the-window")
                }));
            }
        }
    }

    pub(super) fn begin_a_contest(&self, turn: &mut GameTurn, call: &calls::Play) -> Done {
        let game = call.game;
        let scene = turn.scene();
        scene.within_reach()?.afford(&self.cost)?;
        let wanted = call.place.as_ref().map(|wanted| scene.find_place(wanted)).transpose()?;

        let turn = &mut turn.with_pet()?;
        turn.visit(None);
        if turn.game.round.as_ref().is_some_and(|round| round.game == game) {
            super::break_off(turn);
        } else if let Some(left) = self.leave(turn) {
            turn.emit(left);
        }

        let seed = turn.game.dice.below(u32::MAX.into()) as u32;
        let mut layout = Layout { seed, easy: call.easy, place: wanted, ..Layout::default() };
        if game == Minigame::Fishing {
            fishing::stock(turn, &mut layout)?;
        } else {
            layout.knacks = turn.scene().knacks();
            layout.place = layout.place.or(turn.game.progress.last_place.clone());
        }
        turn.game.round =
            Some(Round { game, secret: vec![], misses: vec![], layout: Some(layout) });
        Ok(Event { result: Some(MoveResult::Continue), ..Event::bare(EventKind::Move) })
    }

    pub(super) fn judge_a_contest(&self, turn: &mut GameTurn, game: Minigame, moves: &str) -> Done {
        let turn = &mut turn.within_reach()?;
        if turn.game.round.as_ref().is_none_or(|round| round.game != game) {
            return Err(no_round());
        }
        let moves = read(moves)?;
        turn.visit(None);
        self.judge(turn, &moves).ok_or_else(no_round)
    }

    /// Ends a round whose moves were kept, as if the owner had stopped there.
    pub(super) fn judge_what_was_kept(&self, turn: &mut Turn) -> Option<Event> {
        let (moves, _) = turn.game.round.as_ref()?.layout.as_ref()?.kept.as_ref()?;
        self.judge(turn, &moves.parse().ok()?)
    }

    fn judge(&self, turn: &mut Turn, moves: &Moves) -> Option<Event> {
        let Round { game, layout, .. } = turn.game.round.take()?;
        let (skill, layout) = self.skill(game).zip(layout)?;

        let mut done = Event { audible: true, ..Event::bare(EventKind::Action) };
        let course = layout.bare_course();
        let (score, perfect) = if game == Minigame::Fishing {
            let played = Fishing::new(&course).replay(moves);
            let score = played.scorecard().score;
            done.text = message!("game-fishing-over", count = played.landed.len(), score);
            fishing::measure(turn, &layout, &played.landed, &mut done);
            (score, played.perfect_score())
        } else {
            let played = Dash::new(&course).replay(moves);
            let score = played.scorecard().score;
            done.text = message!("game-dash-over", name = turn.pet.name, score);
            (score, played.perfect_score())
        };

        let percent = 100 * score / perfect.max(1);
        let key = score_key(game, layout.easy);
        let had_a_best = turn.game.progress.scores.of(&key) > 0;
        if turn.game.progress.scores.raise(&key, score) && had_a_best {
            done.text.add_sentence(message!("game-best-yet"));
        }
        skill.award_ribbons(turn, percent, layout.easy, &mut done);

        let is_won = percent >= skill.win_percent.into();
        let result = if is_won { MoveResult::Win } else { MoveResult::Loss };
        let prize = skill.prize.as_ref().and_then(|id| turn.world.library.item(id));
        // A few a day are plenty, and more would be a way round the day's coins.
        let is_paying = turn.scene().whole().pays_yet(crate::mechanics::coins::Source::Games);
        if let Some(item) = prize
            && is_won
            && is_paying
        {
            turn.game.receive(turn.rules, item, 1);
            done.finds.insert(item.id.clone(), 1);
            done.text.add_sentence(message!("bag-receipt", things = item));
        }

        done.score = Some(score);
        done.result = Some(result);

        done.cue = Some(if is_won { Cue::Joy } else { Cue::Play });
        let share = if is_won { 100 } else { skill.loss_percent * u8::from(score > 0) };
        let prize =
            Prize { coin_share: share, bonus_share: share, cost_share: 100, ..Prize::default() };
        self.pay(turn, game, prize, &mut done);
        Some(done)
    }
}
