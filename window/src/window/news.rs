//! Takes in what the daemon, the chores and other programs have to say.

use super::{Connection, Window};
use crate::{chores::Report, dialog::Dialog, line::Line, link::News, moment::Moment};
use eframe::egui::{Context, UserAttentionType, ViewportCommand};
use pocketkin_art::Subject;
use pocketkin_client::{
    NoResult, Request,
    offers::options,
    windows::{Page, Wish},
};
use pocketkin_protocol::{
    ErrorCode, EventKind, Reply, Status, Update,
    calls::{self, Call},
};
use std::rc::Rc;

/// A new form comes in the status just before the event that tells of it. So that the page does not
/// give it away, the pet keeps its old one for this long, in seconds.
const DISCRETION: f64 = 0.3;
const MOST_MOMENTS: usize = 6;

impl Window {
    fn obey(&mut self, wish: Wish) {
        match wish {
            Wish::Show(page) => self.shared.go(page),
            Wish::Name => {
                self.moments = Moment::hatching(&self.shared.status, true).into_iter().collect()
            }
            Wish::Raise | Wish::Close => {}
        }
    }

    fn summoned(&mut self, context: &Context, wish: Wish) {
        if wish == Wish::Close {
            return context.send_viewport_cmd(ViewportCommand::Close);
        }
        // Where it cannot be raised, it may still ask for attention.
        let attention = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
        for command in [ViewportCommand::Minimized(false), ViewportCommand::Focus, attention] {
            context.send_viewport_cmd(command);
        }
        // Whoever opens it has nobody to hide it from.
        if self.is_hidden() {
            self.shared.link.send(options::boss(&self.shared.status).request);
        }
        self.shared.compact = None;
        match &mut self.wish {
            Some(_) if wish == Wish::Raise => {}
            Some(first) => *first = wish,
            None => self.obey(wish),
        }
    }

    /// Any care ends an outing's tale, and a cuddle is the first thing that a returning pet gets.
    fn keep_the_tale(&mut self, status: &mut Status) {
        let before = &self.shared.status;
        if status.tale.is_some() {
            self.shared.has_shown_the_tale &= status.tale == before.tale;
        } else if !self.shared.has_shown_the_tale
            && (&before.save, &before.resting) == (&status.save, &status.resting)
            && status.pet.as_ref().is_some_and(|pet| pet.back_at.is_none())
        {
            (status.tale, status.story, status.finds) =
                (before.tale.clone(), before.story.clone(), before.finds.clone());
        }
    }

    fn update(&mut self, Update { event, mut status, .. }: Update, now: f64) {
        self.keep_the_tale(&mut status);
        let shared = &mut self.shared;
        let before = std::mem::replace(&mut shared.status, Rc::new(status));
        let (status, is_first) =
            (shared.status.clone(), !matches!(self.connection, Connection::Made));
        if matches!(self.connection, Connection::Awaited) {
            shared.chore(crate::chores::offer_to_update_the_hooks);
        }
        self.connection = Connection::Made;
        if before.revision != status.revision || is_first {
            shared.gallery.tidy(true);
            shared.actor.redraw();
        }
        if (before.revision, &before.preferences) != (status.revision, &status.preferences)
            || is_first
        {
            shared.link.refresh();
        }
        if let Some(compact) = shared.compact.as_mut().filter(|_| is_first) {
            compact.tell_again(&shared.home);
        }
        // What was being asked about one pet must not be done to another.
        if (&before.save, &before.resting) != (&status.save, &status.resting) {
            shared.dialogs.retain(|dialog| !dialog.is_about_the_game());
            self.moments.retain(|moment| !moment.asks_a_name() && before.save == status.save);
        }
        if before.save != status.save {
            shared.link.forget();
            self.pages.forget_the_game();
            shared.speech = None;
            if status.save.is_some() && shared.page == Page::Welcome {
                shared.go(Page::Home);
            }
        }
        let habits = status.pet.iter().flat_map(|pet| &pet.habits);
        shared.actor.habits = habits.filter_map(|it| shared.gallery.studio.habit(it)).collect();
        let moment = Moment::of(&event, &before, &status, &shared.actor.subject);
        let moment = moment.or_else(|| Moment::of_a_find(&event, &status, &shared.gallery.studio));
        if is_first
            || moment.as_ref().is_some_and(Moment::shows_a_new_form)
            || shared.actor.subject.has_the_form_of(&Subject::of(&status))
        {
            shared.actor.show(Subject::of(&status));
        } else {
            self.changes_look_at.get_or_insert(now + DISCRETION);
        }
        if let Some(moment) = moment {
            if moment.ends_at_home() {
                shared.go(Page::Home);
            }
            self.moments.truncate(MOST_MOMENTS);
            self.moments.push_back(moment);
        } else if !matches!(event.kind, EventKind::Notice | EventKind::NoticeClosed) {
            // A game's page acts out its own moves.
            if shared.page != Page::Games {
                event.cue.inspect(|cue| shared.actor.play([cue.as_str()]));
                let is_quiet = matches!(
                    event.kind,
                    EventKind::Speech | EventKind::Warning | EventKind::Changed
                );
                if !event.text.is_empty() && !is_quiet {
                    shared.line = Line::of(&event, &[], now);
                }
            }
            if let Some(words) = event.speech {
                shared.speech =
                    Some((words.clone(), now + 3.0 + words.chars().count() as f64 / 15.0));
            }
        }
        if let Some(wish) = self.wish.take() {
            self.shared.shows_discipline = self.shared.settings.view.discipline;
            self.pages.open(&mut self.shared);
            self.obey(wish);
        }
    }

    fn answered(&mut self, request: &Request, answer: Result<Box<Reply>, NoResult>, now: f64) {
        let shared = &mut self.shared;
        match answer {
            Ok(reply) if request.method == calls::Play::METHOD => {
                self.pages.games.hear(shared, request, *reply, now)
            }
            Ok(reply) if reply.event.kind == EventKind::Visitor => {}
            // A setting shows itself, and a moment has words of its own.
            Ok(_) if request.method == calls::SetSetting::METHOD || !self.moments.is_empty() => {
                shared.line = Line::default()
            }
            Ok(reply) if reply.event.kind == EventKind::Hatched => {}
            Ok(reply) => shared.line = Line::of(&reply.event, &reply.also, now),
            Err(NoResult::Refused(why)) if why.code == ErrorCode::QUESTION => {
                shared.dialogs.push_back(Dialog::of_the_daemon(&why.message, request));
            }
            Err(why) => {
                shared.line = Line::refusal(&why, now);
                shared.actor.play(["refuse"]);
            }
        }
    }

    fn chore_is_done(&mut self, report: Report, now: f64) {
        self.shared.chores -= 1;
        if !std::mem::replace(&mut self.is_following, true) {
            self.shared.link.follow();
        }
        if report.has_failed
            || report.next.is_some()
            || !report.warnings.is_empty()
            || report.text.contains('\n')
        {
            self.shared.dialogs.push_back(report.into());
        } else if !report.text.is_empty() {
            self.shared.line = Line::plain(&report.text, now);
        }
    }

    /// Takes in the news. This goes on while the window is minimised.
    pub fn listen_up(&mut self, context: &Context) {
        let now = context.input(|input| input.time);
        self.shared.gallery.tidy(false);
        // The owner may have changed a file meanwhile.
        if context.input(|it| it.events.contains(&eframe::egui::Event::WindowFocused(true))) {
            self.shared.link.refresh();
        }
        while let Some(news) = self.shared.link.next() {
            match news {
                News::Update(update) => self.update(*update, now),
                News::Lost(why) => self.connection = Connection::Lost(why),
                News::Answered(request, answer) => self.answered(&request, answer, now),
                News::Asked(question) => self.shared.dialogs.push_back(question.into()),
                News::Done(report) => self.chore_is_done(report, now),
                News::Wish(wish) => self.summoned(context, wish),
                News::Loaded(..) => {}
            }
        }
        match self.changes_look_at {
            Some(at) if at > now => context.request_repaint_after_secs((at - now) as f32),
            Some(_) => {
                self.changes_look_at = None;
                self.shared.actor.show(Subject::of(&self.shared.status));
            }
            None => {}
        }
        self.keep_up_appearances(context);
    }
}
