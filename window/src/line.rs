//! The line at the foot of the window: what has just happened, or else the warnings.

use crate::{
    gallery::Art,
    shared::Shared,
    theme,
    widgets::{self, Button},
    words,
};
use eframe::egui::{
    Align, FontId, Label, Layout, TextFormat, Ui, accesskit::Live, text::LayoutJob,
};
use pocketkin_client::{NoResult, Request, wording};
use pocketkin_language::render;
use pocketkin_programs::windows::Page;
use pocketkin_protocol::{
    Event, Remedy,
    calls::{self, Call},
};

/// How long a line stays, in seconds.
const STAY: f64 = 12.0;

enum Way {
    Go(Page),
    Send(String, Request),
}

#[derive(Default)]
pub struct Line {
    text: String,
    changes: String,
    is_a_refusal: bool,
    way: Option<Way>,
    until: f64,
}

/// The button that stands for a remedy.
fn way(remedy: &Remedy) -> Option<Way> {
    let send = |label, method| Way::Send(label, Request { method, params: remedy.params.clone() });
    Some(match remedy.method.as_str() {
        calls::Again::METHOD => send(render!("offer-play-again"), calls::Again::METHOD),
        calls::Resume::METHOD => send(render!("window-resume"), calls::Resume::METHOD),
        calls::EndOuting::METHOD => send(render!("offer-come-home"), calls::EndOuting::METHOD),
        calls::GetBag::METHOD | calls::Use::METHOD => Way::Go(Page::Bag),
        calls::GetShop::METHOD | calls::Buy::METHOD => Way::Go(Page::Shop),
        calls::Hatch::METHOD | calls::ListPets::METHOD => Way::Go(Page::Pets),
        calls::NewGame::METHOD => Way::Go(Page::Welcome),
        calls::GetGarden::METHOD => Way::Go(Page::Garden),
        calls::ListRecipes::METHOD => Way::Go(Page::Kitchen),
        calls::GetRoom::METHOD | calls::RemovePiece::METHOD => Way::Go(Page::Room),
        calls::Outing::METHOD | calls::ListPlaces::METHOD => Way::Go(Page::Outings),
        calls::Play::METHOD => Way::Go(Page::Games),
        calls::OpenSave::METHOD => send(render!("window-open-that-save"), calls::OpenSave::METHOD),
        calls::ListSaves::METHOD | calls::ListBackups::METHOD | calls::RestoreSave::METHOD => {
            Way::Go(Page::Settings)
        }
        _ => return None,
    })
}

impl Line {
    pub fn plain(text: &str, now: f64) -> Self {
        Self { text: words::sentence(text), until: now + STAY, ..Self::default() }
    }

    /// Tells of an event, and of whatever else came of it.
    pub fn of(event: &Event, also: &[Event], now: f64) -> Self {
        // A story is read on its own page.
        let brief = |it: &Event| {
            words::sentence(it.title.as_ref().filter(|_| !it.story.is_empty()).unwrap_or(&it.text))
        };
        let texts: Vec<_> = [event].into_iter().chain(also).map(brief).collect();
        Self {
            text: wording::in_a_row(texts),
            changes: words::changes(event),
            ..Self::plain("", now)
        }
    }

    pub fn refusal(error: &NoResult, now: f64) -> Self {
        let remedy = match error {
            NoResult::Refused(refusal) => refusal.remedy.as_deref(),
            _ => None,
        };
        Self { is_a_refusal: true, way: remedy.and_then(way), ..Self::plain(&error.reason(), now) }
    }
}

fn warnings(shared: &Shared) -> Line {
    if !shared.status.preferences.status_line_warnings {
        return Line::default();
    }
    let shown = || wording::unmet_warnings(&shared.status);
    Line {
        text: wording::in_a_row(shown().map(|warning| words::sentence(warning.reason()))),
        is_a_refusal: true,
        way: shown().find_map(|warning| way(warning.remedy.as_ref()?)),
        ..Line::default()
    }
}

pub fn show(ui: &mut Ui, shared: &mut Shared) {
    let left = shared.line.until - ui.input(|input| input.time);
    if left > 0.0 {
        ui.ctx().request_repaint_after_secs(left as f32);
    } else {
        shared.line = Line::default();
    }

    let standing = if !shared.progress.is_empty() {
        Line::plain(&shared.progress, 0.0)
    } else if shared.chores > 0 {
        Line::plain(&render!("window-working"), 0.0)
    } else {
        warnings(shared)
    };

    let line = if shared.line.text.is_empty() { &standing } else { &shared.line };
    let mut go = None;
    let mut send = None;
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        match &line.way {
            Some(Way::Go(page)) if *page != shared.page => {
                let label = render!("window-go-to", page = crate::pages::label(*page));
                go = Button::new(&label).primary().clicked(ui).then_some(*page);
            }
            Some(Way::Send(label, request)) => {
                send = Button::new(label).primary().clicked(ui).then(|| request.clone());
            }
            _ => {}
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| words(ui, shared, line));
    });

    if let Some(page) = go {
        shared.go(page);
    }
    if let Some(request) = send {
        shared.link.send(request);
    }
}

fn words(ui: &mut Ui, shared: &Shared, line: &Line) {
    if line.text.is_empty() {
        return;
    }
    let colours = theme::palette(ui);
    if line.is_a_refusal {
        widgets::picture(ui, &shared.gallery, &Art::icon("warning"), 24.0);
    }

    let mut job = LayoutJob::default();
    let ink = if line.is_a_refusal { colours.bad } else { colours.ink };
    job.append(
        &line.text.replace('\n', " "),
        0.0,
        TextFormat::simple(FontId::proportional(15.0), ink),
    );

    if !line.changes.is_empty() {
        job.append(
            &format!("  {}", line.changes),
            0.0,
            TextFormat::simple(FontId::proportional(15.0), colours.faint),
        );
    }

    job.wrap.max_rows = 2;
    job.wrap.max_width = ui.available_width();
    let response = ui.add(Label::new(ui.painter().layout_job(job)));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}
