//! The mark of a cheat in a Civilization II save.

use pocketkin_language::message;

const MAGIC: &[u8] = b"CIVILIZE\x00\x1a";
const MENU_ON: u8 = 0x80;
const EVER_CHEATED: u8 = 0x10;

#[derive(Debug, thiserror::Error)]
pub enum BadSave {
    #[error("{}", message!("civ2-foreign"))]
    Foreign,
    #[error("{}", message!("civ2-unknown-version", version = format!("{_0:#x}")))]
    UnknownVersion(u16),
    #[error("{}", message!("civ2-cut-short"))]
    CutShort,
}

pub fn is_save(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// Removes the mark, changing no other byte, and says whether there was one.
pub fn uncheat(bytes: &mut [u8]) -> Result<bool, BadSave> {
    let version = match bytes.strip_prefix(MAGIC) {
        Some([low, high, ..]) => u16::from_le_bytes([*low, *high]),
        _ => return Err(BadSave::Foreign),
    };
    let at = match version {
        ..=0x2c => 0x0f,
        0x31 | 0x32 => 0x28f,
        _ => return Err(BadSave::UnknownVersion(version)),
    };

    let Some([menu, .., ever]) = bytes.get_mut(at..=at + 5) else {
        return Err(BadSave::CutShort);
    };
    let before = (*menu, *ever);
    if version > 0x27 {
        *menu &= !MENU_ON;
        *ever &= !EVER_CHEATED;
    } else if *menu & MENU_ON != 0 {
        *menu -= MENU_ON;
        *ever = ever.saturating_sub(EVER_CHEATED);
    }
    Ok(before != (*menu, *ever))
}
