//! Reads text as editors and shells save it: UTF-8 or UTF-16, with any line ending.

use std::io::Read;

/// Reads at most `max_bytes`. An error continues the name of the file: "… is not UTF-8".
pub fn read_text(source: impl Read, max_bytes: usize) -> Result<String, String> {
    let mut bytes = Vec::new();
    let mut limited = source.take(max_bytes as u64 + 1);
    limited.read_to_end(&mut bytes).map_err(|why| format!("cannot be read: {why}"))?;
    if bytes.len() > max_bytes {
        return Err(format!("is over {} MiB; check that it is the right file", max_bytes >> 20));
    }
    let text = decode(bytes).filter(|text| !text.contains('\0'));
    let text = text.ok_or("is not UTF-8 or UTF-16 text; save it as UTF-8 and try again")?;
    // Ctrl-Z is the end-of-file mark of old Windows tools.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

fn decode(bytes: Vec<u8>) -> Option<String> {
    // With no byte-order mark, the zero half of an ASCII character gives UTF-16 away.
    let first_zero = bytes.iter().position(|&byte| byte == 0);
    let unit: fn([u8; 2]) -> u16 = match (bytes.as_slice(), first_zero) {
        ([0xFF, 0xFE, ..], _) => u16::from_le_bytes,
        ([0xFE, 0xFF, ..], _) => u16::from_be_bytes,
        (_, Some(1)) => u16::from_le_bytes,
        (_, Some(0)) => u16::from_be_bytes,
        _ => return String::from_utf8(bytes).ok(),
    };
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}
