//! A solution's file as text.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};

const LARGEST_SOURCE: u64 = 1 << 20;

pub struct Text {
    pub source: String,
    pub is_garbled: bool,
}

pub fn read(path: &Path) -> Result<Text> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(LARGEST_SOURCE + 1)
        .read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= LARGEST_SOURCE,
        "it is past the limit of 1 MiB for a solution"
    );
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    // Code copied from a web page has spaces that no compiler takes, and that the site's editor mends.
    let plain = |character: char| match character {
        '\r' => Some('\n'),
        '\u{200B}' | '\u{2060}' | '\u{FEFF}' => None,
        _ if character.is_whitespace() && !character.is_ascii() => Some(' '),
        _ => Some(character),
    };
    Ok(Text {
        source: text
            .replace("\r\n", "\n")
            .chars()
            .filter_map(plain)
            .collect(),
        is_garbled,
    })
}
