//! One draft of a file: it is built and loaded, and if that works it is judged.

use anyhow::Result;

use super::attempt::{Loaded, attempt};
use super::caller::Caller;
use super::findings::{Findings, SourceLine};
use super::judge::{self, Judgement, Reply};
use super::machine::Prints;
use super::session::{Loading, NotLoaded};
use super::source::{self, Choice, Draft, Stage, Trouble, entry};
use super::{Context, rerun, slow_lines};

const CLASHES_WITH_OUR_CALL: &str = "it does not build together with the code that calls it. Look \
    for a global name or a macro of its own that the standard library has too";
const EXITS: &str = "it ends the program while it loads, before its function can be called: take \
    that part out";

/// A draft, and what became of it.
pub struct Trial {
    pub draft: Draft,
    pub findings: Findings,
    /// `None` if it loaded.
    pub trouble: Option<Trouble>,
    /// If that trouble is no verdict: why the file cannot be checked.
    pub obstacle: Option<String>,
}

impl Trial {
    pub async fn of(draft: Draft, context: Context<'_>) -> Result<Self> {
        let mut trial = Self {
            draft,
            findings: Findings::default(),
            trouble: None,
            obstacle: None,
        };
        match patient_attempt(&trial.draft, context).await? {
            Ok(loaded) => trial.findings = judged(&trial.draft, loaded, context).await?,
            Err(why) => trial.record(why),
        }
        trial.findings.repairs = trial.draft.repairs.clone();
        trial.findings.faulty_line = trial.faulty_line();
        Ok(trial)
    }

    /// The compiler's or the runtime's message, if that is how it failed.
    pub fn error(&self) -> Option<&str> {
        self.findings.judgement.failure.as_ref()?.reply.error()
    }

    fn record(&mut self, why: NotLoaded) {
        match why {
            NotLoaded::DoesNotBuild(output) => {
                let complaint =
                    source::about_the_file(&output, self.draft.language, &self.draft.text);
                if complaint.is_empty() {
                    self.cannot_be_checked(Stage::BuildingOurCall, CLASHES_WITH_OUR_CALL);
                } else {
                    self.fails(Reply::DoesNotCompile(complaint));
                }
            }
            NotLoaded::Fails(reply) => self.fails(reply),
            NotLoaded::Exits => self.cannot_be_checked(Stage::Loading, EXITS),
            NotLoaded::HasNoFunction(meant) => {
                self.cannot_be_checked(Stage::Calling, &nothing_to_call(&self.draft, meant));
            }
        }
    }

    fn fails(&mut self, reply: Reply) {
        let error = reply.error().unwrap_or_default().to_owned();
        let (stage, reply) = match reply {
            Reply::DoesNotCompile(error) => (
                Stage::Building,
                Reply::DoesNotCompile(self.draft.with_cause(error)),
            ),
            other => (Stage::Loading, other),
        };
        self.trouble = Some(Trouble::new(stage, &error, self.draft.language));
        self.findings.judgement = Judgement::before_any_call(reply);
    }

    fn cannot_be_checked(&mut self, stage: Stage, obstacle: &str) {
        self.trouble = Some(Trouble::new(stage, "", self.draft.language));
        self.obstacle = Some(obstacle.to_owned());
    }

    fn faulty_line(&self) -> Option<SourceLine> {
        let numbers = source::line_numbers(self.error()?, &self.draft.language.source_name());
        numbers.into_iter().find_map(|number| {
            let text = self.draft.line(number)?.trim().to_owned();
            Some(SourceLine { number, text })
        })
    }
}

/// A browser may have been busy, or frozen, so there a slow load is confirmed as a slow call is.
async fn patient_attempt<'a>(draft: &Draft, context: Context<'a>) -> Result<Loading<Loaded<'a>>> {
    let first = attempt(draft, context).await?;
    let is_late = matches!(first, Err(NotLoaded::Fails(Reply::OutOfTime)));
    match context.machine.slowness() {
        Some(slowness) if is_late => {
            slowness.measure(draft.language, context).await?;
            attempt(draft, context).await
        }
        _ => Ok(first),
    }
}

async fn judged(draft: &Draft, loaded: Loaded<'_>, context: Context<'_>) -> Result<Findings> {
    let settings = context.settings;
    let program = &*loaded.program;
    let limit = context.time_limit();
    let mut caller =
        Caller::new(draft, program, Prints::None, context).starting_with(loaded.session);
    let mut judgement = if settings.only {
        judge::judge_only(&mut caller, &settings.rivers, limit).await?
    } else {
        let failed_before = settings.failed_before.as_ref();
        judge::judge(
            &mut caller,
            failed_before,
            &settings.rivers,
            settings.seed,
            limit,
        )
        .await?
    };
    // Its process ends here, and does not hold memory while the next one runs.
    drop(caller);

    rerun::run_again(&mut judgement, draft, program, context).await?;
    let slow_lines = slow_lines::find(&judgement, draft, program, context).await;
    let mut own_calls = Vec::new();
    if settings.shows_own_calls {
        own_calls = rerun::own_calls(draft, program, context).await?;
    }
    Ok(Findings {
        judgement,
        choice: loaded.choice,
        own_calls,
        slow_lines,
        ..Findings::default()
    })
}

fn nothing_to_call(draft: &Draft, meant: Option<Choice>) -> String {
    match meant {
        Some(Choice { name, line, .. }) => format!(
            "{name}, on line {line}, cannot be called with a list of the stones alone. It must \
             return a boolean, and its class must need no arguments"
        ),
        None => entry::none_found(&draft.text, draft.wanted.as_deref()).to_string(),
    }
}
