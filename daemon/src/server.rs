//! The daemon's life: listens, keeps time, and saves on the way out.

use crate::{
    connection,
    keeper::Keeper,
    platform::{self, Signal, Signals},
    rpc,
    sockets::Sockets,
    subscribers::Peer,
};
use interprocess::local_socket::tokio::Stream;
use pocketkin_home::{
    FileError, Home, VERSION,
    claim::{Claim, Rival},
    instance::Purpose,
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
const MOST_REMOTE_CONNECTIONS: usize = 32;
/// Long enough for the last lines to be written to every reader.
const FAREWELL: Duration = Duration::from_millis(30);

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    System(#[from] io::Error),
    #[error(transparent)]
    NotStarted(#[from] pocketkin_programs::launch::NotStarted),
    #[error("{}", message!("daemon-no-socket", why = _0))]
    NoSocket(io::Error),
    #[error("{}", message!("daemon-cannot-listen", path = _0, why = _1))]
    CannotListen(PathBuf, io::Error),
    #[error(transparent)]
    Rival(#[from] Rival),
    #[error(transparent)]
    Unsaved(#[from] Refusal),
}

pub async fn run(home: Home, claim: &mut Claim) -> Result<(), ServeError> {
    let mut signals = Signals::new()?;
    let mut alarm = platform::Alarm::new()?;
    let keeper = Rc::new(RefCell::new(Keeper::new(home.clone())));
    let mut sockets = Sockets::open(&home, claim)?;
    log::info!("pocketkind {VERSION} is listening on {}", sockets.path().display());
    let replanned = Rc::clone(&keeper.borrow().replanned);
    let connections = Connections::default();
    while !keeper.borrow().stopping {
        crate::plugins::launch_waiting(&keeper);
        let nap = keeper.borrow().time_to_wake();
        tokio::select! {
            accepted = sockets.accept() => match accepted {
                Ok((stream, purpose)) => {
                    claim.renew()?;
                    admit(stream, purpose, &keeper, &connections);
                }
                // Out of descriptors, most likely. Trying again at once would spin.
                Err(error) => {
                    log::warn!("could not accept a connection: {error}");
                    sleep(Duration::from_millis(200)).await;
                }
            },
            () = alarm.after(nap) => {
                sockets.bind_again_if_gone(&home, claim)?;
                keeper.borrow_mut().catch_up();
                pocketkin_process::heap::give_back();
            }
            () = replanned.notified() => {}
            signal = signals.next() => match signal {
                Signal::End => break,
                Signal::Nudge => sockets.bind_again_if_gone(&home, claim)?,
            },
        }
    }

    sleep(FAREWELL).await;
    // First, in case a shutdown has little patience; and again for whatever came meanwhile.
    let _ = keeper.borrow_mut().save_now();
    crate::plugins::stop_all(&keeper).await;
    let saved = keeper.borrow_mut().save_now();
    keeper.borrow().put_the_jobs_by();
    sockets.remove();
    log::info!("stopped");
    Ok(saved?)
}

/// Each connection holds a clone of one of these, so its count is theirs. The two are counted apart,
/// so that another machine cannot lock the owner out.
#[derive(Default)]
struct Connections {
    here: Rc<()>,
    remote: Rc<()>,
}

fn admit(
    mut stream: Stream,
    purpose: Purpose,
    keeper: &Rc<RefCell<Keeper>>,
    connections: &Connections,
) {
    let (connections, most) = match purpose {
        Purpose::Everything => (&connections.here, MOST_CONNECTIONS),
        Purpose::Jobs => (&connections.remote, MOST_REMOTE_CONNECTIONS),
    };
    if Rc::strong_count(connections) > most {
        let why = render!("daemon-too-many-connections", most);
        let line = rpc::refusal_line(&Refusal::new(ErrorCode::LIMIT, why));
        spawn_local(async move {
            timeout(Duration::from_secs(1), stream.write_all(line.as_bytes())).await
        });
        return;
    }

    let keeper = Rc::clone(keeper);
    let counted = Rc::clone(connections);
    spawn_local(async move {
        let (peer, inbox) = match purpose {
            Purpose::Everything => Peer::new(None),
            Purpose::Jobs => Peer::remote(),
        };
        connection::converse(&stream, &stream, &keeper, &peer, inbox).await;
        drop(counted);
    });
}
