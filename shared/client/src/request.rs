//! A call that is ready to be sent, whatever its method.

use pocketkin_home::{Home, instance};
use pocketkin_protocol::{ClientError, calls::Call};
use serde_json::Value;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(5);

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
    /// Sends it to the daemon that is running, and starts none.
    pub fn send(&self, home: &Home) -> Result<Value, ClientError> {
        let mut client = instance::connect_now(home)?;
        let _ = client.set_timeout(Some(PATIENCE));
        client.call_method(self.method, &self.params)
    }
}
