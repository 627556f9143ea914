//! `outings`: going out, the wait, the story, the finds and the wild creature.

use crate::{
    actor::Actor,
    gallery::Art,
    shared::Shared,
    stage::Stage,
    widgets::{self, Button},
};
use eframe::egui::Ui;
use pocketkin_art::Subject;
use pocketkin_client::{
    offers::{Known, Offer, Picture, Place},
    wording,
};
use pocketkin_language::render;
use pocketkin_protocol::{
    Item, Mood, Whereabouts,
    calls::{self, Call},
};

#[derive(Default)]
pub struct Outings {
    pet: Option<Actor>,
    wild: Option<Actor>,
}

fn cast(actor: &mut Option<Actor>, subject: Subject, x: f32) -> &mut Actor {
    let actor = actor.get_or_insert_with(|| Actor::new(subject.clone()));
    actor.show(subject);
    (actor.x, actor.faces_right) = (x, x <= 0.0);
    actor
}

/// In minutes, and in seconds for the last of them. It wakes the window only when it changes.
fn countdown(ui: &mut Ui, back_at: i64) {
    let left = (back_at - jiff::Timestamp::now().as_second()).max(0);
    let (time, lasts) = match left {
        ..=60 => (render!("count-seconds", count = left), 1),
        _ => (render!("count-minutes", count = (left + 59) / 60), (left - 1) % 60 + 1),
    };
    ui.ctx().request_repaint_after_secs(lasts as f32);
    widgets::heading(ui, &render!("window-back-in", time));
}

fn lengths(ui: &mut Ui, shared: &mut Shared, offers: &[Offer]) {
    let minutes =
        |offer: &Offer| offer.request.params["seconds"].as_f64().map(|it| (it / 60.0) as u32);
    let mut lengths: Vec<_> = offers.iter().filter_map(|it| Some((minutes(it)?, it))).collect();
    let Some(usual) = lengths.first().map(|it| it.0) else { return };
    lengths.sort_by_key(|it| it.0);
    widgets::heading(ui, &render!("window-go-out"));
    widgets::faint(ui, &render!("window-go-out-about", name = shared.name()));
    ui.horizontal_wrapped(|ui| {
        for (minutes, offer) in lengths {
            let label = render!("window-minutes", minutes);
            let button = Button::new(&label)
                .named(&offer.label)
                .width((ui.max_rect().width() / 2.0 - 4.0).floor());
            if if minutes == usual { button.primary() } else { button }.clicked(ui) {
                shared.link.send(offer.request.clone());
            }
        }
    });
}

fn taming(ui: &mut Ui, shared: &mut Shared, offer: &Offer, items: &[Item]) {
    let Some(wild) = shared.status.wild.clone() else { return };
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
    let label = match &step.note {
        Some(note) if step.request != offer.request => {
            render!("offer-with-note", label = step.label, note)
        }
        _ => step.label.clone(),
    };
    let obstacle = step.obstacle.as_ref().map(|it| it.why.as_str());
    if Button::new(&label).primary().hindered(obstacle).width(ui.available_width()).clicked(ui) {
        shared.link.send(step.request);
    }
    widgets::rule(ui);
}

fn story(ui: &mut Ui, shared: &Shared, tale: &str, items: &[Item]) {
    ui.horizontal_wrapped(|ui| {
        for (item, count) in
            items.iter().filter_map(|item| Some((item, shared.status.finds.get(&item.id)?)))
        {
            widgets::picture(ui, &shared.gallery, &Art::item(item), 32.0);
            ui.label(render!("count-of-item", count, item = item.name));
        }
    });
    widgets::text(ui, tale);
}

impl Outings {
    fn trail(&mut self, ui: &mut Ui, shared: &Shared, height: f32) {
        let (status, studio) = (&shared.status, &shared.gallery.studio);
        let backdrop = Stage::by_day_or_night("trail", status.night);
        let stage = Stage::new(ui, &shared.gallery, &backdrop, height, &wording::headline(status));
        let Some(pet) = status
            .pet
            .as_ref()
            .filter(|it| status.outcome.is_none() && it.whereabouts != Whereabouts::Sitter)
        else {
            return;
        };
        let wild = status.wild.as_ref().filter(|_| pet.back_at.is_none());
        let mood = if pet.back_at.is_some() { Mood::Happy } else { pet.mood };
        let subject = Subject { state: None, mood, ..shared.actor.subject.clone() };
        let walker = cast(&mut self.pet, subject, if wild.is_some() { -20.0 } else { 0.0 });
        let is_watched = ui.input(|it| it.focused)
            && status.preferences.fidget != pocketkin_protocol::Fidget::Off;
        if pet.back_at.is_some() && !status.paused && is_watched && walker.pose().is_none() {
            walker.play(["walk"]);
        }
        let wild =
            wild.map(|wild| cast(&mut self.wild, Subject::new(&wild.look, Mood::Content), 20.0));
        for actor in [walker].into_iter().chain(wild) {
            actor.live(&stage, status.preferences.fidget, false);
            actor.paint(&stage, studio);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let (status, Some(items)) = (shared.status.clone(), shared.items()) else { return };
        let offers = Known { items: &items, ..Known::of(&status) }.offers(Place::Outings);
        let [left, right] = widgets::beside(ui, 236.0);
        widgets::within(ui, left, |ui| match &status.tale {
            Some(tale) => {
                self.trail(ui, shared, (left.height() * 0.5).floor());
                widgets::sheet(ui, "story", |ui| story(ui, shared, tale, &items));
            }
            None => self.trail(ui, shared, left.height()),
        });
        let side = |ui: &mut Ui| {
            if let Some(back_at) = status.pet.as_ref().and_then(|pet| pet.back_at) {
                if !status.paused {
                    countdown(ui, back_at);
                }
                widgets::text(ui, &crate::words::sentence(&wording::headline(&status)));
                pocketkin_client::back_at(&status)
                    .iter()
                    .for_each(|time| widgets::faint(ui, &render!("headline-back-at", time)));
            }
            for offer in &offers {
                match offer.picture {
                    Some(Picture::Creature(_)) => taming(ui, shared, offer, &items),
                    _ if offer.request.method == calls::Outing::METHOD => {}
                    _ => shared.offer(ui, offer, offer.picture.is_some()),
                }
            }
            lengths(ui, shared, &offers);
            if offers.is_empty() {
                widgets::text(ui, &render!("window-nobody-to-go"));
            }
        };
        widgets::within(ui, right, |ui| widgets::sheet(ui, "side", side));
    }
}
