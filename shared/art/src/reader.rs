//! Reads packs' files, and remembers those of the look in use, in case an edit breaks them.

use std::{borrow::Cow, cell::RefCell, collections::BTreeMap};

type Bytes = Cow<'static, [u8]>;

/// Gives the bytes of a file in a pack, by pack and path. The built-in pack is `None`.
pub type PackReader = Box<dyn Fn(Option<&str>, &str) -> Option<Bytes> + Send>;

const MOST_REMEMBERED: usize = 256 << 10;

#[derive(Default)]
struct Memory {
    look: String,
    good: BTreeMap<(String, String), Bytes>,
    just_read: BTreeMap<(String, String), Bytes>,
    falling_back: bool,
}

pub(crate) struct Reader {
    read: PackReader,
    memory: RefCell<Memory>,
}

impl Reader {
    pub fn new(read: PackReader) -> Self {
        Self { read, memory: RefCell::default() }
    }

    pub fn file(&self, pack: Option<&str>, path: &str) -> Option<Bytes> {
        let Some(id) = pack else { return (self.read)(None, path) };
        let key = (id.to_owned(), path.to_owned());
        let mut memory = self.memory.borrow_mut();
        if let Some(good) = memory.good.get(&key).filter(|_| memory.falling_back) {
            return Some(good.clone());
        }
        let bytes = (self.read)(pack, path)?;
        if !path.starts_with("sounds/") {
            memory.just_read.insert(key, bytes.clone());
        }
        Some(bytes)
    }

    /// Draws from the files as they are; failing that, as they were when that last worked.
    pub fn or_last_good<T, E>(&self, look: &str, draw: impl Fn() -> Result<T, E>) -> Result<T, E> {
        self.memory.borrow_mut().just_read.clear();
        let drawn = draw();
        let mut memory = self.memory.borrow_mut();
        let mut read = std::mem::take(&mut memory.just_read);
        if drawn.is_ok() {
            if memory.look != look
                || memory.good.values().map(|bytes| bytes.len()).sum::<usize>() > MOST_REMEMBERED
            {
                *memory = Memory { look: look.to_owned(), ..Memory::default() };
            }
            memory.good.append(&mut read);
            return drawn;
        }
        memory.falling_back = true;
        drop(memory);
        let again = draw();
        self.memory.borrow_mut().falling_back = false;
        again.or(drawn)
    }
}
