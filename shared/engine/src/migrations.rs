//! Brings a save of an older format up to the present one, one format at a time.

use crate::{Deeds, RunId};
use serde_json::{Value, json};

/// Each takes the save, and an id that is made from its text.
type Migration = fn(&mut Value, RunId);

/// The first makes format 2 of format 1, and so on.
const MIGRATIONS: [Migration; 1] = [to_format_2];

/// The save format that this release writes.
pub const FORMAT: u32 = MIGRATIONS.len() as u32 + 1;

/// `save` is a JSON object. Whatever is malformed in it is left for its reader to refuse.
pub fn migrate(save: &mut Value, format: u32, id: RunId) {
    for migration in MIGRATIONS.iter().skip(format.saturating_sub(1) as usize) {
        migration(save, id);
    }
    save["format"] = FORMAT.into();
}

fn to_format_2(save: &mut Value, id: RunId) {
    // Its past is one deed, which is the same wherever this very file is opened.
    let mut deeds = Deeds::default();
    deeds.record(id);
    save["deeds"] = json!(deeds);
    let tidings = save.pointer_mut("/attention/tidings").and_then(Value::as_array_mut);
    for tiding in tidings.into_iter().flatten() {
        *tiding = json!({"text": tiding.take()});
    }
}
