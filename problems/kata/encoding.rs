//! Reads text as editors and shells save it: UTF-8, or UTF-16 with its byte-order mark, with any
//! line ending. Each error continues the name of the file: "… is not UTF-8".

use std::io::Read;

pub fn read_text(source: impl Read, max_bytes: usize) -> Result<String, String> {
    decode(&read_bytes(source, max_bytes)?)
}

pub fn read_bytes(source: impl Read, max_bytes: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let mut limited = source.take(max_bytes as u64 + 1);
    limited.read_to_end(&mut bytes).map_err(|why| format!("cannot be read: {why}"))?;
    if bytes.len() > max_bytes {
        return Err(format!("is over {} MiB; check that it is the right file", max_bytes >> 20));
    }
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> Result<String, String> {
    let text = match bytes {
        [0xFF, 0xFE, ..] => from_utf_16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => from_utf_16(bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    let Some(text) = text.filter(|text| !text.contains('\0')) else {
        return Err("is not UTF-8, or UTF-16 with a byte-order mark; save it as UTF-8".into());
    };
    // Ctrl-Z is the end-of-file mark of old Windows tools.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    if !text.contains('\r') {
        return Ok(text.into());
    }
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

fn from_utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}
