//! Files, sockets and processes on Linux and macOS.

use crate::{Home, instance::Purpose};
use pocketkin_language::render;
use pocketkin_protocol::Client;
use rustix::process::{Pid, Signal, getuid, kill_process};
use std::{
    fs::{self, DirBuilder, File, Metadata, OpenOptions},
    io,
    os::unix::fs::*,
    path::{Path, PathBuf},
};

/// A socket's path must fit `sun_path`, which is 104 bytes on macOS.
const LONGEST_SOCKET_PATH: usize = 100;

pub type Identity = (u64, i64, i64);

pub fn identity(metadata: &Metadata) -> Identity {
    (metadata.ino(), metadata.ctime(), metadata.ctime_nsec())
}

pub fn private_folders() -> DirBuilder {
    let mut builder = DirBuilder::new();
    builder.recursive(true).mode(0o700);
    builder
}

pub fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.create(true).mode(0o600);
    options
}

/// On macOS `sync_all` asks the drive to empty its own cache, which a network share cannot do.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(why) if cfg!(target_os = "macos") && is_unsupported(&why) => {
            Ok(rustix::fs::fsync(file)?)
        }
        outcome => outcome,
    }
}

fn is_unsupported(why: &io::Error) -> bool {
    use rustix::io::Errno;
    Errno::from_io_error(why)
        .is_some_and(|it| [Errno::NOTSUP, Errno::NOTTY, Errno::INVAL].contains(&it))
}

pub fn sync_folder(folder: &Path) -> io::Result<()> {
    sync(&File::open(folder)?)
}

pub fn socket_path(home: &Home, purpose: Purpose) -> PathBuf {
    socket_paths(home, purpose).swap_remove(0)
}

/// The places for a socket, best first. There is always one.
fn socket_paths(home: &Home, purpose: Purpose) -> Vec<PathBuf> {
    let (name, in_state) = match purpose {
        Purpose::Everything => (format!("{}.sock", home.tag()), "socket"),
        // Alone in its folder, so that a container can be given that and nothing else.
        Purpose::Jobs => (format!("{}.jobs/socket", home.tag()), "jobs/socket"),
    };
    let runtime = dirs::runtime_dir().filter(|folder| home.root().is_none() && folder.is_dir());
    let usual =
        [runtime.map(|folder| folder.join("pocketkin").join(&name)), Some(home.state(in_state))];
    let fits = |path: &PathBuf| path.to_str().is_some_and(|path| path.len() <= LONGEST_SOCKET_PATH);
    let short = outer_folder().map(|folder| folder.join(&name));
    usual.into_iter().flatten().filter(fits).chain(short).collect()
}

/// A folder of this user's that is outside every installation, and the same from every shell.
pub fn outer_folder() -> Option<PathBuf> {
    Some(format!("/tmp/pocketkin-{}", getuid().as_raw()).into())
}

pub fn is_in_own_folder(file: &Path) -> bool {
    check_owner(file).is_ok()
}

pub fn has_a_name(open: &File) -> bool {
    open.metadata().is_ok_and(|metadata| metadata.nlink() > 0)
}

pub fn is_same_file(open: &File, path: &Path) -> bool {
    let id = |metadata: Metadata| (metadata.dev(), metadata.ino());
    matches!((open.metadata().map(id), fs::metadata(path).map(id)), (Ok(a), Ok(b)) if a == b)
}

/// The first place for the socket that can be closed to other users, cleared of a stale one.
pub fn prepare_socket(home: &Home, purpose: Purpose) -> io::Result<PathBuf> {
    let mut failure = io::Error::other(render!("home-no-place-for-the-socket"));
    for socket in socket_paths(home, purpose) {
        match clear(&socket) {
            Ok(()) => return Ok(socket),
            Err(error) => failure = io::Error::other(format!("{}: {error}", socket.display())),
        }
    }
    Err(failure)
}

fn clear(socket: &Path) -> io::Result<()> {
    let folder = socket.parent().unwrap_or(socket);
    private_folders().create(folder)?;
    check_owner(socket)?;
    // Anybody could have made the folder in /tmp, and could then swap the one inside it.
    if folder.parent() == outer_folder().as_deref() {
        check_owner(folder)?;
    }
    fs::set_permissions(folder, fs::Permissions::from_mode(0o700))?;
    match fs::symlink_metadata(socket) {
        Ok(stale) if stale.file_type().is_socket() => fs::remove_file(socket),
        Ok(_) => Err(io::Error::other(render!("home-file-in-the-way"))),
        Err(_) => Ok(()),
    }
}

pub fn connect(socket: &Path) -> io::Result<Client> {
    check_owner(socket).and_then(|()| Client::connect(socket))
}

/// Refuses a socket in a folder that another user could have made.
fn check_owner(socket: &Path) -> io::Result<()> {
    let folder = fs::symlink_metadata(socket.parent().unwrap_or(socket))?;
    if folder.is_dir() && folder.uid() == getuid().as_raw() {
        return Ok(());
    }
    Err(io::Error::new(io::ErrorKind::PermissionDenied, render!("home-foreign-socket")))
}

/// Wakes the daemon. Other programs ignore SIGURG, so a stale id does no harm.
pub fn nudge(pid: u32) {
    if let Some(pid) = i32::try_from(pid).ok().and_then(Pid::from_raw) {
        let _ = kill_process(pid, Signal::URG);
    }
}

pub fn make_executable(path: &Path) {
    let _ = fs::set_permissions(path, fs::Permissions::from_mode(0o700));
}
