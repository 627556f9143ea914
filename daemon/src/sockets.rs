//! The daemon's two sockets: one for everything, and one that takes only jobs.

use crate::{platform, server::ServeError};
use interprocess::local_socket::tokio::{Listener, Stream, prelude::*};
use pocketkin_home::{
    Home,
    claim::{Claim, Rival},
    files::Stamp,
    instance::{self, Purpose},
};
use std::{
    io,
    path::{Path, PathBuf},
};

struct Socket {
    listener: Listener,
    path: PathBuf,
    stamp: Stamp,
}

impl Socket {
    fn open(path: PathBuf) -> Result<Self, ServeError> {
        let listener =
            platform::listen(&path).map_err(|why| ServeError::CannotListen(path.clone(), why))?;
        Ok(Self { listener, stamp: platform::socket_stamp(&path), path })
    }

    fn has_gone(&self) -> bool {
        platform::socket_stamp(&self.path) != self.stamp
    }
}

pub struct Sockets {
    main: Socket,
    jobs: Option<Socket>,
}

impl Sockets {
    pub fn open(home: &Home, claim: &mut Claim) -> Result<Self, ServeError> {
        let places = instance::claim_sockets(home, claim).map_err(ServeError::NoSocket)?;
        // First, so that both are there once a client has been answered.
        let jobs = places
            .jobs_socket
            .and_then(|path| Socket::open(path).inspect_err(|why| log::warn!("{why}")).ok());
        Ok(Self { main: Socket::open(places.socket)?, jobs })
    }

    pub fn path(&self) -> &Path {
        &self.main.path
    }

    fn each(&self) -> impl Iterator<Item = &Socket> {
        std::iter::once(&self.main).chain(&self.jobs)
    }

    pub async fn accept(&self) -> io::Result<(Stream, Purpose)> {
        let for_a_job = async {
            match &self.jobs {
                Some(jobs) => jobs.listener.accept().await,
                None => std::future::pending().await,
            }
        };
        tokio::select! {
            stream = self.main.listener.accept() => Ok((stream?, Purpose::Everything)),
            stream = for_a_job => Ok((stream?, Purpose::Jobs)),
        }
    }

    /// Binds again if a socket has gone, as both do when a logout clears the runtime folder.
    /// An error means that another daemon has the installation, and this one must write no more.
    pub fn bind_again_if_gone(&mut self, home: &Home, claim: &mut Claim) -> Result<(), Rival> {
        claim.renew()?;
        if self.each().any(Socket::has_gone) {
            match Self::open(home, claim) {
                Ok(sockets) => *self = sockets,
                Err(why) => log::error!("{why}"),
            }
        }
        Ok(())
    }

    /// Their folders stay, since a container may have one of them mounted.
    pub fn remove(self) {
        for socket in self.each() {
            platform::remove_socket(&socket.path);
        }
    }
}
