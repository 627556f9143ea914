//! The pet's thread: opens a screen while the pet is wanted, and sleeps between one change and the next.

use super::{
    Line, News,
    scene::Scene,
    screen::{DisplayError, Input, Screen},
};
use crate::{message::Post, platform};
use pocketkin_client::trays;
use pocketkin_home::Home;
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{atomic::Ordering::Relaxed, mpsc::Receiver},
    time::{Duration, Instant},
};

/// A display that has failed is tried again at the next news, but no sooner than this.
const RETRY_AFTER: Duration = Duration::from_secs(10);
/// A window that is dragged changes many times a second. The desktop is read no more often than
/// this: while the pet rides one, and while it does not.
const RIDING: Duration = Duration::from_millis(16);
const WATCHING: Duration = Duration::from_millis(120);
/// Windows does not tell of every window that goes. So a pet that wakes anyway, there or on a
/// window, looks again if it has not for this long.
const UNSURE_AFTER: Duration = Duration::from_secs(4);
/// One that ours has crowded out would never wake there, so it peeks.
const PEEK_EVERY: Duration = Duration::from_secs(1);

pub(super) fn run(home: &Home, post: &Post, line: &Line, news: &Receiver<News>) {
    let mut failed_at: Option<Instant> = None;
    trays::set_desktop_trouble(home, None);
    for first in news {
        match first {
            News::Update(Some(_), _) if failed_at.is_none_or(|at| at.elapsed() > RETRY_AFTER) => {}
            News::Update(None, _) => {
                failed_at = None;
                continue;
            }
            _ => continue,
        }
        let lived = catch_unwind(AssertUnwindSafe(|| {
            let mut screen = platform::open_screen()?;
            trays::set_desktop_trouble(home, None);
            line.waker.lock().map(|mut waker| *waker = Some(screen.waker())).ok();
            live(&mut *screen, Scene::new(home, post, line)?, first, news)
        }));
        line.can_speak.store(false, Relaxed);
        line.waker.lock().map(|mut waker| *waker = None).ok();
        pocketkin_process::heap::give_back();
        let why = match lived {
            Ok(Ok(())) => continue,
            Ok(Err(why)) => why.to_string(),
            Err(_) => pocketkin_language::render!("desktop-panicked"),
        };
        log::warn!("no pet on the desktop: {why}");
        trays::set_desktop_trouble(home, Some(&why));
        failed_at = Some(Instant::now());
    }
}

/// Returns when the pet is put away.
fn live(
    screen: &mut dyn Screen,
    mut scene: Scene,
    first: News,
    news: &Receiver<News>,
) -> Result<(), DisplayError> {
    let (began, mut first) = (Instant::now(), Some(first));
    let mut survey_at = Some(Duration::ZERO);
    let (mut inputs, mut surveyed) = (vec![], began);
    loop {
        let is_unsure = (cfg!(windows) || scene.is_riding()) && surveyed.elapsed() > UNSURE_AFTER;
        // Not every desktop tells of every move, and where it is about to be carried matters most.
        let is_pressed = inputs.iter().any(|input| matches!(input, Input::Pressed(_)));
        if survey_at.take_if(|at| *at <= began.elapsed()).is_some() || is_unsure || is_pressed {
            surveyed = Instant::now();
            let desktop = screen.desktop()?;
            scene.set_desktop(desktop, began.elapsed());
        }
        let now = began.elapsed();
        for news in first.take().into_iter().chain(news.try_iter()) {
            match news {
                News::Update(Some(outlook), event) => scene.update(*outlook, event.as_deref(), now),
                News::Say(words) => scene.say_an_answer(words),
                News::Lettered(lettered) => scene.take_lettering(lettered, now),
                News::Update(None, _) => {
                    scene.remember_place(now);
                    return Ok(());
                }
                News::Farewell(_done) => scene.remember_place(now),
            }
        }
        for input in inputs {
            if matches!(input, Input::Changed | Input::Wiped) {
                survey_at.get_or_insert(now + if scene.is_riding() { RIDING } else { WATCHING });
            }
            scene.feel(input, now);
        }
        scene.advance(now);
        scene.draw(screen)?;
        if cfg!(windows) && scene.is_crowded_out() {
            survey_at.get_or_insert(now + PEEK_EVERY);
        }
        let deadline = scene.deadline(now).into_iter().chain(survey_at).min();
        inputs = screen.wait(deadline.map(|at| at.saturating_sub(began.elapsed())))?;
    }
}
