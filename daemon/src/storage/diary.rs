//! What the diary's lines say, and finding them. Trouble with the diary never refuses anything.

use EventKind::*;
use jiff::Timestamp;
use pocketkin_engine::{Actor, DeedId, Happening, PetId};
use pocketkin_home::diary::{Diary, Line, Order};
use pocketkin_language::{
    Message, message,
    text::{ends_a_sentence, fingerprint, plain},
};
use pocketkin_notation::names;
use pocketkin_protocol::{DiaryEntry, EventKind, build, calls::GetDiary};
use serde::{Deserialize, Serialize};
use std::{collections::HashMap, ops::RangeInclusive};

const USUAL_ENTRIES: usize = 30;
const MOST_ENTRIES: usize = 2000;
/// A line that is dated further ahead than this many seconds was written under a wrong clock.
const FURTHEST_AHEAD: i64 = 24 * 3600;

/// A line of the file. In format 1, `text` is prose, and says who did it.
#[derive(Serialize, Deserialize)]
struct Entry {
    at: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deed: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    once: Option<u64>,
    kind: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pet: Option<PetId>,
    text: Message,
    /// The program that did it, if the owner did not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    by: Option<Message>,
}

impl Entry {
    fn of(Happening { at, event }: &Happening, deed: Option<DeedId>) -> Option<Self> {
        let text = event.sentences();
        if text.is_empty() || matches!(event.kind, Changed | Notice | Move | Slept | Woke) {
            return None;
        }
        Some(Self {
            at: at.as_second(),
            deed: deed.map(|deed| deed.moment.as_number()),
            // Short enough for any tool that reads JSON to keep it exact.
            once: event.once.as_ref().map(|id| fingerprint(id.to_string().as_bytes()) >> 16),
            kind: event.kind.to_string(),
            pet: event.pet,
            text,
            by: match &event.actor {
                Actor::Owner => None,
                Actor::Plugin(name) => Some(message!("diary-by-plugin", name)),
                Actor::Guest(name) => Some(message!("diary-by-guest", name)),
            },
        })
    }

    fn parse(line: &str) -> Option<Self> {
        serde_json::from_str(line).ok()
    }

    fn kind(&self) -> EventKind {
        self.kind.parse().unwrap_or_default()
    }

    fn render(self) -> DiaryEntry {
        let kind = self.kind();
        let mut words = self.text.to_string();
        if !ends_a_sentence(&words) && !words.ends_with([')', '）']) {
            words = message!("word-sentence", words).to_string();
        }
        if let Some(by) = self.by {
            words = Message::sentences([Message::Literal(words), by]).to_string();
        }
        // The diary may have come with someone else's save.
        let text = plain(&words);
        build!(DiaryEntry { at: self.at, kind, text, pet: self.pet.map(String::from) })
    }
}

fn as_lines(entries: impl Iterator<Item = Entry>) -> String {
    entries.filter_map(|entry| Some(serde_json::to_string(&entry).ok()? + "\n")).collect()
}

/// The lines that tell of what has happened, in a deed or by time alone.
pub fn lines_for(happenings: &[Happening], deed: Option<DeedId>) -> String {
    as_lines(happenings.iter().filter_map(|happening| Entry::of(happening, deed)))
}

/// The lines of a diary from elsewhere, each laid out as ours are. A torn line is left out.
pub fn lines_in(file: &[u8]) -> String {
    as_lines(pocketkin_notation::decode(file).lines().filter_map(Entry::parse))
}

/// Whether a line that time brought to an idle machine is still true, now that the owner turns out
/// to have been with the pet elsewhere at `attended`. The time since then is lived again.
pub fn outlasts_care(line: &Line, attended: Timestamp) -> bool {
    match Entry::parse(line.text).map(|entry| entry.kind()) {
        Some(Sitter | Died | Left | Reborn) | None => false,
        Some(Absence | Warning | Ill | Cured | Loss) => line.head.at < attended.as_second(),
        Some(_) => true,
    }
}

/// What the diary says of a deed that was done at about this time.
pub fn words_for(diary: &Diary, deed: DeedId, at: Timestamp) -> Option<String> {
    let mut found = None;
    diary.read(at.as_second() - 1..=at.as_second() + 1, Order::OldestFirst, |line| {
        found = Entry::parse(line).filter(|entry| entry.deed == Some(deed.moment.as_number()));
        found.is_none()
    });
    found.map(|entry| entry.render().text)
}

/// As a search compares it.
fn searchable(text: &str) -> String {
    names::folded(text).replace('’', "'")
}

/// "Owl" finds "owls" and not "slowly". Chinese has no spaces, so its words may begin anywhere.
fn has_a_word_beginning(text: &str, word: &str) -> bool {
    let is_a_letter = |it: char| it.is_ascii_alphanumeric();
    text.match_indices(word)
        .any(|(index, _)| !(word.starts_with(is_a_letter) && text[..index].ends_with(is_a_letter)))
}

/// Picks the entries that a call asks for.
struct Sieve<'a> {
    call: &'a GetDiary,
    /// The words that an entry must all have, as they are compared.
    words: Vec<String>,
    /// Most lines say what many others do, and are put into words only once.
    verdicts: HashMap<u64, bool>,
    to_skip: usize,
}

impl Sieve<'_> {
    fn is_wanted(&self, line: &str) -> bool {
        let Some(entry) = Entry::parse(line) else { return false };
        if self.call.news && matches!(entry.kind(), Action | Warning | Chance | Reward) {
            return false;
        }
        if self.words.is_empty() {
            return true;
        }
        let text = searchable(&entry.render().text);
        self.words.iter().all(|word| has_a_word_beginning(&text, word))
    }

    fn pick(&mut self, line: &str) -> Option<DiaryEntry> {
        let (_, said) = line.split_once("\"kind\":")?;
        let print = fingerprint(said.as_bytes());
        let is_wanted = self.verdicts.get(&print).copied().unwrap_or_else(|| self.is_wanted(line));
        self.verdicts.insert(print, is_wanted);

        if !is_wanted {
            return None;
        }
        if self.to_skip > 0 {
            self.to_skip -= 1;
            return None;
        }
        Entry::parse(line).map(Entry::render)
    }

    fn gather(
        &mut self,
        diary: &Diary,
        span: RangeInclusive<i64>,
        order: Order,
        most: usize,
    ) -> Vec<DiaryEntry> {
        let mut entries = vec![];
        if most > 0 {
            diary.read(span, order, |line| {
                entries.extend(self.pick(line));
                entries.len() < most
            });
        }
        if order == Order::NewestFirst {
            entries.reverse();
        }
        entries
    }
}

/// In words, oldest first.
pub fn entries(diary: &Diary, call: &GetDiary, now: Timestamp) -> Vec<DiaryEntry> {
    let search = call.search.as_deref().unwrap_or_default();
    let mut sieve = Sieve {
        call,
        words: search.split_whitespace().map(searchable).collect(),
        verdicts: HashMap::new(),
        to_skip: call.skip.unwrap_or(0),
    };
    let most = call.limit.unwrap_or(USUAL_ENTRIES).min(MOST_ENTRIES);

    match (call.from, call.to) {
        (Some(from), to) => {
            sieve.gather(diary, from..=to.unwrap_or(i64::MAX), Order::OldestFirst, most)
        }
        (None, Some(to)) => sieve.gather(diary, i64::MIN..=to, Order::NewestFirst, most),
        (None, None) => {
            // What a wrong clock has dated next year must not hide today until then.
            let end = now.as_second() + FURTHEST_AHEAD;
            let mut entries = sieve.gather(diary, i64::MIN..=end, Order::NewestFirst, most);
            let room = most - entries.len();
            entries.extend(sieve.gather(diary, end + 1..=i64::MAX, Order::NewestFirst, room));
            entries
        }
    }
}
