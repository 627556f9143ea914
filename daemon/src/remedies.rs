//! Spells a remedy as a command, for a terminal or a program that shows only the message.

use pocketkin_language::render;
use pocketkin_protocol::{Refusal, Remedy, Warning};

fn spell(Remedy { reason, method, params, .. }: &Remedy) -> String {
    let word = |param: &str| params[param].as_str();
    let target = word("item").or(word("game")).or(word("name"));
    if let Some(backup) = word("backup") {
        return render!("remedy-go-back", reason, target, backup);
    }

    let method = method.replace('.', "-");
    render!("remedy-{method}", reason, target)
}

pub fn spell_out(mut refusal: Refusal) -> Refusal {
    if let Some(remedy) = &refusal.remedy {
        refusal.message = spell(remedy);
    }
    refusal
}

pub fn spell_out_in(warnings: &mut [Warning]) {
    for warning in warnings {
        if let Some(remedy) = &warning.remedy {
            warning.text = spell(remedy);
        }
    }
}
