//! `welcome`: an egg and a name, and one step further the classic rule sets.

use crate::{
    gallery::Art,
    shared::Shared,
    stage::Stage,
    widgets::{self, Button, Tile},
};
use eframe::egui::{Align, Layout, Ui, vec2};
use pocketkin_client::offers::{Facts, Offer, Picture, Section, saves};
use pocketkin_language::{ToMessage, render, text::capitalise};
use pocketkin_programs::autostart;
use pocketkin_protocol::{Choice, Choices, Gender, build, calls};

const USUAL_STRENGTH: u8 = 5;
const STRONGEST: i64 = 10;
const MOST_SAVES: usize = 3;
/// In points: the room under the egg for its coats.
const COATS: f32 = 122.0;

#[derive(Default)]
pub struct Welcome {
    /// The ids of what has been chosen. Without a rule set, it is the usual game.
    species: Option<String>,
    rules: Option<String>,
    /// Without one, it is a surprise.
    coat: Option<String>,
    name: String,
    strength: Option<u8>,
    gender: Gender,
    declines_autostart: bool,
    has_been_shown: bool,
}

fn chosen<'a>(id: &Option<String>, among: &'a [Choice]) -> Option<&'a Choice> {
    among.iter().find(|it| Some(&it.id) == id.as_ref()).or(among.first())
}

fn is_the_first(shared: &mut Shared) -> bool {
    shared.status.save.is_none()
        && shared
            .link
            .look_up(calls::ListSaves::default())
            .is_some_and(|all| all.iter().all(|save| save.deleted))
}

impl Welcome {
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let Some(choices) = shared.link.look_up(calls::GetChoices::default()) else { return };
        let room = ui.available_rect_before_wrap();
        let (above, below) = room.split_top_bottom_at_y(room.bottom() - 104.0);
        widgets::within(ui, above, |ui| match self.rules {
            Some(_) => self.classics(ui, shared, &choices),
            None => self.eggs(ui, shared, &choices),
        });
        let below = below.with_min_y(below.top() + 8.0);
        widgets::within(ui, below, |ui| widgets::card(ui, |ui| self.naming(ui, shared, &choices)));
    }

    fn eggs(&mut self, ui: &mut Ui, shared: &mut Shared, choices: &Choices) {
        let Some(species) = chosen(&self.species, &choices.species) else { return };
        let [left, right] = widgets::beside(ui, 310.0);
        widgets::within(ui, left, |ui| {
            let backdrop = Stage::by_day_or_night("nursery", shared.status.night);
            let label = render!("window-egg-of", species = species.name);
            let stage = Stage::new(ui, &shared.gallery, &backdrop, left.height() - COATS, &label);
            stage.put(&shared.gallery, &Art::egg(&species.id), 0.0);
            self.coats(ui, shared, species);
        });

        let sheet = |ui: &mut Ui| {
            widgets::heading(ui, &render!("window-pick-an-egg"));
            let tile = |it| egg(it, species);
            if let Some(picked) = widgets::grid(ui, &shared.gallery, "eggs", &choices.species, tile)
            {
                self.species = Some(picked.id.clone());
                self.coat = None;
            }
            widgets::text(ui, &species.description);
            if choices.rules.len() > 1 && Button::new(&render!("window-classic-games")).clicked(ui)
            {
                self.rules = choices.rules.get(1).map(|rules| rules.id.clone());
            }
            if shared.status.save.is_none() {
                self.saves(ui, shared);
            }
            self.at_login(ui, shared);
        };
        widgets::within(ui, right, |ui| widgets::sheet(ui, "eggs", sheet));
    }

    /// So that an owner can match a real pet.
    fn coats(&mut self, ui: &mut Ui, shared: &mut Shared, species: &Choice) {
        let call = build!(calls::ListCoats { species: species.id.clone() });
        let coats = shared.link.look_up(call).unwrap_or_default();
        let named = coats
            .iter()
            .map(|it| (Some(it.id.clone()), it.name.clone(), Art::Figure(it.figure.clone())));
        let surprise = (None, render!("window-any-coat"), Art::icon("dice"));

        let chosen = coats.iter().find(|it| Some(&it.id) == self.coat.as_ref());
        let value = chosen.map_or(&surprise.1, |it| &it.name);
        widgets::faint(ui, &render!("window-value", name = render!("window-coat"), value));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            for (id, name, art) in [surprise].into_iter().chain(named) {
                let button = Button::new("").named(name).icon(&shared.gallery, art).flat();
                if button.one_of(id == self.coat).clicked(ui) {
                    self.coat = id;
                }
            }
        });
    }

    fn at_login(&mut self, ui: &mut Ui, shared: &mut Shared) {
        if !is_the_first(shared) {
            return;
        }
        let name = render!("menu-autostart");
        let is_on = !self.declines_autostart;
        let about = render!("window-autostart-about");
        widgets::rule(ui);
        self.declines_autostart ^=
            widgets::entry(ui, &name, &about, |ui| widgets::switch(ui, is_on, &name));
    }

    /// For an owner whose game has not been opened.
    fn saves(&self, ui: &mut Ui, shared: &mut Shared) {
        let all = shared.link.fetch(calls::ListSaves::default()).unwrap_or_default();
        for save in all.iter().filter(|save| !save.deleted).take(MOST_SAVES) {
            let label =
                render!("window-go-back-to", name = save.pet.as_ref().unwrap_or(&save.name));
            shared.offer(ui, &Offer { label, ..saves::return_to(save) }, false);
        }
    }

    fn classics(&mut self, ui: &mut Ui, shared: &mut Shared, choices: &Choices) {
        let classics = choices.rules.get(1..).unwrap_or_default();
        let Some(rules) = chosen(&self.rules, classics) else { return self.rules = None };
        let [left, right] = widgets::beside(ui, ui.available_width() - 250.0);
        let list = |ui: &mut Ui| {
            for it in classics {
                if Button::new(&it.name)
                    .one_of(it.id == rules.id)
                    .width(ui.available_width())
                    .clicked(ui)
                {
                    self.rules = Some(it.id.clone());
                }
            }
            if Button::new(&render!("window-back-to-the-eggs"))
                .flat()
                .icon(&shared.gallery, Art::egg(""))
                .clicked(ui)
            {
                self.rules = None;
            }
        };

        widgets::within(ui, left, |ui| widgets::sheet(ui, "classics", list));
        let about = |ui: &mut Ui| {
            widgets::heading(ui, &rules.name);
            widgets::text(ui, &rules.description);
            if let Some(how) = &rules.instructions {
                widgets::text(ui, &capitalise(how));
            }
            widgets::rule(ui);
            self.nature(ui);
            self.at_login(ui, shared);
        };
        widgets::within(ui, right, |ui| widgets::sheet(ui, "rules", about));
    }

    fn nature(&mut self, ui: &mut Ui) {
        let (strength, label) =
            (self.strength.unwrap_or(USUAL_STRENGTH), render!("window-strength"));
        let about = render!("window-strength-about");
        if let Some(by) = widgets::entry(ui, &label, &about, |ui| {
            widgets::stepper(ui, &strength.to_string(), &label)
        }) {
            self.strength = Some((i64::from(strength) + by).clamp(0, STRONGEST) as u8);
        }
        ui.horizontal_wrapped(|ui| {
            for gender in Gender::ALL {
                if Button::new(&capitalise(&gender.to_message().to_string()))
                    .one_of(*gender == self.gender)
                    .clicked(ui)
                {
                    self.gender = *gender;
                }
            }
        });
    }

    fn naming(&mut self, ui: &mut Ui, shared: &mut Shared, choices: &Choices) {
        let species = chosen(&self.species, &choices.species);
        let mut offers =
            Facts { choices: Some(choices), ..Facts::of(&shared.status) }.offers(Section::NewPet);
        offers.retain(|offer| {
            offer.picture == species.and_then(|it| it.look.clone()).map(Picture::Creature)
        });

        let names: Vec<_> = offers
            .iter()
            .filter_map(|it| Some((it.request.params["name"].as_str()?, &it.label)))
            .collect();
        let hatches = ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 34.0),
            Layout::right_to_left(Align::Min),
            |ui| {
                let is_pressed =
                    Button::new(&render!("window-hatch")).primary().width(150.0).clicked(ui);
                let field = widgets::name_field(ui, &mut self.name, ui.available_width());
                if !std::mem::replace(&mut self.has_been_shown, true) {
                    field.response.request_focus();
                }
                is_pressed || field.is_entered
            },
        );

        ui.horizontal(|ui| {
            ui.set_min_height(34.0);
            ui.add_sized(
                [0.0, 34.0],
                eframe::egui::Label::new(render!("window-name-ideas")).extend(),
            );
            for (name, label) in &names {
                if ui.available_width() > 110.0
                    && Button::new(name).named(*label).flat().clicked(ui)
                {
                    self.name = (*name).into();
                }
            }
        });

        if hatches.inner && !shared.link.awaits_an_answer() {
            let is_wanted = !self.declines_autostart;
            if is_the_first(shared) {
                shared.chore(move |owner| {
                    if autostart::is_on(owner.home()) != is_wanted {
                        autostart::set(owner.home(), is_wanted)?;
                    }
                    Ok(Default::default())
                });
            }
            let typed = Some(self.name.trim()).filter(|name| !name.is_empty());
            let name = typed.or(names.first().map(|it| it.0)).unwrap_or_default().into();
            shared.link.send(match self.rules.clone() {
                None => {
                    let species = species.map(|it| it.id.clone());
                    build!(calls::NewGame { name, species, coat: self.coat.clone() })
                }
                rules => build!(calls::NewGame {
                    name,
                    rules,
                    strength: self.strength,
                    gender: Some(self.gender)
                }),
            });
        }
    }
}

fn egg<'a>(species: &'a Choice, chosen: &Choice) -> Tile<'a> {
    Tile {
        is_chosen: Some(species.id == chosen.id),
        ..Tile::new(Art::egg(&species.id), &species.name)
    }
}
