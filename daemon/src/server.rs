//! The daemon's life: listens, keeps time, and saves on the way out.

use crate::{
    connection,
    keeper::Keeper,
    platform::{self, Signal, Signals},
    rpc,
    subscribers::Peer,
};
use interprocess::local_socket::tokio::{Listener, Stream, prelude::*};
use pocketkin_home::{
    FileError, Home, VERSION,
    claim::{Claim, Rival},
    files::Stamp,
    instance,
};
use pocketkin_language::{message, render};
use pocketkin_protocol::{ErrorCode, Refusal};
use std::{cell::RefCell, io, path::PathBuf, rc::Rc, time::Duration};
use tokio::{
    io::AsyncWriteExt,
    task::spawn_local,
    time::{sleep, timeout},
};

const MOST_CONNECTIONS: usize = 256;
/// Long enough for the last lines to be written to every reader.
const FAREWELL: Duration = Duration::from_millis(30);

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    System(#[from] io::Error),
    #[error(transparent)]
    NotStarted(#[from] pocketkin_client::launch::NotStarted),
    #[error("{}", message!("daemon-no-socket", why = _0))]
    NoSocket(io::Error),
    #[error("{}", message!("daemon-cannot-listen", path = _0, why = _1))]
    CannotListen(PathBuf, io::Error),
    #[error(transparent)]
    Rival(#[from] Rival),
    #[error(transparent)]
    Unsaved(#[from] Refusal),
}

struct Socket {
    listener: Listener,
    path: PathBuf,
    stamp: Stamp,
}

impl Socket {
    fn open(home: &Home, claim: &mut Claim) -> Result<Self, ServeError> {
        let path = instance::claim_socket(home, claim).map_err(ServeError::NoSocket)?;
        let listener =
            platform::listen(&path).map_err(|why| ServeError::CannotListen(path.clone(), why))?;
        Ok(Self { listener, stamp: platform::socket_stamp(&path), path })
    }

    /// Binds again if the socket has gone, as it does when a logout clears the runtime folder.
    /// An error means that another daemon has the installation, and this one must write no more.
    fn bind_again_if_gone(&mut self, home: &Home, claim: &mut Claim) -> Result<(), Rival> {
        claim.renew()?;
        if platform::socket_stamp(&self.path) != self.stamp {
            match Self::open(home, claim) {
                Ok(socket) => *self = socket,
                Err(why) => log::error!("{why}"),
            }
        }
        Ok(())
    }
}

pub async fn run(home: Home, claim: &mut Claim) -> Result<(), ServeError> {
    let mut signals = Signals::new()?;
    let mut alarm = platform::Alarm::new()?;
    let keeper = Rc::new(RefCell::new(Keeper::new(home.clone())));
    let mut socket = Socket::open(&home, claim)?;
    log::info!("pocketkind {VERSION} is listening on {}", socket.path.display());
    let replanned = Rc::clone(&keeper.borrow().replanned);
    // Each connection holds a clone, so its count is theirs.
    let connections = Rc::new(());
    while !keeper.borrow().stopping {
        crate::plugins::launch_waiting(&keeper);
        let nap = keeper.borrow().time_to_wake();
        tokio::select! {
            accepted = socket.listener.accept() => match accepted {
                Ok(stream) => {
                    claim.renew()?;
                    admit(stream, &keeper, &connections);
                }
                // Out of descriptors, most likely. Trying again at once would spin.
                Err(error) => {
                    log::warn!("could not accept a connection: {error}");
                    sleep(Duration::from_millis(200)).await;
                }
            },
            () = alarm.after(nap) => {
                socket.bind_again_if_gone(&home, claim)?;
                keeper.borrow_mut().catch_up();
            }
            () = replanned.notified() => {}
            signal = signals.next() => match signal {
                Signal::End => break,
                Signal::Nudge => socket.bind_again_if_gone(&home, claim)?,
            },
        }
    }
    sleep(FAREWELL).await;
    // First, in case a shutdown has little patience; and again for whatever came meanwhile.
    let _ = keeper.borrow_mut().save_now();
    crate::plugins::stop_all(&keeper).await;
    let saved = keeper.borrow_mut().save_now();
    platform::remove_socket(&socket.path);
    log::info!("stopped");
    Ok(saved?)
}

fn admit(mut stream: Stream, keeper: &Rc<RefCell<Keeper>>, connections: &Rc<()>) {
    if Rc::strong_count(connections) > MOST_CONNECTIONS {
        let why = render!("daemon-too-many-connections", most = MOST_CONNECTIONS);
        let line = rpc::refusal_line(&Refusal::new(ErrorCode::LIMIT, why));
        spawn_local(async move {
            timeout(Duration::from_secs(1), stream.write_all(line.as_bytes())).await
        });
        return;
    }
    let (keeper, counted) = (Rc::clone(keeper), Rc::clone(connections));
    spawn_local(async move {
        let (peer, inbox) = Peer::new(None);
        connection::converse(&stream, &stream, &keeper, &peer, inbox).await;
        drop(counted);
    });
}
