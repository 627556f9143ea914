//! A call that is ready to be sent, whatever its method.

use pocketkin_home::{Home, instance};
use pocketkin_language::message;
use pocketkin_protocol::{
    Client, ClientError, PROTOCOL, Refusal, build,
    calls::{Call, Hello},
};
use serde_json::Value;
use std::time::{Duration, Instant};

/// From a click until the daemon has shown that it is listening.
const TIME_TO_BE_HEARD: Duration = Duration::from_secs(5);
const TIME_TO_ANSWER: Duration = Duration::from_secs(15);

/// Why a call has no result.
#[derive(Debug, thiserror::Error)]
pub enum NoResult {
    #[error(transparent)]
    Refused(Refusal),
    /// The call was never sent, so it can never be carried out.
    #[error("{}", message!("daemon-not-answering"))]
    NotSent,
    /// The call was sent. A daemon that is only stuck will still carry it out.
    #[error("{}", message!("daemon-no-answer"))]
    Unanswered,
}

impl NoResult {
    /// With no command in it.
    pub fn reason(&self) -> String {
        match self {
            Self::Refused(refusal) => refusal.reason().into(),
            other => other.to_string(),
        }
    }

    /// For an error in greeting the daemon, before the call itself.
    pub fn before_the_call(error: ClientError) -> Self {
        match Self::from(error) {
            Self::Unanswered => Self::NotSent,
            refused => refused,
        }
    }
}

impl From<ClientError> for NoResult {
    fn from(error: ClientError) -> Self {
        match error {
            ClientError::Refused(refusal) => Self::Refused(refusal),
            _ => Self::Unanswered,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Request {
    pub method: &'static str,
    pub params: Value,
}

impl<C: Call> From<C> for Request {
    fn from(call: C) -> Self {
        Self { method: C::METHOD, params: serde_json::to_value(call).unwrap_or_default() }
    }
}

impl Request {
    /// Sends it to the daemon that is running, and starts none. `asked_at` is when the owner asked
    /// for it, which may be long ago if it has waited behind others.
    pub fn send(&self, home: &Home, asked_at: Instant) -> Result<Value, NoResult> {
        let mut client = listening_daemon(home, asked_at + TIME_TO_BE_HEARD)?;
        let _ = client.set_timeout(Some(TIME_TO_ANSWER));
        Ok(client.call_method(self.method, &self.params)?)
    }
}

/// A frozen daemon's socket still takes what is sent, and the daemon reads it on waking. So nothing
/// that matters is sent until it has answered a greeting.
fn listening_daemon(home: &Home, deadline: Instant) -> Result<Client, NoResult> {
    let mut client = instance::connect_now(home).map_err(|_| NoResult::NotSent)?;
    let left = deadline.saturating_duration_since(Instant::now());
    if left.is_zero() || client.set_timeout(Some(left)).is_err() {
        return Err(NoResult::NotSent);
    }
    client.call(&build!(Hello { protocol: PROTOCOL })).map_err(NoResult::before_the_call)?;
    Ok(client)
}
