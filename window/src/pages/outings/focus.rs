//! The focus timer: the countdown, the break and the tally of the week.

use crate::{theme, widgets};
use eframe::egui::{Align2, FontId, Rect, Ui, pos2, vec2};
use pocketkin_client::wording;
use pocketkin_language::render;
use pocketkin_protocol::Status;

const BAR: f32 = 30.0;

/// In minutes, and in seconds for the last of them. It wakes the window only when it changes.
pub fn countdown(ui: &Ui, until: i64) -> Option<String> {
    let (time, lasts) = match until - jiff::Timestamp::now().as_second() {
        ..=0 => return None,
        left @ ..=60 => (render!("count-seconds", count = left), 1),
        left => (render!("count-minutes", count = (left + 59) / 60), (left - 1) % 60 + 1),
    };
    ui.ctx().request_repaint_after_secs(lasts as f32);
    Some(time)
}

pub fn tally(ui: &mut Ui, status: &Status) {
    let (Some(focus), Some(words)) = (&status.focus, wording::tally(status)) else { return };
    widgets::rule(ui);
    if let Some(time) =
        focus.break_until.filter(|_| !status.paused).and_then(|until| countdown(ui, until))
    {
        widgets::text(ui, &render!("focus-break-left", time));
    }

    widgets::faint(ui, &words);
    let colours = theme::palette(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), BAR + 16.0));
    let most = focus.minutes.iter().copied().max().unwrap_or(0).max(50) as f32;
    let width = rect.width() / 7.0;
    for ((day, minutes), letter) in
        (0_u8..).zip(focus.minutes).zip(render!("focus-days").split(' '))
    {
        let foot = pos2(rect.left() + (f32::from(day) + 0.5) * width, rect.top() + BAR);
        let bar: Rect = Align2::CENTER_BOTTOM
            .anchor_size(foot, vec2(width - 8.0, (minutes as f32 / most * BAR).max(2.0)));
        ui.painter().rect_filled(bar, 0, if minutes > 0 { colours.leaf } else { colours.well });
        ui.painter().text(
            foot,
            Align2::CENTER_TOP,
            letter,
            FontId::proportional(12.0),
            colours.faint,
        );
    }
}
