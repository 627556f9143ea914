//! A question or a report, on a card over the page.

use crate::{
    chores::{Question, Report},
    shared::Shared,
    widgets::{self, Button},
    words,
};
use eframe::egui::{Align, Color32, Frame, Id, Layout, Modal, ScrollArea, Ui};
use pocketkin_client::Request;
use pocketkin_language::render;
use pocketkin_protocol::{build, calls};
use std::sync::mpsc;

const WIDTH: f32 = 460.0;
const MOST_LINES: usize = 200;
/// In columns.
const LONGEST_TITLE: usize = 36;

enum Then {
    Close,
    Send(Request),
    Agree(mpsc::Sender<()>),
    Rename,
    Introduce,
}

#[derive(Default)]
pub struct Dialog {
    title: String,
    text: String,
    /// Smaller words, such as warnings.
    notes: Vec<String>,
    /// The name that is being typed.
    name: Option<String>,
    /// The last is the safe one, and has the keyboard at first.
    choices: Vec<(String, Then)>,
    has_been_shown: bool,
    is_a_report: bool,
    is_a_warning: bool,
}

impl Dialog {
    pub fn confirm(title: String, text: String, yes: String, request: impl Into<Request>) -> Self {
        let choices =
            vec![(yes, Then::Send(request.into())), (render!("window-cancel"), Then::Close)];
        Self { title, text, choices, is_a_warning: true, ..Self::default() }
    }

    pub fn tell(title: String, text: String, notes: Vec<String>) -> Self {
        Self {
            title,
            text,
            notes,
            choices: vec![(render!("window-close"), Then::Close)],
            ..Self::default()
        }
    }

    pub fn rename(name: &str) -> Self {
        let choices =
            vec![(render!("window-rename"), Then::Rename), (render!("window-cancel"), Then::Close)];
        Self {
            title: render!("window-ask-name"),
            name: Some(name.into()),
            choices,
            ..Self::default()
        }
    }

    pub fn introduce(name: &str) -> Self {
        let choices = vec![
            (render!("window-introduce"), Then::Introduce),
            (render!("window-cancel"), Then::Close),
        ];
        Self {
            title: render!("window-ask-your-name"),
            name: Some(name.into()),
            choices,
            ..Self::default()
        }
    }

    pub fn is_about_the_game(&self) -> bool {
        let is_a_question = matches!(self.choices.first(), Some((_, Then::Send(_) | Then::Rename)));
        is_a_question && !self.is_a_report
    }

    /// The daemon has answered a request with a question.
    pub fn of_the_daemon(text: &str, request: &Request) -> Self {
        let choice = |(label, answer): (String, bool)| {
            let mut request = request.clone();
            request.params["answer"] = answer.into();
            (label, Then::Send(request))
        };
        let choices = [(render!("view-yes"), true), (render!("view-no"), false)].map(choice).into();
        Self { title: render!("view-question"), text: text.into(), choices, ..Self::default() }
    }
}

impl From<Question> for Dialog {
    fn from(Question { mut told, text, agree }: Question) -> Self {
        let title =
            match !told.is_empty() && pocketkin_language::text::width(&text) <= LONGEST_TITLE {
                true => text,
                false => {
                    told.push(text);
                    render!("view-question")
                }
            };
        let choices =
            vec![(render!("view-yes"), Then::Agree(agree)), (render!("view-no"), Then::Close)];
        Self { title, text: told.join("\n"), choices, ..Self::default() }
    }
}

impl From<Report> for Dialog {
    fn from(Report { text, warnings, has_failed, next, .. }: Report) -> Self {
        let title = match (has_failed, text.is_empty()) {
            (true, _) => render!("window-failed"),
            (false, true) => render!("window-only-warnings"),
            (false, false) => render!("window-done"),
        };
        let notes = warnings.iter().take(MOST_LINES).map(|it| words::sentence(it)).collect();
        let mut dialog =
            Self { is_a_report: true, ..Self::tell(title, words::sentence(&text), notes) };
        dialog.choices.splice(..0, next.map(|(label, request)| (label, Then::Send(request))));
        dialog
    }
}

impl Dialog {
    /// Gives the index of the choice that was made.
    fn contents(&mut self, ui: &mut Ui) -> Option<usize> {
        let mut chosen = None;
        let is_new = !self.has_been_shown && !ui.is_sizing_pass();
        self.has_been_shown |= is_new;
        widgets::heading(ui, &self.title);
        if !self.text.is_empty() || !self.notes.is_empty() {
            let tallest = ui.ctx().content_rect().height() - 200.0;
            ScrollArea::vertical()
                .max_height(tallest)
                .min_scrolled_height(tallest)
                .auto_shrink([false, true])
                .show(ui, |ui| {
                    widgets::text(ui, &self.text);
                    for note in &self.notes {
                        widgets::faint(ui, note);
                    }
                });
        }

        if let Some(name) = &mut self.name {
            let field = widgets::name_field(ui, name, ui.available_width());
            chosen = field.is_entered.then_some(0);
            if is_new {
                field.take_the_keyboard(name);
            }
        }

        ui.allocate_ui_with_layout(
            [ui.available_width(), 0.0].into(),
            Layout::right_to_left(Align::Min),
            |ui| {
                for (index, (label, _)) in self.choices.iter().enumerate().rev() {
                    let button = Button::new(label);
                    let response =
                        if index == 0 && !self.is_a_warning { button.primary() } else { button }
                            .show(ui);
                    if is_new && self.name.is_none() && index + 1 == self.choices.len() {
                        response.request_focus();
                    }
                    chosen = chosen.or(response.clicked().then_some(index));
                }
            },
        );
        chosen
    }
}

pub fn show(ui: &Ui, shared: &mut Shared) {
    let Some(dialog) = shared.dialogs.front_mut() else { return };
    let modal = Modal::new(Id::unique(&dialog.title))
        .frame(Frame::NONE)
        .backdrop_color(Color32::from_black_alpha(130));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(WIDTH);
        widgets::card(ui, |ui| dialog.contents(ui))
    });

    if shown.inner.is_none() && !shown.should_close() {
        return;
    }
    ui.ctx().request_repaint();
    let Some(mut dialog) = shared.dialogs.pop_front() else { return };
    match shown.inner.map(|index| dialog.choices.swap_remove(index).1) {
        Some(Then::Send(request)) => shared.link.send(request),
        Some(Then::Agree(agree)) => _ = agree.send(()),
        Some(Then::Rename) => {
            shared.link.send(build!(calls::Rename { name: dialog.name.unwrap_or_default() }))
        }
        Some(Then::Introduce) => {
            let name = dialog.name.filter(|name| !name.trim().is_empty());
            shared.link.send(build!(calls::Introduce { name }));
        }
        Some(Then::Close) | None => {}
    }
}
