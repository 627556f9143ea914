//! The question that an outing has brought. It takes the whole window, until it is answered or put off.

use crate::{
    frame::DIGITS,
    gallery::Art,
    line,
    shared::Shared,
    stage::{Framing, Stage},
    theme::GAP,
    widgets::{self, Button},
};
use eframe::egui::{Align2, Key, Ui, vec2};
use pocketkin_client::offers::making;
use pocketkin_language::render;
use pocketkin_protocol::Question;

const WORDS_HEIGHT: f32 = 250.0;
const FOOT: f32 = 34.0;

/// False if the owner puts it off.
fn ask(ui: &mut Ui, shared: &mut Shared, question: &Question) -> bool {
    let is_put_off = widgets::row(
        ui,
        |ui| drop(widgets::title(ui, &question.title)),
        |ui| Button::new(&render!("window-later")).clicked(ui),
    );
    widgets::text(ui, &question.text);

    for (answer, digit) in making::answers(question).into_iter().zip(DIGITS) {
        let label = match &answer.note {
            Some(note) => render!("offer-with-note", label = answer.label, note),
            None => answer.label.clone(),
        };
        let button = Button::new(&label)
            .primary()
            .hindered(answer.obstacle.as_ref().map(|it| it.why.as_str()));
        let is_chosen =
            button.width(ui.available_width()).clicked(ui) || ui.input(|it| it.key_pressed(digit));
        if is_chosen && !shared.link.awaits_an_answer() {
            shared.link.send(answer.request);
        }
    }
    !is_put_off && !ui.input(|it| it.key_pressed(Key::Escape))
}

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let status = shared.status.clone();
    let Some((mut onlookers, question)) = shared.question.take().zip(status.question.as_ref())
    else {
        return ui.ctx().request_repaint();
    };

    let room = ui.available_rect_before_wrap();
    let size = vec2(room.width().min(room.height() * 1.4), room.height());
    let room = Align2::CENTER_TOP.anchor_size(room.center_top(), size);
    let (rest, foot) = room.split_top_bottom_at_y(room.bottom() - FOOT);
    let (above, below) = rest.split_top_bottom_at_y(rest.bottom() - WORDS_HEIGHT);

    let place = question.place.as_ref().map_or("places/meadow", |place| &place.picture);
    let backdrop = Art::place(place, status.almanac.as_ref());
    let stage = widgets::within(ui, above, |ui| {
        Stage::framed(
            ui,
            &shared.gallery,
            &backdrop,
            above.size(),
            &question.title,
            Framing::scenery(&backdrop),
        )
    });
    stage.put(&shared.gallery, &Art::sprite(&question.picture), 18.0);
    onlookers.paint(&stage, shared, &[-24.0]);

    let below = below.with_min_y(below.top() + GAP);
    let stays = widgets::within(ui, below, |ui| {
        widgets::sheet(ui, "question", |ui| ask(ui, shared, question))
    });
    widgets::within(ui, foot, |ui| line::show(ui, shared));
    shared.question = stays.then_some(onlookers);
}
