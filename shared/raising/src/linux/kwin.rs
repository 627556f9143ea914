//! Raises a window as KRunner does when its name is typed there.

use crate::{Listed, Outcome, choose};
use pocketkin_process::Process;
use std::{collections::HashMap, io::Write};
use zbus::{
    blocking::{Connection, Proxy},
    zvariant::OwnedValue,
};

const SCRIPT: &str = include_str!("kwin.js");
/// A match's id is the number of an action, and then the window's own id.
const ACTIVATE: &str = "0_";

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

/// The search tells no window's process, so it may have chosen another window of the same program.
/// A script inside KWin 6 can see which is which.
fn raise_by_script(bus: &Connection, lineage: &[Process], chosen: &str) -> Outcome {
    let processes: Vec<u32> = lineage.iter().map(|process| process.id).collect();
    let mut file = tempfile::Builder::new().prefix("pocketkin-").suffix(".js").tempfile()?;
    write!(file, "const processes = {processes:?};\nconst chosen = {chosen:?};\n{SCRIPT}")?;
    let path = file.path().to_str().ok_or("its path is not text")?;

    let scripts = Proxy::new(bus, "org.kde.KWin", "/Scripting", "org.kde.kwin.Scripting")?;
    let number: i32 = scripts.call("loadScript", &(path, path))?;
    let place = format!("/Scripting/Script{number}");
    let outcome = Proxy::new(bus, "org.kde.KWin", place, "org.kde.kwin.Script")
        .and_then(|script| script.call("run", &()));
    let _: bool = scripts.call("unloadScript", &path)?;
    Ok(outcome?)
}

pub fn raise_the_window_of(lineage: &[Process], hint: &str) -> Outcome {
    let bus = Connection::session()?;
    let runner = runner(&bus)?;
    let kwin = Proxy::new(&bus, "org.kde.KWin", "/KWin", "org.kde.KWin")?;

    let mut windows = vec![];
    for (id, title, ..) in runner.call::<_, _, Vec<Match>>("Match", &"window")? {
        let Some(window) = id.strip_prefix(ACTIVATE) else { continue };
        let mut about: HashMap<String, OwnedValue> = kwin.call("getWindowInfo", &window)?;
        let app = about.remove("resourceClass").and_then(|app| String::try_from(app).ok());
        let app = app.unwrap_or_default();
        windows.push(Listed { handle: window.to_owned(), title, process: None, app });
    }

    let chosen = choose(&windows, lineage, hint)?;
    raise_by_script(&bus, lineage, chosen)
        .or_else(|_| Ok(runner.call("Run", &(format!("{ACTIVATE}{chosen}"), ""))?))
}
