//! Builds and starts one draft, just as it is.

use anyhow::Result;

use super::Context;
use super::machine::{Built, Prints, Program};
use super::session::{NotLoaded, Session, Started};
use super::source::{Choice, Draft};

pub struct Loaded<'a> {
    pub draft: Draft,
    pub program: Box<dyn Program + 'a>,
    /// Ready for its first river.
    pub session: Session,
    pub choice: Option<Choice>,
}

/// How one draft fared.
pub enum Attempt<'a> {
    Loaded(Box<Loaded<'a>>),
    /// All that the compiler printed.
    DoesNotBuild(String),
    DoesNotLoad(NotLoaded),
}

pub async fn attempt<'a>(draft: &Draft, context: Context<'a>) -> Result<Attempt<'a>> {
    let fitted = draft.fitted(context.machine.toolchain().version.unwrap_or_default());
    let (program, repair) = match context.machine.build(draft, &fitted.files).await? {
        Built::Ready { program, repair } => (program, repair),
        Built::Refused(output) => return Ok(Attempt::DoesNotBuild(output)),
    };
    if !fitted.can_be_called {
        return Ok(Attempt::DoesNotLoad(NotLoaded::HasNoFunction));
    }
    let session = match Session::start(draft, &*program, Prints::None, context).await? {
        Started::Ready(session) => session,
        Started::Not(why) => return Ok(Attempt::DoesNotLoad(why)),
    };

    let mut draft = draft.clone();
    draft.repairs.extend(repair);
    let choice = fitted.choice.or(session.choice.clone());
    Ok(Attempt::Loaded(Box::new(Loaded {
        draft,
        program,
        session,
        choice,
    })))
}
