//! `outings`: going out, the wait, the story, the finds and the wild creature.

mod focus;
mod map;

use crate::{
    gallery::Art,
    shared::Shared,
    stage::{Framing, Stage},
    troupe::Troupe,
    widgets::{self, Button},
};
use eframe::egui::{Label, Ui};
use pocketkin_acting::{Act, PET, WILD};
use pocketkin_art::Subject;
use pocketkin_client::{
    offers::{Facts, Offer, Picture, Section, outings::go_to},
    wording,
};
use pocketkin_language::render;
use pocketkin_protocol::{
    Item, Mood, PlaceEntry, Whereabouts,
    calls::{self, Call},
};
use pocketkin_roam::Side;

#[derive(Default)]
pub struct Outings {
    troupe: Option<Troupe>,
    /// The id of the place that is chosen on the map.
    place: Option<String>,
    /// The tale that the owner has put aside, to see the map.
    read: Option<String>,
}

fn lengths(ui: &mut Ui, shared: &mut Shared, offers: &[Offer], place: Option<&PlaceEntry>) {
    let minutes =
        |offer: &Offer| offer.request.params["seconds"].as_f64().map(|it| (it / 60.0) as u32);
    let mut lengths: Vec<_> = offers.iter().filter_map(|it| Some((minutes(it)?, it))).collect();
    let Some(usual) = lengths.first().map(|it| it.0) else { return };
    lengths.sort_by_key(|it| it.0);
    match place {
        Some(place) => {
            widgets::heading(ui, &place.name);
        }
        None => {
            widgets::heading(ui, &render!("window-go-out"));
        }
    }

    ui.horizontal_wrapped(|ui| {
        for (minutes, offer) in lengths {
            let label = render!("window-minutes", minutes);
            let name = offer.note.as_ref().map_or(offer.label.clone(), |note| {
                render!("offer-with-note", label = offer.label, note)
            });
            let button =
                Button::new(&label).named(name).width((ui.max_rect().width() / 2.0 - 4.0).floor());
            if if minutes == usual { button.primary() } else { button }.clicked(ui) {
                shared.link.send(offer.request.clone());
            }
        }
    });

    if let Some(place) = place {
        let (_, rect) = ui.allocate_space(eframe::egui::vec2(ui.available_width(), 96.0));
        shared.gallery.paint(ui, &Art::place(&place.picture, shared.status.almanac.as_ref()), rect);
    } else if shared.status.tale.is_none() {
        widgets::faint(ui, &render!("window-go-out-about"));
    }
}

fn taming(ui: &mut Ui, shared: &mut Shared, offer: &Offer, items: &[Item]) {
    let Some(wild) = shared.status.wild.clone() else { return };
    widgets::rule(ui);
    widgets::heading(ui, &render!("menu-wild", wild = wild.name));
    ui.horizontal_top(|ui| {
        let lure = items
            .iter()
            .find(|item| item.id == wild.lure)
            .map_or(Art::sprite("items/any-lure"), Art::item);
        widgets::picture(ui, &shared.gallery, &lure, 48.0);
        ui.vertical(|ui| widgets::faint(ui, &offer.detail));
    });

    let step = offer.clone().next_step();
    let (label, name) = match &step.note {
        Some(note) if step.request != offer.request => (
            format!("{}\n{note}", step.label),
            render!("offer-with-note", label = step.label, note),
        ),
        _ => (step.label.clone(), step.label.clone()),
    };

    let obstacle = step.obstacle.as_ref().map(|it| it.why.as_str());
    let button = Button::new(&label).named(name).primary().hindered(obstacle);
    if button.width(ui.available_width()).clicked(ui) {
        shared.link.send(step.request);
    }
}

fn story(ui: &mut Ui, shared: &Shared, tale: &str, items: &[Item]) {
    let status = shared.status.clone();
    if let Some(story) = &status.story {
        widgets::heading(ui, story.heading.as_ref().unwrap_or(&story.place.name));
        ui.spacing_mut().item_spacing.y = 5.0;
        for line in &story.lines {
            widgets::text(ui, line);
        }
    }

    if let Some(keepsake) = status.story.as_ref().and_then(|it| it.keepsake.as_ref()) {
        ui.horizontal(|ui| {
            widgets::picture(ui, &shared.gallery, &Art::sprite(&keepsake.picture), 48.0);
            widgets::text(ui, &render!("window-for-the-shelf", keepsake = keepsake.name));
        });
    }

    ui.horizontal_wrapped(|ui| {
        if let Some(count) = status.story.as_ref().map(|it| it.coins).filter(|it| *it > 0) {
            widgets::picture(ui, &shared.gallery, &Art::icon("coin"), 32.0);
            ui.label(render!("count-coins", count));
        }
        for (item, count) in
            items.iter().filter_map(|item| Some((item, shared.status.finds.get(&item.id)?)))
        {
            widgets::picture(ui, &shared.gallery, &Art::item(item), 32.0);
            ui.add(Label::new(render!("count-of-item", count, item = item.name)).extend());
        }
    });

    match &status.story {
        None => widgets::text(ui, tale),
        Some(story) if story.capped => widgets::faint(ui, &render!("coins-outings-paid")),
        Some(_) => {}
    }
}

impl Outings {
    fn trail(&mut self, ui: &mut Ui, shared: &Shared, height: f32) {
        let status = &shared.status;
        let backdrop =
            match status.destination.as_ref().or(status.story.as_ref().map(|it| &it.place)) {
                Some(place) => Art::place(&place.picture, status.almanac.as_ref()),
                None => Art::sprite(format!(
                    "backdrops/{}",
                    Stage::by_day_or_night("trail", status.night)
                )),
            };
        let size = eframe::egui::vec2(ui.available_width(), height);
        let framing = Framing::scenery(&backdrop);
        let stage = Stage::framed(
            ui,
            &shared.gallery,
            &backdrop,
            size,
            &wording::headline(status),
            framing,
        );
        let Some(pet) = status
            .pet
            .as_ref()
            .filter(|it| status.outcome.is_none() && it.whereabouts != Whereabouts::Sitter)
        else {
            return;
        };
        let wild = status.wild.as_ref().filter(|_| pet.back_at.is_none());
        let mood = if pet.back_at.is_some() { Mood::Happy } else { pet.mood };
        let troupe = self.troupe.get_or_insert_with(|| Troupe::new(&shared.gallery));
        troupe.cast(
            PET,
            Some(Subject { state: None, mood, ..shared.troupe.subject() }),
            status.revision,
        );
        troupe.cast(
            WILD,
            wild.map(|wild| Subject::new(&wild.look, Mood::Content)),
            status.revision,
        );
        troupe.put(PET, if wild.is_some() { -20.0 } else { 0.0 }, Some(Side::Right));
        troupe.put(WILD, 20.0, Some(Side::Left));

        let fidget = status.preferences.fidget;
        let is_watched = ui.input(|it| it.focused) && fidget != pocketkin_protocol::Fidget::Off;
        if pet.back_at.is_some() && !status.paused && is_watched && !troupe.is_busy() {
            troupe.play([Act::once("walk")]);
        }
        for id in [PET, WILD] {
            troupe.live(id, &stage, fidget, false);
        }
        troupe.paint(&stage);
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let (status, Some(items)) = (shared.status.clone(), shared.items()) else { return };
        let offers = Facts { items: &items, ..Facts::of(&status) }.offers(Section::Outings);
        let places = status
            .places
            .then(|| shared.link.fetch(calls::ListPlaces::default()))
            .flatten()
            .unwrap_or_default();
        let is_out = status.pet.as_ref().is_some_and(|pet| pet.back_at.is_some());
        let tale = status.tale.as_ref().filter(|_| status.tale != self.read);
        shared.tale_seen.clone_from(&status.tale);

        // A place is chosen for one outing.
        self.place.take_if(|_| is_out);
        let place = places
            .iter()
            .find(|it| Some(&it.id) == self.place.as_ref() && tale.is_none() && !is_out);
        let [left, right] = widgets::beside(ui, 228.0);
        widgets::within(ui, left, |ui| match tale {
            None if status.places && !is_out => {
                if let Some(clicked) = map::show(ui, shared, &places, place) {
                    self.place =
                        Some(clicked.id.clone()).filter(|id| Some(id) != self.place.as_ref());
                }
                widgets::sheet(ui, "place", |ui| match place {
                    Some(place) => {
                        let wants_all = Button::new(&render!("window-all-places")).clicked(ui);
                        self.place.take_if(|_| {
                            wants_all || ui.input(|it| it.key_pressed(eframe::egui::Key::Escape))
                        });
                        map::about(ui, place);
                    }
                    None => {
                        widgets::text(ui, &render!("window-pick-a-place", name = shared.name()));
                        map::list(ui, shared, &places)
                            .inspect(|it| self.place = Some(it.id.clone()));
                    }
                });
            }
            Some(tale) => {
                self.trail(ui, shared, (left.height() * 0.42).floor());
                widgets::sheet(ui, "story", |ui| story(ui, shared, tale, &items));
            }
            None => self.trail(ui, shared, left.height()),
        });

        let side = |ui: &mut Ui| {
            if let Some(back_at) = status.pet.as_ref().and_then(|pet| pet.back_at) {
                if let Some(time) = focus::countdown(ui, back_at).filter(|_| !status.paused) {
                    widgets::heading(ui, &render!("window-back-in", time));
                }
                status.destination.as_ref().map(|place| widgets::heading(ui, &place.name));
                widgets::text(ui, &crate::words::sentence(&wording::headline(&status)));
                if let Some(time) = &pocketkin_client::back_at(&status) {
                    widgets::faint(ui, &render!("headline-back-at", time));
                }
            }
            if let Some(question) = &status.question {
                let label = render!("window-next-question");
                let button = Button::new(&label)
                    .named(render!("menu-question", title = question.title))
                    .icon(&shared.gallery, Art::icon("question"));
                if button.lit(true).width(ui.available_width()).clicked(ui) {
                    shared.ask_the_question();
                }
            }
            // First, so that they are always in the same place.
            match place.filter(|it| it.open) {
                Some(place) => lengths(ui, shared, &go_to(Facts::of(&status), place), Some(place)),
                None => lengths(ui, shared, &offers, None),
            }
            if status.places
                && tale.is_some()
                && Button::new(&render!("window-map")).width(ui.available_width()).clicked(ui)
            {
                self.read = tale.cloned();
            }
            for offer in &offers {
                match offer.picture {
                    Some(Picture::Creature(_)) if offer.request.method != calls::Shoo::METHOD => {
                        taming(ui, shared, offer, &items)
                    }
                    _ if offer.request.method == calls::Outing::METHOD => {}
                    _ => shared.offer(
                        ui,
                        offer,
                        !matches!(offer.picture, None | Some(Picture::Creature(_))),
                    ),
                }
            }
            if let Some(card) =
                status.story.as_ref().and_then(|it| it.postcard.clone()).filter(|_| tale.is_some())
            {
                let caption = render!("postcard-has-come");
                let tile = widgets::Tile::new(Art::Postcard(card.into()), &caption);
                if tile
                    .show(ui, &shared.gallery, eframe::egui::vec2(ui.available_width(), 146.0))
                    .clicked()
                {
                    shared.go(pocketkin_programs::windows::Page::Scrapbook);
                }
            }
            focus::tally(ui, &status);
            if offers.is_empty() {
                widgets::text(ui, &render!("window-nobody-to-go"));
            }
        };
        widgets::within(ui, right, |ui| widgets::sheet(ui, "side", side));
    }
}
