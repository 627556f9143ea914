//! Brings a window to the front, as each desktop allows. Internal to Pocketkin.

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

#[cfg(target_os = "linux")]
pub use system::raise_the_app;

use pocketkin_process::Process;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Raises the window that a process runs in, which belongs to the nearest of its parents that has
/// any. If that has several, `hint` is looked for in their titles. Says whether it could.
pub fn raise_the_window_of(process: u32, hint: &str) -> bool {
    let outcome = system::raise_the_window_of(&Process::lineage(process), hint);
    outcome.inspect_err(|why| log::info!("the terminal was not raised: {why}")).is_ok()
}

/// Another program's window, as its desktop lists it.
#[cfg(not(target_os = "macos"))]
struct Listed<Handle> {
    handle: Handle,
    title: String,
    /// Not every desktop tells this.
    process: Option<u32>,
    /// Such as `org.kde.konsole`.
    app: String,
}

#[cfg(not(target_os = "macos"))]
impl<Handle> Listed<Handle> {
    fn belongs_to(&self, process: Process) -> bool {
        if let Some(id) = self.process {
            return id == process.id;
        }
        // As `wezterm-gui` has the windows of `org.wezfurlong.wezterm`.
        let app = self.app.rsplit('.').next().unwrap_or_default().to_lowercase();
        let name = process.name().to_lowercase();
        !app.is_empty() && name.split('-').any(|part| part == app)
    }
}

/// Of those that will do equally well, the last.
#[cfg(not(target_os = "macos"))]
fn choose<'a, Handle>(
    windows: &'a [Listed<Handle>],
    lineage: &[Process],
    hint: &str,
) -> Outcome<&'a Handle> {
    let best_of = |process: &Process| {
        let own = windows.iter().filter(|window| window.belongs_to(*process));
        own.max_by_key(|window| window.title.contains(hint))
    };
    Ok(&lineage.iter().find_map(best_of).ok_or("none of its parents has a window")?.handle)
}
