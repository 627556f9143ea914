//! `home`: the pet in its room, how it stands, and its care.

use super::{jobs, stats};
use crate::{
    compact::Compact,
    dialog::Dialog,
    gallery::Art,
    hand_care,
    living_room::{Survey, without_its_pets},
    shared::Shared,
    stage::{Framing, Stage},
    theme::GAP,
    widgets::{self, Button, Tile},
    words,
};
use eframe::egui::{Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use pocketkin_acting::PET;

use pocketkin_client::{
    offers::{Facts, Offer, Picture, Section, options},
    wording,
};
use pocketkin_language::render;
use pocketkin_programs::windows::Page;
use pocketkin_protocol::{Care, Outcome, Pet, SuggestionKind, build, calls};

const SIDE: f32 = 216.0;
const NEED: f32 = 12.0;
const TOOL: Vec2 = vec2(92.0, 62.0);

/// The part of the room that has the pet in it, for a corner of another page.
pub fn glimpse(ui: &mut Ui, shared: &mut Shared, height: f32) {
    room(ui, shared, height, false);
}

fn room(ui: &mut Ui, shared: &mut Shared, height: f32, is_whole: bool) {
    let status = shared.status.clone();
    let headline = wording::headline(&shared.status);
    let is_over = matches!(status.outcome, Some(Outcome::Died | Outcome::Left));
    let backdrop =
        if is_over { "dusk".into() } else { Stage::by_day_or_night("room", status.night) };
    let size = vec2(ui.available_width(), height);

    let mut survey = None;
    let mut stage = if status.home && !is_over {
        let Some(room) = shared.link.fetch(calls::GetRoom::default()) else {
            return ui.add_space(height);
        };
        let area = room.areas.first().cloned().unwrap_or_default();
        let focus = survey.insert(Survey::of(shared, &area)).focus(shared);
        let art = Art::Area(without_its_pets(&area).into());
        let framing = if is_whole { Framing::Across } else { Framing::Around(focus) };
        Stage::framed(ui, &shared.gallery, &art, size, &headline, framing)
    } else {
        Stage::new(ui, &shared.gallery, &backdrop, height, &headline)
    };

    match status.outcome {
        Some(Outcome::Died) => _ = stage.put(&shared.gallery, &Art::sprite("games/stone"), 0.0),
        Some(Outcome::Won) => _ = stage.put(&shared.gallery, &Art::sprite("games/trophy"), 32.0),
        _ => {}
    }

    let is_here = shared.is_at_home() || status.outcome == Some(Outcome::Won);
    if let Some(survey) = survey {
        survey.paint(shared, &mut stage);
        survey.let_the_furniture_answer(shared, &stage);
        survey.let_the_housemates_answer(shared, &stage);
    } else if is_here {
        shared.troupe.live(PET, &stage, status.preferences.fidget, status.outcome.is_none());
        shared.troupe.paint(&stage);
    }

    let speaker =
        shared.speaker.as_ref().map_or(is_here.then_some(PET), |key| shared.troupe.id_of(key));
    if let Some(words) = shared.saying(ui).filter(|_| shared.page == Page::Home)
        && let Some(body) = speaker.and_then(|id| shared.troupe.body(id, &stage))
    {
        stage.say(&words, body.center_top());
    }

    let Some(body) = shared.troupe.body(PET, &stage).filter(|_| is_here) else { return };
    if Facts::of(&status).can_give(Care::Cuddle) {
        // The toolbar does the same, for the keyboard.
        let pet = stage.ui.interact(body, ui.make_persistent_id("pet"), Sense::CLICK);
        pet.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, render!("window-pet-it", name = shared.name()))
        });
        if widgets::touchable(&stage.ui, pet).clicked() {
            shared.link.send(build!(calls::Act { action: Care::Cuddle }));
        }
    }
    if is_whole && status.home {
        hand_care::show(&stage, shared, body);
    }
}

/// What matters most just now, and the button that answers it.
fn news(ui: &mut Ui, shared: &mut Shared) {
    let status = shared.status.clone();
    let wish = status.pet.as_ref().and_then(|pet| pet.wish.as_ref()).map(|wish| &wish.text);
    let back = pocketkin_client::back_at(&status).map(|time| render!("headline-back-at", time));
    let lead = match &status.pet {
        Some(_) => status.epitaph.clone().unwrap_or_else(|| wording::headline(&status)),
        None => render!("window-no-active-pet"),
    };

    let more = back.as_ref().or(wish).filter(|_| status.outcome.is_none() && !status.paused);
    let has_a_story = status.tale.is_some() && status.tale != shared.tale_seen;
    let is_free = status.visitor.is_none() && !has_a_story && status.outcome.is_none();
    let suggestion = status
        .suggestion
        .as_ref()
        .filter(|it| is_free && (wish.is_none() || it.kind == SuggestionKind::Question));
    let caller = status.visitor.as_ref().map(|it| render!("visitor-waits", visitor = it.name));
    let festival = status
        .almanac
        .as_ref()
        .and_then(|it| it.festival.as_ref())
        .map(|festival| render!("festival-is-on", festival));
    let text = [
        Some(caller.as_ref().unwrap_or(&lead)),
        more.or(festival.as_ref().filter(|_| suggestion.is_none())).filter(|_| caller.is_none()),
        suggestion.map(|it| &it.text),
    ]
    .into_iter()
    .flatten()
    .map(|it| words::sentence(it))
    .collect::<Vec<_>>()
    .join(&render!("list-between-sentences"));
    let resume = options::pause(&status).filter(|_| status.paused).map(|it| Offer {
        label: render!("window-resume"),
        is_on: None,
        ..it
    });

    let elsewhere = match () {
        _ if status.pet.is_none() || status.has_successor => {
            Some((Page::Pets, render!("window-carry-on")))
        }
        _ if has_a_story && status.visitor.is_none() => {
            Some((Page::Outings, render!("window-see-the-story")))
        }
        _ if status.egg_idea.is_some() && status.outcome.is_none() && status.visitor.is_none() => {
            Some((Page::Pets, render!("window-a-question")))
        }
        _ if status.outcome.is_some() => Some((Page::Welcome, render!("window-new-game"))),
        _ => None,
    };

    let controls = |ui: &mut Ui| {
        if let Some(suggestion) = suggestion {
            let kind = suggestion.kind;
            if Button::new(&render!("window-next-{kind}")).primary().clicked(ui) {
                shared.follow(suggestion);
            }
        }
        if let Some(summary) = status.summary.as_ref().filter(|_| {
            elsewhere.is_none()
                && status.visitor.is_none()
                && Button::new(&render!("window-meanwhile")).clicked(ui)
        }) {
            shared.dialogs.push_back(Dialog::tell(
                render!("window-while-away"),
                summary.clone(),
                vec![],
            ));
        }
        for offer in shared.offers(Section::Visitor).iter().filter(|it| {
            Button::new(&render!("window-read-the-note")).named(&it.label).primary().clicked(ui)
        }) {
            shared.link.send(offer.request.clone());
        }
        for offer in shared.offers(Section::Ending).into_iter().chain(resume) {
            shared.offer(ui, &offer, true);
        }
        if let Some((page, _)) = elsewhere.filter(|(_, label)| Button::new(label).clicked(ui)) {
            shared.go(page);
        }
    };
    widgets::row(ui, |ui| widgets::text(ui, &text), controls);
}

/// Whether the page has only the needs, each on the button that meets it.
fn is_plain(shared: &Shared) -> bool {
    !shared.shows_every_stat
        && shared.settings.view.toolbar
        && shared.status.pet.as_ref().is_some_and(stats::has_minor_ones)
}

fn toolbar(ui: &mut Ui, shared: &mut Shared, mut care: Vec<Offer>) {
    // Each keeps its place, so that the hand can learn them.
    let of = |offer: &Offer| {
        if let Some(Picture::Care(care)) = offer.picture { Some(care) } else { None }
    };
    care.sort_by_key(of);
    let status = shared.status.clone();
    let is_plain = is_plain(shared);
    let is_seldom =
        |offer: &Offer| status.actions.iter().any(|it| it.seldom && Some(it.action) == of(offer));
    care.retain(|offer| !(is_plain && is_seldom(offer)));
    let needy = status.pet.as_ref().filter(|_| is_plain && shared.settings.view.stats);
    let wished = shared.status.pet.as_ref().and_then(|pet| pet.wish.as_ref()?.action);
    let width = ((ui.available_width() + 6.0) / care.len() as f32 - 6.0).floor().min(TOOL.x * 1.5);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        for offer in &care {
            let tile = Tile {
                obstacle: offer.obstacle.as_ref().map(|it| it.why.as_str()),
                ..Tile::new(Art::icon(of(offer).unwrap_or_default()), &offer.label)
            };
            let response = tile.show(ui, &shared.gallery, vec2(width, TOOL.y));
            if let Some((pet, care)) = needy.zip(of(offer)) {
                let under =
                    response.rect.with_min_y(response.rect.bottom()).translate(vec2(0.0, 2.0));
                stats::need_of(
                    ui,
                    pet,
                    care,
                    under.with_max_y(under.top() + NEED).shrink2(vec2(6.0, 0.0)),
                );
            }
            if wished.is_some() && of(offer) == wished {
                let corner = eframe::egui::Rect::from_center_size(
                    response.rect.right_top() + vec2(-12.0, 8.0),
                    Vec2::splat(24.0),
                );
                shared.gallery.paint(ui, &Art::icon("wish"), corner);
            }
            if response.clicked() {
                shared.link.send(offer.request.clone());
            }
        }
    });
    if needy.is_some() {
        ui.add_space(NEED - GAP + 2.0);
    }
}

fn discipline(ui: &mut Ui, shared: &mut Shared) {
    widgets::faint(ui, &render!("window-discipline-about"));
    let levels = shared.offers(Section::Discipline);
    let width = (ui.available_width() / levels.len() as f32 - 2.0).floor();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        for Offer { label, note, is_on, request, .. } in levels {
            let name = pocketkin_language::text::capitalise(&note.unwrap_or_default());
            if Button::new(&label).named(name).one_of(is_on == Some(true)).width(width).clicked(ui)
            {
                shared.link.send(request);
            }
        }
    });
}

/// Puts something at the bottom of the room that is left, and leaves what is above it.
fn at_the_bottom(
    ui: &mut Ui,
    room: &mut eframe::egui::Rect,
    name: &str,
    contents: impl FnOnce(&mut Ui),
) {
    let id = ui.make_persistent_id(name);
    let guess = ui.data(|data| data.get_temp(id)).unwrap_or(TOOL.y);
    let height = widgets::within(ui, room.with_min_y(room.bottom() - guess), |ui| {
        contents(ui);
        ui.min_rect().height()
    });
    if (height - guess).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, height));
        ui.ctx().request_discard(name.to_owned());
    }
    room.max.y -= height + GAP;
}

fn side(ui: &mut Ui, shared: &mut Shared, pet: &Pet) {
    let status = shared.status.clone();
    let width = ui.available_width();
    for it in wording::further_warnings(&status) {
        widgets::alarm(ui, &words::sentence(it.reason()));
    }
    jobs::show(ui, shared);
    if shared.settings.view.stats && !is_plain(shared) {
        stats::bars(ui, shared, pet, |_| true);
        stats::progress(ui, shared, pet);
        ui.add_space(2.0);
    }
    for offer in shared
        .offers(Section::Plugins)
        .iter()
        .filter(|it| Button::new(&it.label).width(width).clicked(ui))
    {
        shared.link.send(offer.request.clone());
    }
}

/// The small buttons of the page's heading, from right to left.
pub fn tools(ui: &mut Ui, shared: &mut Shared) {
    let status = shared.status.clone();
    let shows_discipline = shared.shows_discipline;
    let context = ui.ctx().clone();
    let mut is_pressed = |icon, name, is_lit| {
        Button::new("")
            .named(name)
            .icon(&shared.gallery, Art::icon(icon))
            .lit(is_lit)
            .flat()
            .clicked(ui)
    };

    if is_pressed("compact", render!("window-compact"), false) {
        shared.compact = Some(Compact::open(&context, &shared.home));
    }
    if status.pet.as_ref().is_some_and(stats::has_minor_ones)
        && is_pressed("chart", render!("window-every-stat"), shared.shows_every_stat)
    {
        shared.shows_every_stat ^= true;
    }
    if status.discipline
        && status.outcome.is_none()
        && is_pressed("behaviour", render!("window-discipline"), shows_discipline)
    {
        shared.shows_discipline = !shows_discipline;
    }

    if let Some(how) = status
        .instructions
        .as_ref()
        .filter(|_| is_pressed("scroll", render!("window-how-to-play"), false))
    {
        shared.dialogs.push_back(Dialog::tell(render!("window-how-to-play"), how.clone(), vec![]));
    }
}

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let status = shared.status.clone();
    let view = shared.settings.view.clone();
    let mut free = ui.available_rect_before_wrap();
    let care = shared.offers(Section::Care);
    if view.toolbar && !care.is_empty() {
        at_the_bottom(ui, &mut free, "toolbar", |ui| toolbar(ui, shared, care));
    } else if !care.is_empty() {
        let links = |ui: &mut Ui| {
            for offer in care.iter().filter(|it| Button::new(&it.label).flat().clicked(ui)) {
                shared.link.send(offer.request.clone());
            }
        };
        at_the_bottom(ui, &mut free, "menu", |ui| drop(ui.horizontal_wrapped(links)));
    }

    if let Some(pet) = status.pet.as_ref().filter(|_| {
        (view.stats && !is_plain(shared))
            || wording::further_warnings(&status).next().is_some()
            || !status.menu.is_empty()
            || !status.work.is_empty()
            || !status.lines.is_empty()
    }) {
        let [left, right] = widgets::within(ui, free, |ui| widgets::beside(ui, SIDE));
        free = left;
        widgets::within(ui, right, |ui| widgets::sheet(ui, "side", |ui| side(ui, shared, pet)));
    }

    if shared.shows_discipline && !shared.offers(Section::Discipline).is_empty() {
        at_the_bottom(ui, &mut free, "discipline", |ui| {
            widgets::card(ui, |ui| discipline(ui, shared))
        });
    }
    at_the_bottom(ui, &mut free, "news", |ui| widgets::card(ui, |ui| news(ui, shared)));
    widgets::within(ui, free, |ui| room(ui, shared, free.height(), true));
}
