//! The words of the tooltip, and of the pop-up that answers the owner.

use pocketkin_protocol::{EventKind, Reply, Status};

pub fn tooltip(status: &Status) -> String {
    let mut lines = vec![status.headline()];
    lines.extend(status.warnings.iter().map(|warning| warning.text.clone()));
    lines.dedup();
    let back_at = status.pet.as_ref().and_then(|pet| pet.back_at).filter(|_| !status.paused);
    lines.extend(back_at.map(|at| format!("Back at {}", pocketkin_home::local_time(at, "%H:%M"))));
    lines.join("\n")
}

/// What the pet said, whatever else came of it, and what to do next.
pub fn answer(reply: &Reply) -> String {
    let Reply { event, also, status, .. } = reply;
    let coins = event.coins.map(|coins| format!("Coins {coins:+}, so you have {}.", status.coins));
    let speech = event.speech.iter().map(|words| format!("“{words}”")).chain(coins);
    let rest = also.iter().map(|event| event.text.clone()).chain(next_step(reply));
    speech.chain(rest).collect::<Vec<_>>().join("\n")
}

fn next_step(Reply { event, status, .. }: &Reply) -> Option<String> {
    let Some(pet) = &status.pet else { return Some("Right-click the icon to hatch one.".into()) };
    match (&status.round, &pet.wish) {
        (Some(round), _) if event.result.is_some() => Some(round.prompt.clone()),
        _ if event.kind == EventKind::Hatched => {
            Some("Click the icon for a cuddle, or right-click it for more.".into())
        }
        (_, Some(wish)) => Some(format!("{}.", wish.text)),
        _ => status.is_at_ease().then(|| format!("{} wants for nothing just now.", pet.name)),
    }
}
