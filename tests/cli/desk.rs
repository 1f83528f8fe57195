//! A user's folder, with the places for temporary files and the cache beside it.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Run, command, finish};

pub const RIGHT: &str = include_str!("../../listings/frog_jump.rs");
pub const RIGHT_PYTHON: &str = include_str!("../../listings/frog_jump.py");
pub const GREEDY: &str = include_str!("../solutions/wrong_answer/greedy.rs");

pub struct Desk(TempDir);

impl Desk {
    /// A name that ends in a slash is an empty folder.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        ["work", "temporary"]
            .iter()
            .for_each(|folder| fs::create_dir(desk.path(folder)).unwrap());
        for (name, text) in files {
            let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
            fs::create_dir_all(desk.path("work").join(folder)).unwrap();
            if !file.is_empty() {
                fs::write(desk.path("work").join(name), text).unwrap();
            }
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = command(args);
        command
            .current_dir(self.path("work"))
            .env("XDG_CACHE_HOME", self.path("cache"));
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.path("temporary"))));
        command
    }

    pub fn count(&self, folder: &str) -> usize {
        fs::read_dir(self.path(folder)).unwrap().count()
    }

    /// It must leave nothing in the user's folder or the temporary one.
    pub fn run(&self, args: &[&str]) -> Run {
        let files = self.count("work");
        let run = finish(&mut self.command(args), b"");
        assert_eq!((self.count("work"), self.count("temporary")), (files, 0));
        run
    }

    /// Runs the command that a report gives for trying again.
    pub fn try_again(&self, report: &str) -> Run {
        let line = report
            .lines()
            .find_map(|line| line.strip_prefix("Try it again:  frog-jump "))
            .expect(report);
        let line = if cfg!(windows) {
            line.replace('\\', "/")
        } else {
            line.to_owned()
        };
        self.run(
            &shlex::split(&line)
                .unwrap()
                .iter()
                .map(String::as_str)
                .collect::<Vec<_>>(),
        )
    }
}
