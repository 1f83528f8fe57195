//! The way of one file, from its path to what is known of it.

use std::io;
use std::path::{self, Path};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use pollster::block_on;
use tempfile::TempDir;

use super::entry;
use super::language::{Build, Job, Language};
use super::session::{Prints, Program, Session};
use super::solution::Solution;
use super::source::pattern;
use super::workshop::{NO_ROOM, Workshop};
use super::{blame, crash, text};
use crate::River;
use crate::judge::{self, Judgement, Reply, Runner, Verdict};
use crate::present::report::{Findings, Remark, Settings, SourceLine};

/// Prints from a call that never returns are shown from this much of it.
const TIME_FOR_ENDLESS_PRINTS: Duration = Duration::from_millis(200);

/// Checks files, several at once if need be. Dropping it removes its scratch folder.
pub struct Checker<'a> {
    settings: &'a Settings,
    scratch: io::Result<TempDir>,
}

type Progress<'a> = &'a dyn Fn(&'static str, f64);

impl<'a> Checker<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        Self {
            settings,
            scratch: super::process::scratch::make(),
        }
    }

    /// An error means that the file could not be checked, and says nothing against it.
    pub fn check(
        &self,
        path: &Path,
        language: &'static Language,
        progress: Progress,
    ) -> Result<Findings> {
        let Settings {
            rivers,
            function,
            memory_mib,
            ..
        } = &self.settings;
        if let Some(river) = rivers
            .iter()
            .find(|river| river.last_stone() > language.greatest_position)
        {
            let last = river.last_stone();
            return Err(anyhow!(
                "your river has a stone at {last}, which does not fit the 32-bit integers of {}",
                language.name
            ));
        }
        let (text, wanted) = (text::read(path)?, function.as_deref());
        ensure!(
            entry::may_have_one(wanted, &text.source),
            entry::none_found(wanted, &text.source)
        );
        let shared = self
            .scratch
            .as_ref()
            .map_err(|error| anyhow!("{NO_ROOM} ({})", error.kind()))?;
        let workshop = Workshop::new(shared.path(), path::absolute(path)?.with_file_name(""))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let in_users_terms =
            |text: &str| workshop.in_users_terms(text, &language.source_name(), &name);

        let toolchain = (language.find_toolchain)(language, &workshop)?;
        let job = Job {
            workshop: &workshop,
            toolchain: &toolchain,
            text: &text.source,
            wanted,
            memory_mib: *memory_mib,
            is_strict: true,
        };
        let mut checked = self
            .judge_fairly(language, job, progress)
            .map_err(|error| anyhow!(in_users_terms(&format!("{error:#}"))))?;
        let Judgement { failure, calls, .. } = &mut checked.judgement;
        for reply in failure
            .iter_mut()
            .map(|failure| &mut failure.reply)
            .chain(calls.iter_mut().map(|(_, call)| &mut call.reply))
        {
            if let Reply::Error(text) | Reply::DoesNotCompile(text) = reply {
                *text = in_users_terms(text);
            }
        }
        if failure.is_some() {
            checked
                .remarks
                .extend(text.is_garbled.then_some(Remark::NotUtf8));
            checked.remarks.extend(
                language
                    .old_dialect
                    .filter(|(sign, _)| pattern(sign).is_match(&text.source))
                    .map(|_| Remark::LooksLikePython2),
            );
        }
        Ok(Findings {
            toolchain: toolchain.label,
            ..checked
        })
    }

    /// Takes back a failure that is the toolchain's, or that only a check of our own raises.
    fn judge_fairly(
        &self,
        language: &'static Language,
        job: Job,
        progress: Progress,
    ) -> Result<Findings> {
        let mut checked = self.judge(language, job, progress)?;
        let Some(Reply::Error(error) | Reply::DoesNotCompile(error)) = checked
            .judgement
            .failure
            .as_ref()
            .map(|failure| &failure.reply)
        else {
            return Ok(checked);
        };
        let line = |number: usize| {
            Some((
                number,
                job.text
                    .lines()
                    .nth(number.checked_sub(1)?)?
                    .trim()
                    .to_owned(),
            ))
        };
        let faulty_line = crash::line_numbers(error, &language.source_name())
            .into_iter()
            .find_map(line);
        blame::the_toolchain(
            language,
            job.toolchain,
            error,
            faulty_line.as_ref().map_or("", |line| &line.1),
        )?;

        if let Some(_) = language
            .own_check
            .filter(|(sign, _)| pattern(sign).is_match(error))
        {
            let mut lenient = self.judge(
                language,
                Job {
                    is_strict: false,
                    ..job
                },
                progress,
            )?;
            if lenient.judgement.verdict() == Verdict::Accepted {
                let line = faulty_line.map(|line| line.0);
                lenient.remarks.push(Remark::Overflows { line });
                return Ok(lenient);
            }
        }
        checked.faulty_line = faulty_line.map(|(number, text)| SourceLine { number, text });
        Ok(checked)
    }

    fn judge(&self, language: &'static Language, job: Job, progress: Progress) -> Result<Findings> {
        let Settings {
            rivers,
            only,
            seed,
            time_limit: limit,
            ..
        } = &self.settings;
        let never_called = |reply| {
            blame::the_machine(language, &job, *limit)?;
            Ok(Findings {
                judgement: Judgement::before_any_call(reply),
                ..Findings::default()
            })
        };
        let (program, choice) = match (language.build)(&job)? {
            Build::Refused(complaint) => return never_called(Reply::DoesNotCompile(complaint)),
            Build::Ready(launch, choice) => (
                Program {
                    language,
                    job,
                    launch,
                    limit: *limit,
                },
                choice,
            ),
        };
        let session = match Session::start(&program, Prints::None)? {
            Ok(session) => session,
            Err(reply) => return never_called(reply),
        };
        let choice = choice.or(session.choice.clone());

        let mut solution = Solution::new(&program, Prints::None, Some(session), progress);
        let mut judgement = if *only {
            block_on(judge::judge_only(&mut solution, rivers, *limit))
        } else {
            block_on(judge::judge(&mut solution, rivers, *seed, *limit))
        }?;
        drop(solution);
        let prints = self.run_again_aloud(&program, &mut judgement)?;
        Ok(Findings {
            judgement,
            choice,
            prints,
            ..Findings::default()
        })
    }

    /// For the prints, and for the line of a crash, which is slow to find.
    fn run_again_aloud(&self, program: &Program, judgement: &mut Judgement) -> Result<Vec<String>> {
        let mut aloud = Solution::new(
            program,
            if self.settings.only {
                Prints::All
            } else {
                Prints::Last
            },
            None,
            &|_, _| {},
        );
        let has_line =
            |error: &str| !crash::line_numbers(error, &program.language.source_name()).is_empty();
        let mut again = |river: &River, reply: Option<&mut Reply>| -> Result<String> {
            let is_endless = reply.as_ref().is_some_and(|reply| reply.is_limit());
            let call = block_on(aloud.call(
                river,
                if is_endless {
                    TIME_FOR_ENDLESS_PRINTS
                } else {
                    2 * program.limit
                },
            ))?;
            if let (Some(Reply::Error(quiet)), Reply::Error(traced)) = (reply, call.reply)
                && !has_line(quiet)
                && has_line(&traced)
            {
                *quiet = traced;
            }
            Ok(std::mem::take(&mut aloud.printed))
        };

        let Judgement { failure, calls, .. } = judgement;
        let mut prints = calls
            .iter_mut()
            .map(|(river, call)| again(river, Some(&mut call.reply)))
            .collect::<Result<Vec<_>>>()?;
        let Some((river, failure)) = failure
            .as_mut()
            .and_then(|failure| Some((failure.river.clone()?, failure)))
        else {
            return Ok(prints);
        };
        if let Some((_, call)) = calls
            .iter()
            .find(|(called, call)| *called == river && !call.reply.is_right(called))
        {
            failure.reply = call.reply.clone();
        } else if self.settings.wants_prints
            || matches!(&failure.reply, Reply::Error(error) if !has_line(error))
        {
            failure
                .earlier
                .iter()
                .try_for_each(|earlier| again(earlier, None).map(drop))?;
            prints.push(again(&river, Some(&mut failure.reply))?);
        }
        Ok(prints)
    }
}
