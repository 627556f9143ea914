//! A blocking client for the daemon's local socket.

use crate::{Refusal, Update, calls::Call, link::Link};
use serde::{
    Deserialize,
    de::{DeserializeOwned, Error},
};
use serde_json::{Value, json};
use std::{collections::VecDeque, fmt, io, path::Path, time::Duration};

/// Why a call failed.
#[derive(Debug)]
#[non_exhaustive]
pub enum ClientError {
    /// The daemon said no.
    Refused(Refusal),
    /// The connection broke or timed out.
    Io(io::Error),
    /// The answer was not what the protocol promises.
    Garbled(serde_json::Error),
}

impl fmt::Display for ClientError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(refusal) => refusal.fmt(f),
            Self::Io(error) if error.kind() == io::ErrorKind::WouldBlock => {
                f.write_str("the daemon did not answer in time")
            }
            Self::Io(error) => write!(f, "lost the daemon: {error}"),
            Self::Garbled(error) => write!(f, "could not understand the daemon: {error}"),
        }
    }
}

impl std::error::Error for ClientError {}

impl From<io::Error> for ClientError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<serde_json::Error> for ClientError {
    fn from(error: serde_json::Error) -> Self {
        Self::Garbled(error)
    }
}

#[derive(Deserialize)]
struct Message<T> {
    method: Option<String>,
    #[serde(default)]
    params: Value,
    result: Option<T>,
    error: Option<Refusal>,
}

/// One connection to the daemon.
pub struct Client {
    link: Link,
    last_id: u64,
    early_events: VecDeque<Value>,
}

impl Client {
    /// Connects to the socket that `pocketkin paths` names.
    pub fn connect(socket: &Path) -> io::Result<Self> {
        Ok(Self { link: Link::connect(socket)?, last_id: 0, early_events: VecDeque::new() })
    }

    /// Limits each wait for the daemon. After a timeout, connect again.
    pub fn set_timeout(&self, timeout: Option<Duration>) -> io::Result<()> {
        self.link.set_timeout(timeout)
    }

    /// The process at the other end. Any user can take a pipe's name while it is free.
    #[cfg(windows)]
    pub fn peer_process(&self) -> Option<u32> {
        use interprocess::local_socket::prelude::*;
        self.link.stream().ok()?.peer_creds().ok()?.pid()
    }

    /// Calls a method and waits for its result.
    pub fn call<C: Call>(&mut self, params: &C) -> Result<C::Answer, ClientError> {
        self.send(C::METHOD, &serde_json::to_value(params)?)?;
        self.answer()
    }

    /// Like [`call`](Self::call), but keeps the fields that this version does not know.
    pub fn call_json<C: Call>(&mut self, params: &C) -> Result<Value, ClientError> {
        self.call_method(C::METHOD, &serde_json::to_value(params)?)
    }

    /// Calls a method by its name.
    pub fn call_method(&mut self, method: &str, params: &Value) -> Result<Value, ClientError> {
        self.send(method, params)?;
        self.answer()
    }

    fn send(&mut self, method: &str, params: &Value) -> io::Result<()> {
        self.last_id += 1;
        let request =
            json!({"jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params});
        match self.link.write_line(request.to_string()) {
            // A full daemon hangs up at once, but its refusal is still there to be read.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            sent => sent,
        }
    }

    fn answer<T: DeserializeOwned>(&mut self) -> Result<T, ClientError> {
        loop {
            let message = self.read()?;
            match (message.method.as_deref(), message.error) {
                (Some("event"), _) => self.early_events.push_back(message.params),
                (Some(_), _) => {}
                (None, Some(refusal)) => return Err(ClientError::Refused(refusal)),
                (None, None) => {
                    return message
                        .result
                        .ok_or_else(|| serde_json::Error::missing_field("result").into());
                }
            }
        }
    }

    /// Waits for the next event, after [`Subscribe`](crate::calls::Subscribe).
    pub fn next_update(&mut self) -> Result<Update, ClientError> {
        Ok(serde_json::from_value(self.next_update_json()?)?)
    }

    /// Like [`next_update`](Self::next_update), but keeps what this version does not know.
    pub fn next_update_json(&mut self) -> Result<Value, ClientError> {
        if let Some(params) = self.early_events.pop_front() {
            return Ok(params);
        }
        loop {
            let message = self.read::<Value>()?;
            if message.method.as_deref() == Some("event") {
                return Ok(message.params);
            }
        }
    }

    fn read<T: DeserializeOwned>(&mut self) -> Result<Message<T>, ClientError> {
        Ok(serde_json::from_str(&self.link.read_line()?)?)
    }
}
