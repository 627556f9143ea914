//! Feeding and scrubbing by hand: a spoon and a sponge lie in the room, to be dragged to the pet.
//! The toolbar does the same for the keyboard.

use crate::{gallery::Art, line::Line, shared::Shared, stage::Stage};
use eframe::egui::{Align2, Color32, CursorIcon, Rect, Role, Sense, WidgetInfo, vec2};
use pocketkin_acting::Act;
use pocketkin_language::render;
use pocketkin_protocol::{Care, build, calls};

/// In seconds at its mouth.
const A_MEAL: f32 = 0.6;
/// In its own widths of rubbing.
const A_WASH: f32 = 7.0;

/// How far the care has got, from 0 to 1. It is done once for each time that the thing is picked up.
fn progress(care: Care, stage: &Stage, so_far: f32, moved: f32, body: Rect) -> f32 {
    match care {
        Care::Feed => so_far + stage.ui.input(|it| it.stable_dt).min(0.1) / A_MEAL,
        _ => so_far + moved / body.width() / A_WASH,
    }
}

fn lather(stage: &Stage, shared: &Shared, body: Rect, share: f32) {
    let bubble = shared.gallery.get(&stage.ui, &Art::sprite("props/bubble"));
    for index in 0..(share.min(1.0) * 12.0) as u8 {
        // Each at the golden angle from the last, so that they spread evenly.
        let (sin, cos) = (f32::from(index) * 2.4).sin_cos();
        let out = vec2(sin, cos) * body.size() * 0.13 * f32::from(index + 1).sqrt();
        let size = vec2(14.0, 14.0) * stage.pixel_size;
        bubble.paint_within(
            &stage.ui,
            Rect::from_center_size(body.center() + out, size),
            Color32::WHITE,
        );
    }
}

fn tool(
    stage: &Stage,
    shared: &mut Shared,
    body: Rect,
    care: Care,
    (thing, from_the_edge): (&str, f32),
) {
    let Some(offer) = shared.status.actions.iter().find(|it| it.action == care) else { return };
    let is_wanted = offer.obstacle.is_none();
    let ui = &stage.ui;
    let sprite = shared.gallery.get(ui, &Art::sprite(format!("things/{thing}")));
    let size = sprite.size() * stage.pixel_size;
    let lies = Align2::RIGHT_BOTTOM
        .anchor_size(stage.rect.right_bottom() - vec2(from_the_edge, 2.0) * stage.pixel_size, size);

    let how = render!("window-by-hand-{care}", name = shared.name());
    let id = ui.make_persistent_id(thing);
    let response = ui.interact(lies.expand(4.0), id, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &how));
    if response.clicked() {
        shared.line = Line::plain(&how, ui.input(|it| it.time));
    }
    let Some(hand) = response.interact_pointer_pos().filter(|_| response.dragged()) else {
        ui.data_mut(|data| data.remove_temp::<f32>(id));
        response.on_hover_cursor(CursorIcon::Grab).on_hover_text(how);
        return sprite.paint(ui, lies, Color32::WHITE);
    };

    let so_far: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let is_there = body.expand(3.0 * stage.pixel_size).contains(hand);
    let share = if is_there {
        progress(care, stage, so_far, response.drag_delta().length(), body)
    } else {
        so_far
    };
    ui.data_mut(|data| data.insert_temp(id, share));
    ui.ctx().request_repaint();

    if so_far < 1.0 && share >= 1.0 {
        shared.link.send(build!(calls::Act { action: care }));
    } else if share < 1.0 && !shared.troupe.is_busy() {
        match care {
            Care::Feed if is_wanted => shared.troupe.play([Act::of("hunger")]),
            Care::Wash if is_there => shared.troupe.play([Act::of("cuddle")]),
            _ => {}
        }
    }
    if care == Care::Wash && share < 1.0 {
        lather(stage, shared, body, share);
    }
    sprite.paint(ui, Rect::from_center_size(stage.rect.clamp(hand), size), Color32::WHITE);
}

/// `body` is the pet's.
pub fn show(stage: &Stage, shared: &mut Shared, body: Rect) {
    tool(stage, shared, body, Care::Wash, ("sponge", 3.0));
    tool(stage, shared, body, Care::Feed, ("spoon", 21.0));
}
