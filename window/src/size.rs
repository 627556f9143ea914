//! The window's size, which it keeps from one opening to the next.

use eframe::egui::{Context, Vec2};
use pocketkin_home::{Home, files};

const USUAL: [f32; 2] = [884.0, 584.0];
/// With its frame and a panel, this fits a screen of 800 × 600.
pub const LEAST: [f32; 2] = [760.0, 500.0];
const MOST: [f32; 2] = [4096.0; 2];
const FILE: &str = "window-size.json";

pub fn last(home: &Home) -> Vec2 {
    let kept = files::read(&home.state(FILE)).ok();
    let kept = kept.and_then(|bytes| serde_json::from_slice(&bytes).ok());
    Vec2::from(kept.unwrap_or(USUAL)).clamp(LEAST.into(), MOST.into())
}

/// There is none while the desktop decides it.
pub fn chosen(context: &Context) -> Option<Vec2> {
    let states = context.input(|it| [it.viewport().maximized, it.viewport().fullscreen]);
    (!states.contains(&Some(true))).then(|| context.content_rect().size() * context.zoom_factor())
}

pub fn keep(home: &Home, size: Vec2) {
    let Vec2 { x, y } = size.round();
    if size.round() != last(home)
        && let Err(why) = files::replace(&home.state(FILE), format!("[{x}, {y}]").as_bytes())
    {
        log::warn!("could not note the window's size: {why}");
    }
}
