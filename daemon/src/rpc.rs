//! JSON-RPC 2.0 framing.

use crate::{keeper::Keeper, requests, subscribers::Peer};
use pocketkin_language::render;
use pocketkin_protocol::{ErrorCode, Refusal};
use serde::Serialize;
use serde_json::{Value, json};

/// The line that answers a line. A notification, or a blank line, gets none.
pub fn answer(keeper: &mut Keeper, peer: &Peer, line: &[u8]) -> Option<String> {
    let line = line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line).trim_ascii();
    if line.is_empty() {
        return None;
    }
    let mut request = match serde_json::from_slice(line) {
        Ok(Value::Object(request)) => request,
        Ok(_) => return Some(refusal_line(&not_a_request())),
        Err(error) => {
            return Some(refusal_line(&Refusal::new(
                ErrorCode::PARSE,
                render!("daemon-not-json", why = error.to_string()),
            )));
        }
    };

    let id = request.remove("id");
    let Some(Value::String(method)) = request.remove("method") else {
        return Some(response(&id.unwrap_or_default(), Err(&not_a_request())));
    };

    let params =
        request.remove("params").filter(|params| !params.is_null() && *params != json!([]));
    let result = requests::route(keeper, peer, &method, params.unwrap_or_else(|| json!({})))
        .map_err(crate::remedies::spell_out);
    Some(response(&id?, result.as_deref()))
}

fn not_a_request() -> Refusal {
    let why = render!("daemon-not-a-request");
    Refusal::new(ErrorCode::INVALID_REQUEST, why)
}

fn response(id: &Value, result: Result<&str, &Refusal>) -> String {
    match result {
        Ok(result) => format!("{{\"jsonrpc\":\"2.0\",\"id\":{id},\"result\":{result}}}\n"),
        Err(refusal) => {
            format!("{{\"jsonrpc\":\"2.0\",\"id\":{id},\"error\":{}}}\n", json!(refusal))
        }
    }
}

/// An error that belongs to no request.
pub fn refusal_line(refusal: &Refusal) -> String {
    response(&Value::Null, Err(refusal))
}

pub fn notification(method: &str, params: &impl Serialize) -> String {
    let params = serde_json::to_string(params).unwrap_or_else(|_| "null".into());
    format!("{{\"jsonrpc\":\"2.0\",\"method\":\"{method}\",\"params\":{params}}}\n")
}
