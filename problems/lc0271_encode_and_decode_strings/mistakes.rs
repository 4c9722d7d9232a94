//! Wrong versions of LC 271. The note gives the reason for each.

/// Joins and splits.
pub mod joins_with_a_separator {
    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn encode(&self, strs: Vec<String>) -> String {
            strs.join("#") // Wrong: a string may hold the separator.
        }

        pub fn decode(&self, s: String) -> Vec<String> {
            s.split('#').map(String::from).collect()
        }
    }
}

/// Reads digits for as long as they last.
pub mod length_without_a_marker {
    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn encode(&self, strs: Vec<String>) -> String {
            // Wrong: nothing shows where the length ends and the text begins.
            strs.iter().map(|text| format!("{}{text}", text.len())).collect()
        }

        pub fn decode(&self, s: String) -> Vec<String> {
            let mut strs = Vec::new();
            let mut rest = s.as_str();
            while !rest.is_empty() {
                let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
                let (text, next) = rest[digits..].split_at(rest[..digits].parse().unwrap());
                strs.push(text.to_string());
                rest = next;
            }
            strs
        }
    }
}

/// Takes the header to be two characters long.
pub mod one_digit_length {
    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn encode(&self, strs: Vec<String>) -> String {
            strs.iter().map(|text| format!("{}#{text}", text.len())).collect()
        }

        pub fn decode(&self, s: String) -> Vec<String> {
            let mut strs = Vec::new();
            let mut rest = s.as_str();
            while !rest.is_empty() {
                let length = rest[..1].parse().unwrap(); // Wrong: a length has up to three digits.
                let (text, next) = rest[2..].split_at(length);
                strs.push(text.to_string());
                rest = next;
            }
            strs
        }
    }
}

/// Keeps a decoded string only if there is something in it.
pub mod drops_empty_strings {
    pub struct Codec;

    impl Codec {
        pub fn new() -> Self {
            Codec
        }

        pub fn encode(&self, strs: Vec<String>) -> String {
            strs.iter().map(|text| format!("{}#{text}", text.len())).collect()
        }

        pub fn decode(&self, s: String) -> Vec<String> {
            let mut strs = Vec::new();
            let mut rest = s.as_str();
            while let Some((length, after)) = rest.split_once('#') {
                let (text, next) = after.split_at(length.parse().unwrap());
                if !text.is_empty() {
                    strs.push(text.to_string()); // Wrong: an empty string is an item too.
                }
                rest = next;
            }
            strs
        }
    }
}
