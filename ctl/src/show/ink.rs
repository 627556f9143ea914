//! The few styles, from the terminal's own palette so that they suit light and dark.

use anstyle::{AnsiColor, Style};
use pocketkin_protocol::Standing;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const WANT: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const SPEECH: Style = AnsiColor::Cyan.on_default();

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    let text = text.to_string();
    if text.is_empty() { text } else { format!("{style}{text}{style:#}") }
}

pub fn of(standing: Standing) -> Style {
    match standing {
        Standing::Needy => BAD,
        Standing::Wanting => WANT,
        _ => GOOD,
    }
}
