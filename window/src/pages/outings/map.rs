//! The map of the places, and the page of the one that is chosen.

use crate::{
    gallery::Art,
    shared::Shared,
    stage::{Framing, Stage},
    theme, widgets,
};
use eframe::egui::{Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};
use pocketkin_language::{Message, render};
use pocketkin_protocol::PlaceEntry;

const MARK: f32 = 16.0;

pub fn name(place: &PlaceEntry) -> String {
    if place.open { place.name.clone() } else { render!("window-somewhere-else") }
}

fn mark(place: &PlaceEntry) -> Art {
    match place.open {
        true => Art::Sprite(vec![format!("{}-mark", place.picture), "places/any-mark".into()], 0),
        false => Art::sprite("places/unknown-mark"),
    }
}

/// Gives the place that was clicked.
pub fn show<'a>(
    ui: &mut Ui,
    shared: &Shared,
    places: &'a [PlaceEntry],
    chosen: Option<&PlaceEntry>,
) -> Option<&'a PlaceEntry> {
    let fits = ((ui.available_width() - 8.0) / 224.0).min(ui.available_height() / 190.0);
    let pixel_size =
        Framing::pixel_size_within(fits * ui.pixels_per_point()) / ui.pixels_per_point();
    let size = vec2(ui.available_width(), 120.0 * pixel_size + 8.0);
    let stage = Stage::framed(
        ui,
        &shared.gallery,
        &Art::sprite("places/map"),
        size,
        &render!("window-map"),
        Framing::Whole,
    );
    // Those that say nothing of where they are line the top edge.
    let mut spare = (0..).map(|index: u16| {
        pos2(14.0 + f32::from(index % 9) * 18.0, 12.0 + f32::from(index / 9 % 6) * 18.0)
    });
    let mut clicked = None;
    for place in places {
        let own = place.spot.map(|[x, y]| pos2(x.clamp(8, 216).into(), y.clamp(8, 112).into()));
        let rect = Rect::from_center_size(
            stage.point(own.or_else(|| spare.next())?),
            Vec2::splat(MARK * stage.pixel_size),
        );
        let response =
            stage.ui.interact(rect, stage.ui.make_persistent_id(&place.id), Sense::click());
        let is_chosen = chosen.is_some_and(|it| it.id == place.id);
        response
            .widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, name(place)));
        if is_chosen {
            let colours = theme::palette(ui);
            widgets::plate(&stage.ui, rect.expand(4.0), colours.gold, colours.lip);
        }

        shared.gallery.paint(&stage.ui, &mark(place), rect);
        if widgets::touchable(&stage.ui, response).on_hover_text(name(place)).clicked() {
            clicked = Some(place);
        }
    }
    clicked
}

/// The open places, with how far each one's story has come. Gives the one that was clicked.
pub fn list<'a>(ui: &mut Ui, shared: &Shared, places: &'a [PlaceEntry]) -> Option<&'a PlaceEntry> {
    let open: Vec<_> = places.iter().filter(|it| it.open).collect();
    let tile = |place: &&'a PlaceEntry| widgets::Tile {
        tag: (place.chapter_count > 0).then(|| {
            (Some(Art::icon("diary")), format!("{}/{}", place.chapters.len(), place.chapter_count))
        }),
        ..widgets::Tile::new(mark(place), &place.name)
    };
    widgets::grid(ui, &shared.gallery, "places", &open, tile).copied()
}

pub fn about(ui: &mut Ui, place: &PlaceEntry) {
    widgets::heading(ui, &name(place));
    widgets::text(ui, &place.description);
    if !place.open {
        return widgets::faint(
            ui,
            &crate::words::sentence(&render!("place-needs", needs = Message::and(&place.needs))),
        );
    }

    if !place.creatures.is_empty() {
        widgets::faint(ui, &render!("place-creatures", creatures = Message::and(&place.creatures)));
    }
    if place.chapter_count > 0 {
        widgets::faint(
            ui,
            &crate::words::sentence(&render!(
                "place-told",
                told = place.chapters.len(),
                count = place.chapter_count
            )),
        );
    }

    for chapter in &place.chapters {
        widgets::rule(ui);
        widgets::heading(ui, &chapter.title);
        for line in &chapter.lines {
            widgets::text(ui, line);
        }
    }
}
