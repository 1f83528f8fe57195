//! Where rivers come from: the arguments, a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use frog_jump::puzzle::text::refuse_binary;
use frog_jump::puzzle::text::rivers_in_text;
use frog_jump::puzzle::text::words;
use frog_jump::{MAX_INPUT_BYTES, ParseError, River};

use crate::{snippet, style};

/// It is given only text that has passed `refuse_binary`.
type Parser<T> = fn(&str) -> Result<T, ParseError>;

#[derive(clap::Args)]
pub struct RiverSource {
    /// The positions of the stones, in one word or several: 0,1,3 or "[0, 1, 3]" or 0..9 12
    #[arg(value_name = "RIVER", allow_negative_numbers = true)]
    words: Vec<String>,
    /// Read the rivers from FILE, or from standard input if FILE is -
    #[arg(short, long, conflicts_with = "words")]
    file: Option<PathBuf>,
}

impl RiverSource {
    pub fn is_given(&self) -> bool {
        self.file.is_some() || !self.words.is_empty()
    }

    /// At least one river. `command` names the subcommand, for the advice at a terminal.
    pub fn read(&self, command: &str) -> Result<Vec<River>> {
        self.read_with(command, rivers_in_text)
    }

    pub fn read_with<T>(&self, command: &str, parser: Parser<T>) -> Result<T> {
        if !self.is_given() && io::stdin().is_terminal() {
            bail!(
                "no river given. Give one in any of these ways:\n  \
                 frog-jump {command} 0,1,3,5,6,8,12,17\n  \
                 frog-jump {command} -f rivers.txt\n  \
                 frog-jump gen trail 20 | frog-jump {command}"
            );
        }
        if self.words.is_empty() {
            from_file(self.file.as_deref().unwrap_or(Path::new("-")), parser)
        } else {
            from_argument(&self.words.join(" "), parser)
        }
    }
}

pub fn from_argument<T>(text: &str, parser: Parser<T>) -> Result<T> {
    let source = "the arguments";
    let result = parse(text, source, refuse_binary).and_then(|()| parse(text, source, parser));
    match result {
        Err(_) if Path::new(text).is_file() => {
            bail!(
                "{} is a file, not a river: put -f before it",
                words::printable(text)
            )
        }
        result => result,
    }
}

pub fn from_file<T>(path: &Path, parser: Parser<T>) -> Result<T> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin {
        "standard input".into()
    } else {
        style::path(path)
    };
    let read = if is_stdin {
        read_to_limit(io::stdin().lock(), 0)
    } else {
        read_file(path)
    };
    let text = read.with_context(|| format!("cannot read {name}"))?;
    parse(&text, &name, parser)
}

fn read_file(path: &Path) -> Result<String> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_to_limit(file, size)
}

/// The limit holds for the bytes and for their text, as a byte that is not UTF-8 becomes three.
fn read_to_limit(reader: impl Read, known_size: u64) -> Result<String> {
    const TOO_LONG: &str = "it is past the limit of 256 MiB of text";
    const FIRST_LOOK: u64 = 4 << 10;
    let limit = MAX_INPUT_BYTES as u64;
    ensure!(known_size <= limit, TOO_LONG);

    let mut bytes = reader.take(limit + 1);
    let mut decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build_with_buffer(&mut bytes, vec![0; 1 << 16])?;

    let mut text = Vec::with_capacity(known_size as usize);
    decoder.by_ref().take(FIRST_LOOK).read_to_end(&mut text)?;
    refuse_binary(&String::from_utf8_lossy(&text)).map_err(|error| anyhow!(error.message()))?;

    decoder.take(limit).read_to_end(&mut text)?;
    ensure!(bytes.limit() > 0 && text.len() as u64 <= limit, TOO_LONG);
    Ok(String::from_utf8(text)?)
}

fn parse<T>(text: &str, source: &str, parser: Parser<T>) -> Result<T> {
    parser(text).map_err(|error| anyhow!(snippet::describe(&error, text, source)))
}
