//! The file in which Codex or Gemini CLI records a session, one JSON object to a line.

use pocketkin_protocol::Reaction;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
};

/// If more than this has been added, the start of it is skipped.
const MOST_AT_A_TIME: u64 = 256 << 10;

pub enum Entry {
    /// Holds the id of a tool's call.
    CallEnded(String),
    TurnEnded {
        turn: Option<String>,
        how: Reaction,
    },
}

impl Entry {
    /// How this run has ended, if the entry says so.
    pub fn ending_of(&self, run: Option<&String>) -> Option<Reaction> {
        match self {
            Self::TurnEnded { turn, how } if turn.is_none() || turn.as_ref() == run => Some(*how),
            _ => None,
        }
    }
}

/// All that is read of a line of Codex's.
#[derive(Deserialize)]
struct CodexLine {
    r#type: String,
    payload: CodexPayload,
}

#[derive(Deserialize)]
struct CodexPayload {
    r#type: Option<String>,
    turn_id: Option<String>,
    error: Option<IgnoredAny>,
    approvals_reviewer: Option<String>,
    item: Option<CodexItem>,
}

#[derive(Deserialize)]
struct CodexItem {
    id: String,
}

/// A line of Gemini CLI's that is only text.
#[derive(Deserialize)]
struct GeminiLine {
    r#type: String,
    content: String,
}

impl GeminiLine {
    fn entry(self) -> Option<Entry> {
        let how = match self.r#type.as_str() {
            "info" if self.content == "Request cancelled." => Reaction::Idle,
            "error" if self.content.contains("[API Error") => Reaction::Failed,
            _ => return None,
        };
        Some(Entry::TurnEnded { turn: None, how })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Transcript {
    pub path: String,
    read_to: u64,
    /// A model gives or refuses leave in the owner's place.
    pub has_a_reviewer: bool,
    /// It has the end of each call in it.
    pub lists_calls: bool,
}

impl Transcript {
    /// What is in it already is read only for the session's settings.
    pub fn new(path: String) -> Self {
        let mut transcript = Self { path, read_to: 0, has_a_reviewer: false, lists_calls: false };
        transcript.read_on();
        transcript
    }

    /// The whole lines that have been added. The first may have lost its start.
    fn new_lines(&mut self) -> io::Result<Vec<u8>> {
        // Opening a pipe would block.
        let metadata = fs::metadata(&self.path)?;
        if !metadata.is_file() {
            return Err(io::ErrorKind::InvalidInput.into());
        }
        // If it has been written afresh, none of it is news.
        let length = metadata.len();
        if length <= self.read_to {
            self.read_to = length;
            return Ok(vec![]);
        }

        let start = self.read_to.max(length.saturating_sub(MOST_AT_A_TIME));
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(start))?;
        let mut bytes = vec![];
        file.take(length - start).read_to_end(&mut bytes)?;

        bytes.truncate(bytes.iter().rposition(|byte| *byte == b'\n').map_or(0, |end| end + 1));
        self.read_to = start + bytes.len() as u64;
        Ok(bytes)
    }

    pub fn read_on(&mut self) -> Vec<Entry> {
        let Ok(lines) = self.new_lines() else {
            self.lists_calls = false;
            return vec![];
        };

        let mut entries = vec![];
        for line in lines.split(|byte| *byte == b'\n') {
            if let Ok(line) = serde_json::from_slice(line) {
                entries.extend(self.read_codex(line));
            } else if let Ok(line) = serde_json::from_slice::<GeminiLine>(line) {
                entries.extend(line.entry());
            }
        }
        entries
    }

    fn read_codex(&mut self, CodexLine { r#type, payload }: CodexLine) -> Option<Entry> {
        if r#type == "turn_context" {
            self.has_a_reviewer = payload.approvals_reviewer.as_deref() == Some("auto_review");
            return None;
        }

        let how = match payload.r#type?.as_str() {
            "item_completed" => {
                self.lists_calls = true;
                return Some(Entry::CallEnded(payload.item?.id));
            }
            "task_complete" if payload.error.is_some() => Reaction::Failed,
            "task_complete" => Reaction::Done,
            "turn_aborted" => Reaction::Idle,
            _ => return None,
        };
        Some(Entry::TurnEnded { turn: Some(payload.turn_id?), how })
    }
}
