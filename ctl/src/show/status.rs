//! The status, as a card.

use super::{
    ink::{self, paint},
    number, pad, picture, table,
};
use pocketkin_art::{Portraits, Studio, Subject, fit};
use pocketkin_client::{
    cells_filled,
    wording::{self, State},
    work,
};
use pocketkin_engine::AVERAGE_STRENGTH;
use pocketkin_language::{Message, ToMessage, message, render};
use pocketkin_protocol::{Gender, Pet, Reaction, Stage, Standing, Status};

const MOST_JOBS: usize = 6;
const BAR: usize = 14;
const PICTURE: u32 = 32;

/// The filled and the empty part of a bar.
pub fn bar(value: f64, max: f64, cells: usize) -> (String, String) {
    let filled = cells_filled(value, max, cells);
    ("■".repeat(filled), "·".repeat(cells - filled))
}

pub fn age(pet: &Pet) -> String {
    match (pet.age_unit.as_str(), pet.age as u64) {
        ("", _) => String::new(),
        // A pet that does not grow up has only its age to show for its time.
        (unit, _) if pet.upbringing.is_none() && pet.age != 1.0 => {
            render!("status-age", age = wording::age((pet.age * 1000.0).round() / 1000.0, unit))
        }
        (_, 0) if pet.stage == Stage::Baby => render!("status-newly-hatched"),
        (unit, 0) => render!("status-in-its-first", unit = wording::unit_of_age(unit)),
        (unit, whole) => render!("status-age", age = wording::age(whole as f64, unit)),
    }
}

/// Such as "adult", or "adult female" if it was given a gender.
pub fn stage(pet: &Pet) -> String {
    match pet.gender {
        Gender::Other => pet.stage.to_message().to_string(),
        gender => render!("status-stage-and-gender", stage = pet.stage, gender),
    }
}

fn heading(status: &Status, pet: &Pet) -> Vec<String> {
    let mark = if status.cheated {
        paint(ink::BAD, format!("  {}", message!("word-cheated")))
    } else {
        String::new()
    };
    let about = [render!("word-and-more", first = pet.species_name, more = stage(pet)), age(pet)];
    let about: Vec<_> = about.into_iter().filter(|part| !part.is_empty()).collect();
    vec![
        State::of(status)
            .map(|state| state.sentence(&paint(ink::STRONG, &pet.name)))
            .unwrap_or_default()
            + &mark,
        paint(ink::FAINT, about.join(" · ")),
        progress(status, pet).join(" · "),
    ]
}

/// Level, coins and the like: whichever the rule set has.
pub fn progress(status: &Status, pet: &Pet) -> Vec<String> {
    let coins = status.goal.map_or(render!("count-coins", count = status.coins), |goal| {
        render!("status-coins-of-goal", coins = status.coins, goal)
    });
    let parts = [
        pet.next_level.map(|next| {
            render!("status-level", level = pet.level, experience = pet.experience, next)
        }),
        status.shop.then_some(coins),
        status.reckoning_in.map(|losses| render!("status-reckoning-in", losses)),
        (status.strength && (pet.upbringing.is_none() || pet.strength != AVERAGE_STRENGTH))
            .then(|| render!("status-strength", strength = pet.strength)),
        (pet.discipline > 0).then(|| render!("status-discipline", discipline = pet.discipline)),
        (!pet.under_way.is_empty())
            .then(|| render!("status-under-way", care = Message::and(&pet.under_way))),
    ];
    parts.into_iter().flatten().collect()
}

fn stats(pet: &Pet, bold_warnings: bool) -> String {
    table(pet.stats.iter().map(|(stat, value)| {
        let gauge = pet.gauges.get(stat).cloned().unwrap_or_default();
        // With its rules missing, a stat has no scale to draw.
        let (full, empty) = bar(*value, gauge.max, if gauge.max > 0.0 { BAR } else { 0 });
        let needy = gauge.standing == Standing::Needy;
        let label = wording::stat_label(*stat);
        [
            if needy && bold_warnings { paint(ink::BAD, label) } else { label },
            paint(ink::of(gauge.standing), full) + &paint(ink::FAINT, empty),
            format!("{:>3}", number(value.floor())),
            paint(ink::BAD, if needy { "! " } else { "" })
                + &paint(ink::FAINT, gauge.note.unwrap_or_default()),
        ]
    }))
}

/// The last outing's tale, with each line of its story on a line of its own.
fn tale(status: &Status) -> Option<String> {
    Some(super::in_lines(status.tale.as_ref()?, status.story.as_ref().map_or(&[], |it| &it.lines)))
}

fn what_next(status: &Status, pet: &Pet) -> String {
    let command = |words: &str| paint(ink::STRONG, format!("pocketkin {words}"));
    if let Some(epitaph) = status.epitaph.as_ref().filter(|_| status.has_successor) {
        let hatch = command("hatch EGG");
        let switch = command("pets switch NAME");
        return render!(
            "status-carry-on",
            epitaph,
            command = if status.resting.is_empty() { hatch } else { switch }
        );
    }

    if let Some(epitaph) = &status.epitaph {
        return render!(
            "status-start-afresh",
            epitaph,
            again = command("again"),
            records = command("records")
        );
    }

    if let Some(time) = pocketkin_client::back_at(status) {
        return render!(
            "status-back-at",
            time,
            left = wording::countdown(status),
            command = command("outing --end")
        );
    }

    match &pet.wish {
        _ if status.paused => render!("status-paused", command = command("resume")),
        Some(wish) => match wish.action {
            Some(action) => {
                render!("word-labelled", label = wish.text, text = command(action.as_str()))
            }
            None => render!("word-sentence", words = wish.text),
        },
        None if status.is_at_ease() => render!("headline-at-ease", name = pet.name),
        None => String::new(),
    }
}

/// For someone who is about to look away from a pet that can die meanwhile.
pub fn goes_on(status: &Status) -> Option<String> {
    let pet = status
        .pet
        .as_ref()
        .filter(|_| status.mortal && !status.paused && status.outcome.is_none())?;
    Some(render!("status-game-goes-on", name = pet.name))
}

/// With the pet's picture beside it, if there is a studio to draw it.
pub fn card(status: &Status, studio: Option<&Studio>) -> String {
    let warnings =
        status.warnings.iter().map(|warning| format!("{} {}", paint(ink::BAD, "!"), warning.text));
    let Some(pet) = &status.pet else {
        let advice = match status.save {
            Some(_) => render!("status-no-active-pet"),
            None => {
                render!("status-no-save")
            }
        };
        return warnings.chain([advice.to_owned()]).collect::<Vec<_>>().join("\n");
    };

    let mut lines = heading(status, pet);
    lines.push(String::new());
    lines.extend(stats(pet, status.preferences.bold_warnings).lines().map(str::to_owned));
    if let Some(studio) = studio {
        lines = beside(
            &picture::lines(&fit(&Portraits(studio).still(&Subject::of(status)), PICTURE)),
            &lines,
        );
    }

    lines.push(String::new());
    let speech = pet.speech.iter().map(|words| paint(ink::SPEECH, wording::quoted(words)));
    let perks = (!pet.perks.is_empty())
        .then(|| paint(ink::FAINT, render!("status-perks", perks = Message::commas(&pet.perks))));
    let wild = status.wild.iter().map(|wild| {
        render!(
            "status-wild",
            wild = wild.name,
            lure = wild.lure_name,
            chance = format!("{:.0}", wild.chance),
            command = paint(ink::STRONG, "pocketkin tame")
        )
    });

    let ready = pet.evolutions.iter().filter(|way| way.missing.is_empty());
    let ready = ready.map(|way| {
        if way.secret {
            return render!(
                "status-could-change",
                name = pet.name,
                command = paint(ink::STRONG, "pocketkin evolve")
            );
        }
        render!(
            "status-could-evolve",
            name = pet.name,
            species = way.name,
            command = paint(ink::STRONG, "pocketkin evolve")
        )
    });

    let foot = speech
        .chain(
            pet.wearing_name.iter().map(|worn| paint(ink::FAINT, render!("status-wearing", worn))),
        )
        .chain(perks)
        .chain((!pet.outfit.is_empty()).then(|| {
            paint(
                ink::FAINT,
                render!(
                    "status-wearing",
                    worn = Message::and(pet.outfit.iter().map(|it| &it.name))
                ),
            )
        }))
        .chain(wording::tally(status).map(|it| paint(ink::FAINT, it)))
        .chain(
            status
                .almanac
                .iter()
                .flat_map(|it| &it.festival)
                .map(|festival| render!("festival-is-on", festival)),
        )
        .chain(tale(status))
        .chain(status.visitor.iter().map(|it| {
            render!(
                "status-visitor",
                visitor = it.name,
                command = paint(ink::STRONG, "pocketkin greet")
            )
        }))
        .chain(wording::guest(status))
        .chain(status.question.iter().map(crate::commands::making::question))
        .chain(suggestion(status))
        .chain(
            status
                .egg_idea
                .iter()
                .map(|idea| format!("{idea}\n{}", render!("command-answer-the-idea"))),
        )
        .chain(status.work.iter().take(MOST_JOBS).map(|job| {
            let words = render!(
                "work-since",
                job = work::phrase(job),
                time = super::LocalTime::at(job.since).clock()
            );
            paint(if job.state == Reaction::Waiting { ink::WANT } else { ink::FAINT }, words)
        }))
        .chain(work::the_rest(status, MOST_JOBS))
        .chain([work::lines(status)])
        .chain(wild)
        .chain(ready)
        .chain(status.summary.clone())
        .chain(warnings)
        .chain([what_next(status, pet)]);
    lines.extend(foot.filter(|line| !line.is_empty()));
    lines.join("\n")
}

fn beside(picture: &[String], text: &[String]) -> Vec<String> {
    let drop = picture.len().saturating_sub(text.len()) / 2;
    let line = |i: usize| {
        let right = i.checked_sub(drop).and_then(|i| text.get(i)).map_or("", String::as_str);
        format!("{}  {right}", pad(picture.get(i).map_or("", String::as_str), PICTURE as usize))
    };
    (0..picture.len().max(text.len())).map(line).collect()
}

/// One that a terminal can follow, with its command.
fn suggestion(status: &Status) -> Option<String> {
    use pocketkin_protocol::SuggestionKind as Kind;
    let suggestion = status.suggestion.as_ref()?;
    let command = match suggestion.kind {
        Kind::Garden => "garden",
        Kind::Kitchen => "recipes",
        Kind::Give => "friends",
        Kind::Fishing | Kind::Dash => "window games",
        _ => return None,
    };
    Some(paint(ink::FAINT, format!("{}  `pocketkin {command}`", suggestion.text)))
}
