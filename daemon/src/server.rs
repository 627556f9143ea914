//! The daemon's life: listens, keeps time, and saves on the way out.

use crate::{
    audience::Peer,
    connection,
    keeper::Keeper,
    platform::{self, Signal, Signals},
    rpc,
};
use interprocess::local_socket::tokio::{Listener, Stream, prelude::*};
use pocketkin_home::{Home, VERSION, claim::Claim, files::Stamp, instance};
use pocketkin_protocol::{ErrorCode, Refusal};
use std::{cell::RefCell, path::PathBuf, rc::Rc, time::Duration};
use tokio::{
    io::AsyncWriteExt,
    task::spawn_local,
    time::{sleep, timeout},
};

const MOST_CONNECTIONS: usize = 256;
/// Long enough for the last lines to be written to every reader.
const FAREWELL: Duration = Duration::from_millis(30);

struct Door {
    listener: Listener,
    path: PathBuf,
    stamp: Stamp,
}

impl Door {
    fn open(home: &Home, claim: &mut Claim) -> Result<Self, String> {
        let path = instance::claim_socket(home, claim)
            .map_err(|e| format!("could not make the socket: {e}"))?;
        let listener = platform::listen(&path)
            .map_err(|e| format!("could not listen on {}: {e}", path.display()))?;
        Ok(Self { listener, stamp: platform::socket_stamp(&path), path })
    }

    /// Binds again if the socket has gone, as it does when a logout clears the runtime folder.
    /// An error means that another daemon has the installation, and this one must write no more.
    fn mend(&mut self, home: &Home, claim: &mut Claim) -> Result<(), String> {
        claim.renew().map_err(|rival| rival.to_string())?;
        if platform::socket_stamp(&self.path) != self.stamp {
            match Self::open(home, claim) {
                Ok(door) => *self = door,
                Err(why) => log::error!("{why}"),
            }
        }
        Ok(())
    }
}

pub async fn run(home: Home, claim: &mut Claim) -> Result<(), String> {
    let mut signals = Signals::new().map_err(|error| error.to_string())?;
    let mut alarm = platform::Alarm::new().map_err(|error| error.to_string())?;
    let keeper = Rc::new(RefCell::new(Keeper::new(home.clone())));
    let mut door = Door::open(&home, claim)?;
    log::info!("pocketkind {VERSION} is listening on {}", door.path.display());
    let stirred = Rc::clone(&keeper.borrow().stirred);
    // Each connection holds a clone, so its count is theirs.
    let seats = Rc::new(());
    while !keeper.borrow().stopping {
        crate::plugins::launch_waiting(&keeper);
        let nap = keeper.borrow().time_to_wake();
        tokio::select! {
            accepted = door.listener.accept() => match accepted {
                Ok(stream) => {
                    claim.renew().map_err(|rival| rival.to_string())?;
                    admit(stream, &keeper, &seats);
                }
                // Out of descriptors, most likely. Trying again at once would spin.
                Err(error) => {
                    log::warn!("could not accept a connection: {error}");
                    sleep(Duration::from_millis(200)).await;
                }
            },
            () = alarm.after(nap) => {
                door.mend(&home, claim)?;
                keeper.borrow_mut().catch_up();
            }
            () = stirred.notified() => {}
            signal = signals.next() => match signal {
                Signal::End => break,
                Signal::Nudge => door.mend(&home, claim)?,
            },
        }
    }
    sleep(FAREWELL).await;
    // First, in case a shutdown has little patience; and again for whatever came meanwhile.
    let _ = keeper.borrow_mut().save_now();
    crate::plugins::stop_all(&keeper).await;
    let saved = keeper.borrow_mut().save_now();
    platform::remove_socket(&door.path);
    log::info!("stopped");
    saved.map_err(|refusal| refusal.message)
}

fn admit(mut stream: Stream, keeper: &Rc<RefCell<Keeper>>, seats: &Rc<()>) {
    if Rc::strong_count(seats) > MOST_CONNECTIONS {
        let why = format!("the daemon already has {MOST_CONNECTIONS} connections; close some");
        let line = rpc::refusal_line(&Refusal::new(ErrorCode::LIMIT, why));
        spawn_local(async move {
            timeout(Duration::from_secs(1), stream.write_all(line.as_bytes())).await
        });
        return;
    }
    let (keeper, seat) = (Rc::clone(keeper), Rc::clone(seats));
    spawn_local(async move {
        let (peer, inbox) = Peer::new(None);
        connection::converse(&stream, &stream, &keeper, &peer, inbox).await;
        drop(seat);
    });
}
