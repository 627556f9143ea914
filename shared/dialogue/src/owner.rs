//! Whoever a task is done for: their installation, and the way to talk with them.

use crate::{Failure, NextStep, Outcome};
use pocketkin_art::Studio;
use pocketkin_client::NoResult;
use pocketkin_home::{Home, VERSION, instance, languages, packs};
use pocketkin_language::render;
use pocketkin_programs::{launch, trays};
use pocketkin_protocol::{
    Client, PROTOCOL, Status, WarningKind, build,
    calls::{GetStatus, Hello},
};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(15);

pub trait Owner {
    fn home(&self) -> &Home;
    fn warn(&self, text: &str);
    /// Says what the next question is about, or something else that is no result.
    fn tell(&self, text: &str);
    /// Shows how far a long task has got, in place of the last such words. With none, it is over.
    fn show_progress(&self, _words: &str) {}
    /// False for a script.
    fn can_answer(&self) -> bool;
    /// Asks a question whose safe answer is no.
    fn agrees(&self, question: &str) -> Outcome<bool>;

    /// Whether a command is of any use to them. A window has buttons in its place.
    fn has_a_terminal(&self) -> bool;

    fn advise(&self, reason: String, step: NextStep) -> String {
        if self.has_a_terminal() { step.spell_after(&reason) } else { reason }
    }

    fn explain(&self, failure: &Failure) -> String {
        if self.has_a_terminal() { failure.message() } else { failure.reason() }
    }

    /// Goes on only with consent, given now or beforehand.
    fn confirm(&self, question: &str, is_given: bool) -> Outcome {
        if is_given {
            return Ok(());
        }
        if !self.can_answer() {
            return Err(Failure::Advised(question.into(), NextStep::AddYes));
        }
        if self.agrees(question)? { Ok(()) } else { Err(Failure::Declined) }
    }

    /// Repeats the warnings that are about the installation, and not about the pet.
    fn warn_of_trouble(&self, status: &Status) {
        for warning in status.warnings.iter().filter(|it| it.kind.is_trouble()) {
            self.warn(if self.has_a_terminal() { &warning.text } else { warning.reason() });
        }
    }

    /// Connects, and starts nothing.
    fn running_daemon(&self) -> Outcome<Client> {
        let mut client =
            instance::connect(self.home(), Duration::from_secs(5)).ok_or(Failure::NotRunning)?;
        warn_if_it_differs(self, &greet(self.home(), &mut client)?);
        Ok(client)
    }

    /// Connects, starting the daemon and this desktop's tray if need be. After an upgrade, they are
    /// both started anew.
    fn daemon(&self) -> Outcome<Client> {
        let mut client = launch::daemon(self.home())?;
        let mut version = greet(self.home(), &mut client)?;
        if launch::should_replace(self.home(), &version) && has_saved_all(&mut client) {
            launch::replace_after_an_upgrade(self.home())?;
            client = launch::daemon(self.home())?;
            version = greet(self.home(), &mut client)?;
        }
        warn_if_it_differs(self, &version);

        if let Err(why) = trays::start(self.home()) {
            self.warn(&self.explain(&why.into()));
        }
        Ok(client)
    }

    fn studio(&self) -> Outcome<Studio> {
        Ok(Studio::new(Box::new(packs::reader(self.home())))?)
    }
}

/// Gives the daemon's version.
fn greet(home: &Home, client: &mut Client) -> Outcome<String> {
    let _ = client.set_timeout(Some(PATIENCE));
    let greeting =
        client.call(&build!(Hello { protocol: PROTOCOL })).map_err(NoResult::before_the_call)?;
    languages::speak(home, &greeting.language);
    Ok(greeting.version)
}

/// A daemon that cannot write its save holds the only copy of the latest play.
fn has_saved_all(daemon: &mut Client) -> bool {
    let status = daemon.call(&GetStatus::default());
    status.is_ok_and(|status| status.warnings.iter().all(|it| it.kind != WarningKind::Unsaved))
}

fn warn_if_it_differs(owner: &(impl Owner + ?Sized), theirs: &str) {
    if theirs != VERSION {
        let news = render!("command-other-version", theirs, ours = VERSION);
        owner.warn(&owner.advise(news, NextStep::Restart));
    }
}

/// Words about a step of a long task, which show until this is dropped.
pub struct Progress<'a>(&'a dyn Owner);

impl<'a> Progress<'a> {
    pub fn show(owner: &'a dyn Owner, words: &str) -> Self {
        owner.show_progress(words);
        Self(owner)
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        self.0.show_progress("");
    }
}
