//! Follows the daemon for as long as a client lives. It reconnects, but never starts one.

use pocketkin_home::{Home, instance, languages};
use pocketkin_protocol::{
    ClientError, PROTOCOL, build,
    calls::{Hello, Subscribe},
};
use serde_json::Value;
use std::{ops::ControlFlow, time::Duration};

const LONGEST_RETRY: Duration = Duration::from_secs(3);

pub enum Heard {
    /// The params of an event. The first after connecting is a bare `changed`.
    Update(Value),
    /// The daemon has gone, or will not serve this client. Sent once for each loss.
    Lost(Option<String>),
}

pub fn follow<T>(home: &Home, how: &Subscribe, mut hear: impl FnMut(Heard) -> ControlFlow<T>) -> T {
    let mut retry = None;
    loop {
        let mut listen = || -> Result<Option<T>, ClientError> {
            let Some(mut client) = instance::connect(home, Duration::from_millis(500)) else {
                return Ok(None);
            };
            client.call(&build!(Hello { protocol: PROTOCOL }))?;
            let mut update =
                serde_json::json!({"kind": "changed", "status": client.call_json(how)?});
            retry = None;
            let mut spoken = None;
            loop {
                // A pack that is added may bring more of the same language.
                let tag = &update["status"]["preferences"]["language"];
                let revision = &update["status"]["revision"];
                if spoken.as_ref().is_none_or(|(old, then)| (old, then) != (tag, revision)) {
                    languages::speak(home, tag.as_str().unwrap_or_default());
                    spoken = Some((tag.clone(), revision.clone()));
                }
                if let ControlFlow::Break(result) = hear(Heard::Update(update)) {
                    return Ok(Some(result));
                }
                update = client.next_update_json()?;
            }
        };
        let refusal = match listen() {
            Ok(Some(result)) => return result,
            Err(ClientError::Refused(refusal)) => Some(refusal.reason().to_owned()),
            _ => None,
        };
        if retry.is_none()
            && let ControlFlow::Break(result) = hear(Heard::Lost(refusal))
        {
            return result;
        }
        let wait = retry
            .map_or(Duration::from_millis(100), |last: Duration| (last * 3 / 2).min(LONGEST_RETRY));
        std::thread::sleep(wait);
        retry = Some(wait);
    }
}
