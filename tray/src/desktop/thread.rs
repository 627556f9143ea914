//! The pet's thread: opens a screen while the pet is wanted, and sleeps between one change and the next.

use super::{
    Mail, Mailbox,
    host::Host,
    screen::{DisplayError, Input, Screen},
};
use crate::{message::Outbox, platform};
use pocketkin_home::Home;
use pocketkin_programs::trays::{self, Sighting};
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{atomic::Ordering::Relaxed, mpsc::Receiver},
    time::{Duration, Instant},
};

/// A display that has failed may be restarting. It is tried again after the first of these, and then
/// after twice as long each time, up to the second.
const RETRY_AFTER: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(120)];
/// A window that is dragged changes many times a second. The desktop is read no more often than
/// this: while the pet rides one, and while it does not.
const RIDING: Duration = Duration::from_millis(16);
const WATCHING: Duration = Duration::from_millis(120);
/// Windows does not tell of every window that goes, and macOS of none that moves.
const MISSES_CHANGES: bool = cfg!(not(target_os = "linux"));
/// So a pet that wakes anyway, there or on a window, looks again if it has not for this long.
const UNSURE_AFTER: Duration = Duration::from_secs(4);
/// One that might never wake there, since ours has crowded it out or it rides a window, peeks.
const PEEK_EVERY: Duration = Duration::from_secs(1);

/// Leaves word for `doctor`, when there is any new.
struct Witness<'a> {
    home: &'a Home,
    last: Option<Sighting>,
}

impl Witness<'_> {
    fn report(&mut self, sighting: Option<Sighting>) {
        if self.last == sighting {
            return;
        }
        if let Some(Sighting::Failed(why)) = &sighting {
            log::warn!("no pet on the desktop: {why}");
        }
        trays::set_sighting(self.home, sighting.as_ref());
        self.last = sighting;
    }
}

pub(super) fn run(home: &Home, outbox: &Outbox, mailbox: &Mailbox, mail: &Receiver<Mail>) {
    trays::set_sighting(home, None);
    let mut witness = Witness { home, last: None };
    while let Ok(first) = mail.recv() {
        if let Mail::Update(Some(_), _) = first {
            keep_it_out(home, outbox, mailbox, first, mail, &mut witness);
            witness.report(None);
        }
    }
}

/// Returns when the pet is put away.
fn keep_it_out(
    home: &Home,
    outbox: &Outbox,
    mailbox: &Mailbox,
    mut first: Mail,
    mail: &Receiver<Mail>,
    witness: &mut Witness,
) {
    let [soonest, latest] = RETRY_AFTER;
    let mut wait = soonest;
    loop {
        let began = Instant::now();
        let lived = catch_unwind(AssertUnwindSafe(|| {
            let mut screen = platform::open_screen()?;
            mailbox.waker.lock().map(|mut waker| *waker = Some(screen.waker())).ok();
            live(&mut *screen, Host::new(home, outbox, mailbox)?, first, mail, witness)
        }));
        mailbox.can_speak.store(false, Relaxed);
        mailbox.waker.lock().map(|mut waker| *waker = None).ok();
        pocketkin_process::heap::give_back();

        let why = match lived {
            Ok(Ok(())) => return,
            Ok(Err(why)) => why.to_string(),
            Err(_) => pocketkin_language::render!("desktop-panicked"),
        };
        witness.report(Some(Sighting::Failed(why)));

        if began.elapsed() > latest {
            wait = soonest;
        }
        let retry_at = Instant::now() + wait;
        wait = latest.min(wait * 2);
        while let Ok(mail) = mail.recv_timeout(retry_at.saturating_duration_since(Instant::now())) {
            if let Mail::Update(None, _) = mail {
                return;
            }
        }
        let Some(display) = mailbox.display() else { return };
        first = Mail::Update(Some(Box::new(display)), Box::default());
    }
}

/// Returns when the pet is put away.
fn live(
    screen: &mut dyn Screen,
    mut host: Host,
    first: Mail,
    mail: &Receiver<Mail>,
    witness: &mut Witness,
) -> Result<(), DisplayError> {
    let began = Instant::now();
    let mut first = Some(first);
    let mut survey_at = Some(Duration::ZERO);
    let mut surveyed = began;
    let mut inputs = vec![];
    loop {
        let is_unsure = (MISSES_CHANGES || host.is_riding()) && surveyed.elapsed() > UNSURE_AFTER;
        // Not every desktop tells of every move, and where it is about to be carried matters most.
        let is_pressed = inputs.iter().any(|input| matches!(input, Input::Pressed(_)));
        if survey_at.take_if(|at| *at <= began.elapsed()).is_some() || is_unsure || is_pressed {
            surveyed = Instant::now();
            let desktop = screen.desktop()?;
            host.play.cast.set_desktop(desktop, began.elapsed());
        }

        let now = began.elapsed();
        for mail in first.take().into_iter().chain(mail.try_iter()) {
            match mail {
                Mail::Update(Some(display), scene) => host.update(*display, *scene, now),
                Mail::Say(words) => host.say_an_answer(words),
                Mail::Lettered(lettered) => host.take_lettering(lettered, now),
                Mail::Update(None, _) => {
                    host.remember_its_place(now);
                    return Ok(());
                }
                Mail::Farewell(_done) => host.remember_its_place(now),
            }
        }
        for input in inputs {
            if matches!(input, Input::Changed | Input::Wiped) {
                let soon = now + if host.is_riding() { RIDING } else { WATCHING };
                survey_at = Some(survey_at.map_or(soon, |at| at.min(soon)));
            }
            host.feel(input, now);
        }

        host.advance(now);
        host.play.look_for_the_pointer(|| screen.pointer(), now);
        host.glance_at_the_pointer(screen, now);
        host.draw(screen)?;
        witness.report(Some(screen.complaint().unwrap_or_else(|| host.sighting())));

        let rides_blind =
            cfg!(target_os = "macos") && host.is_riding() && !host.play.owner_is_away();
        if rides_blind || (MISSES_CHANGES && host.is_crowded_out()) {
            survey_at.get_or_insert(now + PEEK_EVERY);
        }
        let deadline = host.deadline(now).into_iter().chain(survey_at).min();
        inputs = screen.wait(deadline.map(|at| at.saturating_sub(began.elapsed())))?;
    }
}
