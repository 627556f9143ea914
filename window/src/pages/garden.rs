//! `garden`: the plots, with the pets behind them, and the seeds.

use crate::{
    gallery::Art,
    line::Line,
    onlookers::Onlookers,
    shared::Shared,
    stage::{Framing, Stage},
    theme::GAP,
    widgets::{self, Button, Tile},
    words,
};
use eframe::egui::{Align2, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};
use pocketkin_art::AREA;
use pocketkin_client::wording;
use pocketkin_language::render;
use pocketkin_protocol::{Area, Batch, Item, ItemKind, Plot, build, calls};

const SEEDS_HEIGHT: f32 = 150.0;
const SEED: Vec2 = vec2(122.0, 78.0);
const MIDDLE: f32 = AREA[0] as f32 / 2.0;
/// In the garden's pixels: where the pets walk, and the front edge of the plots.
const PATH: f32 = 94.0;
const FRONT: f32 = 113.0;
const STAGES: f32 = 3.0;

#[derive(Default)]
pub struct Garden {
    onlookers: Onlookers,
}

/// From the middle of the garden.
fn across(plot: &Plot, count: usize) -> f32 {
    let apart = (AREA[0] as f32 / count as f32).min(40.0);
    (plot.number as f32 - (count as f32 + 1.0) / 2.0) * apart
}

fn stage_of(plant: &Batch, is_ripe: bool) -> usize {
    let left = plant.ready_at.saturating_sub(jiff::Timestamp::now().as_second());
    let grown = 1.0 - left as f32 / plant.takes.max(1) as f32;
    if is_ripe { STAGES as usize - 1 } else { usize::from(grown > 1.0 / STAGES) }
}

fn state_of(plot: &Plot) -> String {
    match &plot.plant {
        None => render!("garden-empty"),
        Some(_) if plot.ripe => render!("garden-ripe"),
        Some(plant) => wording::time_left(plant).to_string(),
    }
}

impl Garden {
    fn plot(&mut self, stage: &Stage, shared: &mut Shared, plot: &Plot, count: usize) {
        let x = MIDDLE + across(plot, count);
        let bed = stage.draw(
            &shared.gallery,
            &Art::sprite("things/plot"),
            Align2::CENTER_BOTTOM,
            pos2(x, FRONT),
        );
        let state = state_of(plot);
        if let Some(plant) = &plot.plant {
            let art = Art::frame(&plant.picture, stage_of(plant, plot.ripe));
            stage.draw(&shared.gallery, &art, Align2::CENTER_BOTTOM, pos2(x, FRONT - 6.0));
            let font = FontId::proportional(if bed.width() < 70.0 { 10.0 } else { 12.0 });
            stage.label(
                &state,
                font,
                Align2::CENTER_BOTTOM,
                pos2(bed.center().x, stage.rect.bottom() - 2.0),
            );
        }

        let what = plot
            .plant
            .as_ref()
            .map_or(state.clone(), |it| render!("window-value", name = it.name, value = state));
        let name = render!("window-plot", number = plot.number, what);
        let rect = Rect::from_min_max(bed.min - vec2(0.0, 28.0 * stage.pixel_size), bed.max);
        let response =
            stage.ui.interact(rect, stage.ui.make_persistent_id(plot.number), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        if !widgets::touchable(&stage.ui, response).on_hover_text(words::sentence(&what)).clicked()
        {
            return;
        }

        let now = stage.ui.input(|it| it.time);
        match &plot.plant {
            Some(_) if plot.ripe => {
                shared.link.send(build!(calls::Harvest { plot: Some(plot.number) }));
                self.onlookers.lend_a_hand(x - MIDDLE, "pounce");
            }
            Some(plant) => {
                let time = render!("garden-ripe-in", time = wording::time_left(plant));
                let time =
                    words::sentence(&render!("window-value", name = plant.name, value = time));
                shared.line = Line::plain(&wording::in_a_row([&time, &plant.remark]), now);
                self.onlookers.lend_a_hand(x - MIDDLE, "sniff");
            }
            None => shared.line = Line::plain(&render!("window-pick-a-seed"), now),
        }
    }

    fn seeds(&mut self, ui: &mut Ui, shared: &mut Shared, plots: &[Plot], items: &[Item]) {
        let free = plots.iter().find(|plot| plot.plant.is_none());
        let how = if free.is_some() {
            render!("window-pick-a-seed")
        } else {
            render!("window-all-planted")
        };
        let ripe: Vec<_> = plots.iter().filter(|plot| plot.ripe).collect();
        let harvest = |ui: &mut Ui| {
            !ripe.is_empty() && Button::new(&render!("window-harvest")).primary().clicked(ui)
        };
        if widgets::row(ui, |ui| widgets::text(ui, &how), harvest) {
            shared.link.send(calls::Harvest::default());
            for plot in ripe {
                self.onlookers.lend_a_hand(across(plot, plots.len()), "pounce");
            }
        }

        let mut seeds: Vec<_> = items.iter().filter(|item| item.kind == ItemKind::Seed).collect();
        seeds.sort_by_key(|seed| seed.owned == 0);
        let picked = widgets::grid_of(ui, &shared.gallery, ("seeds", SEED), &seeds, |seed| Tile {
            hint: Some(&seed.note),
            ..super::items::supply(seed)
        });

        let Some(seed) = picked else { return };
        if let Some(plot) = free {
            super::items::buy_if_there_is_none(shared, seed);
            self.onlookers.lend_a_hand(across(plot, plots.len()), "scratch");
        }
        if seed.owned > 0 || seed.price.is_some_and(|price| price <= shared.status.coins) {
            shared.link.send(build!(calls::Plant { seed: seed.id.clone() }));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some((plots, items)) =
            shared.link.fetch(calls::GetGarden::default()).zip(shared.items())
        else {
            return;
        };
        let almanac = shared.status.almanac.clone().unwrap_or_default();
        let area = build!(Area {
            backdrop: Some("home/garden".into()),
            outdoors: true,
            season: almanac.season,
            light: almanac.light
        });

        let size = vec2(ui.available_width(), ui.available_height() - SEEDS_HEIGHT - GAP);
        let label = super::label(shared.page);
        let mut stage = Stage::framed(
            ui,
            &shared.gallery,
            &Art::Area(area.into()),
            size,
            &label,
            Framing::Across,
        );
        stage.stand_at(pos2(MIDDLE, PATH));
        self.onlookers.paint(&stage, shared, &[-78.0, 80.0, 20.0]);
        for plot in plots.iter() {
            self.plot(&stage, shared, plot, plots.len());
        }
        if plots.iter().any(|plot| plot.plant.is_some() && !plot.ripe) {
            ui.ctx().request_repaint_after_secs(30.0);
        }

        widgets::sheet(ui, "seeds", |ui| self.seeds(ui, shared, &plots, &items));
    }
}
