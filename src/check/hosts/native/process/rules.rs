//! What a confined process may do with files, and how the judge tells its keeper.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Right {
    /// To see the names in a folder.
    List,
    /// To list, to read and to run.
    Read,
    /// All of those, and to make, change and remove.
    Write,
}

/// A right to a file, or to a folder and all that is below it.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub right: Right,
    pub path: PathBuf,
}

impl Right {
    pub fn to(self, path: impl Into<PathBuf>) -> Rule {
        Rule {
            right: self,
            path: path.into(),
        }
    }

    fn flag(self) -> &'static str {
        match self {
            Self::List => "--may-list",
            Self::Read => "--may-read",
            Self::Write => "--may-write",
        }
    }

    fn with_flag(flag: &OsStr) -> Option<Self> {
        let all = [Self::List, Self::Read, Self::Write];
        all.into_iter().find(|right| flag == right.flag())
    }
}

impl Rule {
    pub(super) fn as_arguments(&self) -> [&OsStr; 2] {
        [self.right.flag().as_ref(), self.path.as_ref()]
    }
}

/// The rules that `arguments` start with, and the arguments after them.
pub(super) fn split_off(mut arguments: &[OsString]) -> (Vec<Rule>, &[OsString]) {
    let mut rules = Vec::new();
    while let [flag, path, rest @ ..] = arguments
        && let Some(right) = Right::with_flag(flag)
    {
        rules.push(right.to(path));
        arguments = rest;
    }
    (rules, arguments)
}
