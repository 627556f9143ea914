//! The window's size and place, which it keeps from one opening to the next.

use eframe::egui::{Context, Pos2, Vec2};
use pocketkin_home::{Home, files};

const USUAL: [f32; 2] = [884.0, 612.0];
/// With its frame and a panel, this fits a screen of 800 × 600.
pub const LEAST: [f32; 2] = [760.0, 500.0];
const MOST: [f32; 2] = [4096.0; 2];
const FILE: &str = "window-size.json";

const PLACE_FILE: &str = "window-place.json";

fn read(home: &Home, file: &str) -> Option<[f32; 2]> {
    serde_json::from_slice(&files::read(&home.state(file)).ok()?).ok()
}

fn write(home: &Home, file: &str, value: Vec2) {
    let Vec2 { x, y } = value.round();
    if read(home, file) != Some([x, y])
        && let Err(why) = files::replace(&home.state(file), format!("[{x}, {y}]").as_bytes())
    {
        log::warn!("could not note the window's size or place: {why}");
    }
}

/// Of its frame's corner. Wayland neither tells it nor heeds it.
pub fn last_place(home: &Home) -> Option<Pos2> {
    read(home, PLACE_FILE).map(Pos2::from)
}

/// Only a place on the first monitor is kept, since another may be gone by the next opening.
pub fn chosen_place(context: &Context) -> Option<Pos2> {
    chosen(context)?;
    let (frame, monitor) =
        context.input(|it| it.viewport().outer_rect.zip(it.viewport().monitor_size))?;
    let is_on_it =
        eframe::egui::Rect::from_min_size(Pos2::ZERO, monitor).contains(frame.center_top());
    is_on_it.then(|| frame.min * context.zoom_factor())
}

pub fn last(home: &Home) -> Vec2 {
    let kept = read(home, FILE);
    Vec2::from(kept.unwrap_or(USUAL)).clamp(LEAST.into(), MOST.into())
}

/// There is none while the desktop decides it.
pub fn chosen(context: &Context) -> Option<Vec2> {
    let states = context.input(|it| [it.viewport().maximized, it.viewport().fullscreen]);
    (!states.contains(&Some(true))).then(|| context.content_rect().size() * context.zoom_factor())
}

pub fn keep(home: &Home, size: Option<Vec2>, place: Option<Pos2>) {
    if let Some(size) = size.filter(|size| size.round() != last(home)) {
        write(home, FILE, size);
    }
    if let Some(place) = place {
        write(home, PLACE_FILE, place.to_vec2());
    }
}
