#[derive(Default)]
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
            strs.push(text.to_string());
            rest = next;
        }
        strs
    }
}
