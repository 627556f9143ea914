//! Spells a refusal's remedy as a command, for the clients that show only its message.

use pocketkin_language::render;
use pocketkin_protocol::Refusal;

pub fn spell_out(mut refusal: Refusal) -> Refusal {
    if let Some(remedy) = &refusal.remedy {
        let word = |param: &str| remedy.params[param].as_str();
        let method = remedy.method.replace('.', "-");
        refusal.message = render!(
            "remedy-{method}",
            reason = remedy.reason,
            target = word("item").or(word("game"))
        );
    }
    refusal
}
