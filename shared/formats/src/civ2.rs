//! The mark of a cheat in a Civilization II save.

const MAGIC: &[u8] = b"CIVILIZE\x00\x1a";
const MENU_ON: u8 = 0x80;
const EVER_CHEATED: u8 = 0x10;

pub fn is_save(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// Removes the mark, changing no other byte, and says whether there was one.
pub fn uncheat(bytes: &mut [u8]) -> Result<bool, String> {
    let version = match bytes.strip_prefix(MAGIC) {
        Some([low, high, ..]) => u16::from_le_bytes([*low, *high]),
        _ => return Err("it is not a Civilization II save".into()),
    };
    let at = match version {
        ..=0x2c => 0x0f,
        0x31 | 0x32 => 0x28f,
        _ => return Err(format!("its version, {version:#x}, is not a known one")),
    };
    let Some([menu, .., ever]) = bytes.get_mut(at..=at + 5) else {
        return Err("it is cut short".into());
    };
    let before = (*menu, *ever);
    if version > 0x27 {
        (*menu, *ever) = (*menu & !MENU_ON, *ever & !EVER_CHEATED);
    } else if *menu & MENU_ON != 0 {
        (*menu, *ever) = (*menu - MENU_ON, ever.saturating_sub(EVER_CHEATED));
    }
    Ok(before != (*menu, *ever))
}
