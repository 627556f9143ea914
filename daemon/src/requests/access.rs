//! What a plugin or a guest may ask for. The owner may ask for anything.

use crate::subscribers::Peer;
use pocketkin_language::render;
use pocketkin_protocol::{
    ErrorCode, Permission, PluginState, Refusal,
    calls::{Access, Call, React},
};

/// A job of its own takes more than the `say` that a bare `react` does.
pub fn needed(method: &str, usual: Access, params: &serde_json::Value) -> Access {
    if method == React::METHOD && !params["id"].is_null() {
        Access::With(Permission::Work)
    } else {
        usual
    }
}

pub fn admit(peer: &Peer, method: &str, access: Access) -> Result<(), Refusal> {
    let is_a_stranger =
        peer.plugin.as_ref().is_some_and(|it| it.state.get() != PluginState::Running);
    let why = match access {
        Access::Anyone => return Ok(()),
        Access::With(Permission::Work) if peer.is_remote => return Ok(()),
        _ if peer.is_remote => render!("access-jobs-alone"),
        _ if is_a_stranger => render!("access-hello-first"),
        Access::With(needed) if peer.has(needed) => return Ok(()),
        Access::With(needed) if peer.plugin.is_some() => {
            render!("access-plugin-lacks", method, permission = needed.as_str())
        }
        Access::With(needed) => render!("access-guest-lacks", method, permission = needed.as_str()),
        _ if peer.actor().is_owner() => return Ok(()),
        _ => render!("access-owners-alone", method),
    };
    Err(Refusal::new(ErrorCode::DENIED, why))
}

/// The owner's own methods and outings can do harm, so there a misspelt param must not pass for a missing one.
pub fn check_params(
    access: Access,
    known: &[&str],
    params: &serde_json::Value,
) -> Result<(), Refusal> {
    let is_strict = matches!(access, Access::Owner | Access::With(Permission::Outing));
    let mut given = params.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    match given.find(|(name, _)| is_strict && !known.contains(&name.as_str())) {
        Some((name, _)) => Err(super::invalid(render!(
            "access-unknown-param",
            name = name.escape_debug().to_string(),
            known = pocketkin_language::Message::commas(known)
        ))),
        None => Ok(()),
    }
}

/// An answer as JSON, without the status if the peer may not read it.
pub fn as_permitted(peer: &Peer, answer: String) -> serde_json::Result<String> {
    if peer.has(Permission::Read) {
        return Ok(answer);
    }
    let mut answer: serde_json::Value = serde_json::from_str(&answer)?;
    if let Some(status) = answer.get_mut("status") {
        *status = serde_json::json!({});
    }
    Ok(answer.to_string())
}
