//! What a screen is made of: plain data, which one piece of code draws and steers.

use super::screens::Screen;
use pocketkin_art::Subject;
use pocketkin_protocol::calls::Call;
use serde_json::Value;

/// What choosing something does.
#[derive(Debug, Clone, PartialEq)]
pub enum Intent {
    Call(&'static str, Value),
    /// A call after which the home screen shows.
    Finish(&'static str, Value),
    /// Asks for a line of text, which becomes the named param of the call.
    Ask {
        question: String,
        text: String,
        method: &'static str,
        params: Value,
        param: &'static str,
    },
    Go(Screen),
    Back,
    Compact,
    Stats,
    Toolbar,
    Boss,
    StartDaemon,
    Hatch,
}

impl Intent {
    pub fn call<C: Call>(params: C) -> Self {
        Self::Call(C::METHOD, serde_json::to_value(params).unwrap_or_default())
    }

    pub fn finish<C: Call>(params: C) -> Self {
        Self::Finish(C::METHOD, serde_json::to_value(params).unwrap_or_default())
    }

    pub fn ask<C: Call>(question: &str, text: &str, params: C, param: &'static str) -> Self {
        let params = serde_json::to_value(params).unwrap_or_default();
        Self::Ask { question: question.into(), text: text.into(), method: C::METHOD, params, param }
    }
}

#[derive(Default)]
pub struct Row {
    pub label: String,
    pub note: String,
    /// Shown under the list while the row is selected.
    pub detail: String,
    pub picture: Option<Subject>,
    pub intent: Option<Intent>,
}

impl Row {
    pub fn new(label: impl ToString, note: impl ToString, intent: Option<Intent>) -> Self {
        Self { label: label.to_string(), note: note.to_string(), intent, ..Self::default() }
    }

    pub fn text(line: impl ToString) -> Self {
        Self::new(crate::show::without_colour(&line.to_string()), "", None)
    }
}

#[derive(Default)]
pub struct Page {
    pub title: String,
    pub intro: String,
    pub rows: Vec<Row>,
    /// Whether a picture stands beside it: the selected row's, or else the pet.
    pub pictured: bool,
    /// The keys that it has besides the usual ones.
    pub hint: &'static str,
}

impl Page {
    pub fn new(title: impl ToString, intro: impl ToString, rows: Vec<Row>) -> Self {
        Self { title: title.to_string(), intro: intro.to_string(), rows, ..Self::default() }
    }

    pub fn pictured(self) -> Self {
        Self { pictured: true, ..self }
    }
}
