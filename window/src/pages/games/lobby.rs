//! Before and after a game of skill: the setting, the water, the best scores and the ribbons.

use super::{contest::Run, dash::Runner, fishing::Angler};
use crate::{
    gallery::Art,
    onlookers::Onlookers,
    shared::Shared,
    stage::{Framing, Stage},
    theme::{self, GAP},
    widgets::{self, Button, Tile},
    words,
};
use eframe::egui::{Align2, Sense, Ui, Vec2, vec2};
use pocketkin_language::render;
use pocketkin_protocol::{Course, Event, Minigame, Water, build, calls};

const SIDE: f32 = 260.0;
const WORDS_HEIGHT: f32 = 170.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Setting {
    #[default]
    Normal,
    Easy,
    /// The easy course, a choice at a time, with no timing.
    ByTurns,
}

#[derive(Default)]
pub struct Lobby {
    setting: Setting,
    /// The id of the place that is chosen for fishing.
    pub water: Option<String>,
    onlookers: Onlookers,
    fishing: Option<Run<Angler>>,
    dash: Option<Run<Runner>>,
}

fn standings(ui: &mut Ui, shared: &Shared, game: Minigame, setting: Setting) {
    let Some(standings) = shared.link.fetch(build!(calls::GetStandings { game })) else { return };
    let best = if setting == Setting::Normal { standings.best } else { standings.best_easy };
    ui.horizontal(|ui| {
        for ribbon in &standings.ribbons {
            let art = if ribbon.known {
                Art::sprite(&ribbon.picture)
            } else {
                Art::Shadow(ribbon.picture.clone())
            };
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(36.0), Sense::hover());
            shared.gallery.paint(ui, &art, rect);
            let words = render!("window-value", name = ribbon.name, value = ribbon.notes.concat());
            if ribbon.known {
                widgets::name(ui, rect, &words);
            }
            response.on_hover_text(words);
        }
    });
    widgets::text(ui, &render!("window-best", score = best));
}

fn result(ui: &mut Ui, shared: &Shared, event: &Event) {
    ui.horizontal_wrapped(|ui| {
        for gift in &event.gifts {
            let (_, rect) = ui.allocate_space(vec2(84.0, 48.0));
            shared.gallery.paint(ui, &Art::sprite(&gift.picture), rect);
        }
    });
    widgets::announce(ui, &event.text);
    for gift in &event.gifts {
        widgets::faint(ui, &render!("window-value", name = gift.name, value = gift.description));
    }
    widgets::faint(ui, &words::sentence(&words::changes(event)));
}

impl Lobby {
    pub fn for_another_game(&self) -> Self {
        Self { setting: self.setting, ..Self::default() }
    }

    pub fn play(&mut self, ui: &mut Ui, shared: &mut Shared, game: Minigame, course: &Course) {
        let by_turns = self.setting == Setting::ByTurns && course.easy;
        match game {
            Minigame::Fishing => {
                Run::of(&mut self.fishing, course, by_turns).show(ui, shared, game)
            }
            _ => Run::of(&mut self.dash, course, by_turns).show(ui, shared, game),
        }
    }

    fn settings(&mut self, ui: &mut Ui) {
        let all =
            [(Setting::Normal, "normal"), (Setting::Easy, "easy"), (Setting::ByTurns, "by-turns")];
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(2.0);
            for (setting, word) in all {
                let label = render!("window-setting-{word}");
                let response = Button::new(&label)
                    .one_of(self.setting == setting)
                    .width((ui.max_rect().width() / 3.0 - 2.0).floor())
                    .show(ui);
                if response.on_hover_text(render!("window-setting-{word}-about")).clicked() {
                    self.setting = setting;
                }
            }
        });
    }

    fn waters(&mut self, ui: &mut Ui, shared: &Shared, waters: &[Water], chosen: &Water) {
        let stranger = render!("window-a-stranger");
        let picked = widgets::grid_of(
            ui,
            &shared.gallery,
            ("waters", vec2(104.0, Tile::SIZE.y)),
            waters,
            |water| {
                let caught = water.fish.iter().filter(|fish| fish.known).count();
                Tile {
                    tag: Some((
                        water.stranger.then(|| Art::icon("wish")),
                        format!("{caught}/{}", water.fish.len()),
                    )),
                    is_chosen: Some(water.place.id == chosen.place.id),
                    hint: water.stranger.then_some(&stranger),
                    ..Tile::new(
                        Art::sprite(format!("{}-mark", water.place.picture)),
                        &water.place.name,
                    )
                }
            },
        );
        if let Some(water) = picked {
            self.water = Some(water.place.id.clone());
        }
    }

    /// `last` is what came of the last round.
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared, game: Minigame, last: Option<&Event>) {
        let status = shared.status.clone();
        let waters =
            (game == Minigame::Fishing).then(|| shared.link.fetch(calls::ListWaters::default()));
        let waters = waters.flatten().unwrap_or_default();
        let water = waters.iter().find(|it| Some(&it.place.id) == self.water.as_ref());
        let water = water.or(waters.iter().find(|it| it.stranger)).or(waters.last());
        let last = last.filter(|event| event.score.is_some());

        let [left, right] = widgets::beside(ui, SIDE);
        widgets::within(ui, left, |ui| {
            let backdrop = Art::place(
                water.map_or("places/meadow", |it| &it.place.picture),
                status.almanac.as_ref(),
            );
            let size = vec2(left.width(), left.height() - WORDS_HEIGHT - GAP);
            let stage = Stage::framed(
                ui,
                &shared.gallery,
                &backdrop,
                size,
                &render!("window-playground"),
                Framing::scenery(&backdrop),
            );
            self.onlookers.paint(&stage, shared, &[-10.0]);
            if let Some(score) = last.and_then(|event| event.score) {
                stage.label(
                    &score.to_string(),
                    theme::pixel_font(ui, 4.0),
                    Align2::CENTER_TOP,
                    stage.rect.center_top() + vec2(0.0, GAP),
                );
            }
            widgets::sheet(ui, "rules", |ui| match last {
                Some(event) => result(ui, shared, event),
                None if self.setting == Setting::ByTurns => {
                    widgets::text(ui, &render!("window-setting-by-turns-about"))
                }
                None => widgets::text(ui, &render!("window-rules-{game}", name = shared.name())),
            });
        });

        let side = |ui: &mut Ui| {
            let label =
                if last.is_some() { render!("offer-play-again") } else { render!("window-start") };
            let obstacle = status
                .games
                .iter()
                .find(|it| it.game == game)
                .and_then(|it| it.obstacle.as_deref());
            if Button::new(&label)
                .primary()
                .hindered(obstacle)
                .width(ui.available_width())
                .clicked(ui)
            {
                self.water = water.map(|it| it.place.id.clone());
                shared.link.send(build!(calls::Play {
                    game,
                    easy: self.setting != Setting::Normal,
                    place: self.water.clone()
                }));
            }
            self.settings(ui);
            standings(ui, shared, game, self.setting);
            if let Some(water) = water {
                self.waters(ui, shared, &waters, water);
            }
        };
        widgets::within(ui, right, |ui| widgets::sheet(ui, "side", side));
    }
}
