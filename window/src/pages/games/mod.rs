//! `games`: the games, played on the picture. The daemon referees them.

mod contest;
mod dash;
mod fishing;
mod guess;
mod hands;
mod hiding;
mod lobby;
mod tricks;

use crate::{
    frame::DIGITS,
    gallery::Art,
    shared::Shared,
    stage::Stage,
    theme::GAP,
    widgets::{self, Button, Tile},
    words,
};
use eframe::egui::{self, Align, Align2, Layout, Rect, Ui, UiBuilder, vec2};
use pocketkin_acting::{Act, PET};
use pocketkin_client::{
    Request,
    offers::{Group, Offer, Section},
};
use pocketkin_language::{ToMessage, render};
use pocketkin_protocol::{
    Change, Event, EventKind, Minigame, MoveResult, Reply, Round, SuggestionKind, build, calls,
};

const RULES_HEIGHT: f32 = 96.0;

#[derive(Default)]
pub struct Games {
    chosen: Option<Minigame>,
    /// The last move in the chosen game, and what came of it.
    last: Option<(String, Event)>,
    /// What the round under way cost to begin, which is told with its result.
    cost: Vec<Change>,
    guess: guess::Guess,
    tricks: tricks::Tricks,
    lobby: lobby::Lobby,
}

/// What a game draws on.
struct Table<'a> {
    stage: Stage,
    shared: &'a mut Shared,
    game: Minigame,
    round: Option<&'a Round>,
    last: Option<&'a (String, Event)>,
    moves: Vec<Offer>,
}

fn move_of(request: &Request) -> &str {
    request.params["move"].as_str().unwrap_or_default()
}

impl Table<'_> {
    /// One at a time, so that a double click is not two moves.
    fn send(&mut self, request: impl Into<Request>) {
        if !self.shared.link.awaits_an_answer() {
            self.shared.link.send(request);
        }
    }

    fn play(&mut self, r#move: Option<String>) {
        self.send(build!(calls::Play { game: self.game, r#move }));
    }

    /// Whether the key of the move with this index was pressed.
    fn is_keyed(&self, index: usize) -> bool {
        let is_pressed = |event: &egui::Event| matches!(event, egui::Event::Key { key, pressed: true, repeat: false, .. } if Some(key) == DIGITS.get(index));
        self.shared.dialogs.is_empty() && self.stage.ui.input(|it| it.events.iter().any(is_pressed))
    }

    fn revealed(&self) -> Option<&str> {
        self.last?.1.revealed.as_deref()
    }

    fn pet(&mut self, x: f32) -> Rect {
        self.shared.troupe.put(PET, x, None);
        self.shared.troupe.paint(&self.stage)
    }

    /// A place for a row of controls of this size, along the top of the picture.
    fn controls(&mut self, width: f32, height: f32) -> Ui {
        let place = Align2::CENTER_TOP
            .anchor_size(self.stage.rect.center_top() + vec2(0.0, GAP), vec2(width, height));
        self.stage
            .ui
            .new_child(UiBuilder::new().max_rect(place).layout(Layout::left_to_right(Align::Min)))
    }

    /// The button that begins a round.
    fn start(&mut self) {
        let label =
            if self.last.is_some() { render!("offer-play-again") } else { render!("window-start") };
        let offer = self.shared.status.games.iter().find(|it| it.game == self.game);
        let obstacle = offer.and_then(|it| it.obstacle.clone());
        let mut ui = self.controls(170.0, 34.0);
        let response =
            Button::new(&label).primary().hindered(obstacle.as_deref()).width(170.0).show(&mut ui);
        if ui.memory(|it| it.focused().is_none()) && self.shared.dialogs.is_empty() {
            response.request_focus();
        }
        if response.clicked() {
            self.play(None);
        }
    }
}

impl Games {
    /// Takes in the answer to a move.
    pub fn hear(
        &mut self,
        shared: &mut Shared,
        request: &Request,
        Reply { mut event, also, .. }: Reply,
        now: f64,
    ) {
        shared.troupe.play(match event.result {
            Some(MoveResult::Win) => Some(Act::once("joy")),
            Some(MoveResult::Loss | MoveResult::Tie | MoveResult::Higher | MoveResult::Lower) => {
                Some(Act::once("chatter"))
            }
            _ => None,
        });
        if event.kind != EventKind::Move {
            event.changes.append(&mut self.cost);
        } else if !event.changes.is_empty() {
            self.cost.clone_from(&event.changes);
        }
        self.guess = guess::Guess::default();
        self.tricks.watch(shared, &event.tricks);
        shared.line = crate::line::Line::of(&Event::default(), &also, now);
        self.last = Some((move_of(request).into(), event));
    }

    fn choose(&mut self, ui: &mut Ui, shared: &mut Shared, chosen: Minigame) {
        let status = shared.status.clone();
        let width = ((ui.available_width() + 6.0) / status.games.len().max(3) as f32 - 6.0).floor();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let mut games: Vec<_> = status.games.iter().map(|offer| offer.game).collect();
            games.sort_by_key(|game| !game.is_timed());
            for game in games {
                let name = game.to_message().to_string();
                let caption = render!("window-game-{game}");
                let tile = Tile {
                    name: Some(name),
                    is_chosen: Some(game == chosen),
                    ..Tile::new(Art::icon(game), &caption)
                };
                if tile.show(ui, &shared.gallery, vec2(width, 60.0)).clicked() && game != chosen {
                    *self = Self {
                        chosen: Some(game),
                        lobby: self.lobby.for_another_game(),
                        ..Self::default()
                    };
                    shared.troupe.play([]);
                }
            }
        });
    }

    fn rules(&self, ui: &mut Ui, shared: &mut Shared, game: Minigame, round: Option<&Round>) {
        let how = render!("window-rules-{game}", name = shared.name());
        let result = self.last.as_ref().map(|it| &it.1);
        let prompt = round.filter(|_| game != Minigame::Tricks).map(|round| round.prompt.as_str());
        let said: Vec<_> = result
            .map(|it| it.text.as_str())
            .into_iter()
            .chain(prompt)
            .filter(|it| !it.is_empty())
            .collect();
        let words = |ui: &mut Ui| {
            widgets::announce(ui, &said.join(" "));
            match result.filter(|_| round.is_none()).map(words::changes) {
                Some(changes) if !changes.is_empty() => {
                    widgets::faint(ui, &words::sentence(&changes))
                }
                _ if said.is_empty() => widgets::text(ui, &how),
                _ => widgets::faint(ui, &how),
            }
        };

        if widgets::row(ui, words, |ui| {
            round.is_some() && Button::new(&render!("window-leave")).clicked(ui)
        }) {
            shared.link.send(build!(calls::Play { game, r#move: Some("quit".into()) }));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let status = shared.status.clone();
        let under_way = status.round.as_ref().map(|round| round.game);
        if let Some(suggestion) = shared.suggested.take() {
            let is_a_dash = suggestion.kind == SuggestionKind::Dash;
            self.chosen = Some(if is_a_dash { Minigame::Dash } else { Minigame::Fishing });
            self.lobby.water = suggestion.about;
            self.last = None;
        }
        let first = status.games.iter().map(|offer| offer.game).min_by_key(|game| !game.is_timed());
        let game = *self.chosen.get_or_insert(under_way.or(first).unwrap_or_default());

        let round = status.round.as_ref().filter(|round| round.game == game);
        if let Some(course) = round.and_then(|round| round.course.as_ref())
            && shared.is_at_home()
        {
            return self.lobby.play(ui, shared, game, course);
        }
        self.choose(ui, shared, game);
        if game.is_timed() && shared.is_at_home() {
            return self.lobby.show(ui, shared, game, self.last.as_ref().map(|(_, event)| event));
        }

        let height = ui.available_height() - RULES_HEIGHT - GAP;
        let stage =
            Stage::garden(ui, &shared.gallery, &status, height, &render!("window-playground"));
        let mut moves = shared.offers(Section::Games);
        moves.retain(
            |offer| matches!(offer.group, Some(Group::Game { game: its, .. }) if its == game),
        );

        let is_here = shared.is_at_home();
        let table = &mut Table { stage, shared, game, round, last: self.last.as_ref(), moves };
        match game {
            _ if !is_here => {
                let why = words::sentence(&pocketkin_client::wording::headline(&status));
                return widgets::sheet(ui, "rules", |ui| {
                    widgets::text(ui, &render!("window-nobody-to-play", why))
                });
            }
            Minigame::Guess => self.guess.show(table),
            Minigame::Tricks => self.tricks.show(table),
            Minigame::Rps => hands::show(table),
            Minigame::Peekaboo => hiding::peekaboo(table),
            _ => hiding::hide_and_seek(table),
        }
        widgets::sheet(ui, "rules", |ui| self.rules(ui, shared, game, round));
    }
}
