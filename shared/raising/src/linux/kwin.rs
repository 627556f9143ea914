//! Raises a window as KRunner does when its name is typed there.

use crate::{Listed, Outcome, choose};
use pocketkin_process::Process;
use std::collections::HashMap;
use zbus::{
    blocking::{Connection, Proxy},
    zvariant::OwnedValue,
};

/// An id, a title, an icon's name, a kind, a relevance and more.
type Match = (String, String, String, i32, f64, HashMap<String, OwnedValue>);

fn runner(bus: &Connection) -> Outcome<Proxy<'_>> {
    Ok(Proxy::new(bus, "org.kde.KWin", "/WindowsRunner", "org.kde.krunner1")?)
}

pub fn raise_the_app(app: &str) -> Outcome {
    let bus = Connection::session()?;
    let runner = runner(&bus)?;

    // By the app's id, since a terminal's or an editor's title may well have our name in it.
    let matches: Vec<Match> = runner.call("Match", &format!("window appname={app}"))?;
    let (id, ..) = matches.first().ok_or("KWin does not list it")?;
    Ok(runner.call("Run", &(id, ""))?)
}

pub fn raise_the_window_of(lineage: &[Process], hint: &str) -> Outcome {
    let bus = Connection::session()?;
    let runner = runner(&bus)?;
    let kwin = Proxy::new(&bus, "org.kde.KWin", "/KWin", "org.kde.KWin")?;

    let mut windows = vec![];
    for (id, title, ..) in runner.call::<_, _, Vec<Match>>("Match", &"window")? {
        // A match's id is the number of an action, and then the window's own id.
        let Some(window) = id.strip_prefix("0_") else { continue };
        let mut about: HashMap<String, OwnedValue> = kwin.call("getWindowInfo", &window)?;
        let process = about.remove("pid").and_then(|id| i32::try_from(id).ok()?.try_into().ok());
        let app = about.remove("resourceClass").and_then(|app| String::try_from(app).ok());
        windows.push(Listed { handle: id, title, process, app: app.unwrap_or_default() });
    }
    Ok(runner.call("Run", &(choose(&windows, lineage, hint)?, ""))?)
}
