//! `doctor`.

use crate::{
    failure::{Failure, Outcome},
    session::Session,
    show::{self, ink},
};
use pocketkin_doctor::{Check, examine};
use pocketkin_language::render;

pub fn run(session: &Session) -> Outcome {
    let checks = examine(session);
    let line = |it: &Check| {
        let mark = if it.ok {
            ink::paint(ink::GOOD, show::pad(&render!("doctor-ok"), 5))
        } else {
            ink::paint(ink::BAD, show::pad(&render!("doctor-fault"), 5))
        };
        let remedy = it.remedy.as_ref().map(|remedy| {
            format!("\n{:21}{}", "", ink::paint(ink::STRONG, remedy.for_a_terminal()))
        });
        format!("{mark}  {}{}{}", show::pad(&it.label(), 14), it.text, remedy.unwrap_or_default())
    };
    let ok = checks.iter().all(|it| it.ok);
    session.print(
        &serde_json::json!({"ok": ok, "checks": checks}),
        checks.iter().map(line).collect::<Vec<_>>().join("\n"),
    )?;
    if ok { Ok(()) } else { Err(Failure::Exit(1)) }
}
