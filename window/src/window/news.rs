//! Takes in what the daemon, the chores and other programs have to say.

use super::{Connection, Window};
use crate::{chores::Report, dialog::Dialog, inbox::Mail, line::Line, moment::Moment};
use eframe::egui::{Context, UserAttentionType, ViewportCommand};
use pocketkin_acting::{Act, PET, Scene, subject_at, time_to_read};
use pocketkin_client::{NoResult, Request, link::News, offers::options};
use pocketkin_programs::windows::{Page, Wish};
use pocketkin_protocol::{
    ErrorCode, Event, EventKind, Reply, Status, Update, build,
    calls::{self, Call},
};
use std::rc::Rc;

const MOST_MOMENTS: usize = 6;

impl Window {
    fn obey(&mut self, wish: Wish) {
        match wish {
            Wish::Show(page) => {
                self.shared.question = None;
                self.shared.go(page);
            }
            Wish::Name => self.moments = Moment::hatching(&self.shared, true).into_iter().collect(),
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

    fn update(&mut self, Update { event, status, .. }: Update, now: f64) {
        let shared = &mut self.shared;
        let before = std::mem::replace(&mut shared.status, Rc::new(status));
        let status = shared.status.clone();
        let is_first = !matches!(self.connection, Connection::Made);
        if matches!(self.connection, Connection::Awaited) {
            shared.chore(crate::chores::offer_to_update_the_hooks);
            shared.chore(crate::chores::bring_the_skins_up_to_date);
        }
        self.connection = Connection::Made;
        if before.revision != status.revision || is_first {
            shared.gallery.tidy(true);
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
        let active = |status: &Status| status.pet.as_ref().map(|pet| pet.id.clone());
        if before.save != status.save || active(&before) != active(&status) {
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

        shared.troupe.habits =
            status.pet.as_ref().map(|pet| pet.habits.clone()).unwrap_or_default();
        shared.troupe.cast(PET, Some(subject_at(&event, &status)), status.revision);
        let scene = Scene::of(&event, &status);
        match Moment::of(&scene, &event, &before, shared) {
            Some(moment) => {
                if moment.ends_at_home() {
                    shared.go(Page::Home);
                }
                self.moments.truncate(MOST_MOMENTS);
                self.moments.push_back(moment);
            }
            None => self.act_out(scene, &event, now),
        }

        if let Some(wish) = self.wish.take() {
            self.shared.shows_discipline = self.shared.settings.view.discipline;
            self.pages.open(&mut self.shared);
            self.obey(wish);
        }
    }

    fn act_out(&mut self, scene: Scene, event: &Event, now: f64) {
        let shared = &mut self.shared;
        if matches!(event.kind, EventKind::Notice | EventKind::NoticeClosed) {
            return;
        }
        if let Some(words) = scene.speech {
            let until = now + time_to_read(&words).as_secs_f64();
            shared.speech = Some((words, until));
            shared.speaker.clone_from(&scene.housemate);
        }
        // A game's page acts out its own moves.
        if shared.page == Page::Games {
            return;
        }

        let player = scene.housemate.map_or(Some(PET), |key| shared.troupe.id_of(&key));
        if let Some(id) = player.filter(|_| !scene.acts.is_empty()) {
            shared.troupe.play_as(id, scene.acts);
        }
        let is_quiet =
            matches!(event.kind, EventKind::Speech | EventKind::Warning | EventKind::Changed);
        if !event.text.is_empty() && !is_quiet {
            shared.line = Line::of(event, &[], now);
        }
    }

    fn answered(&mut self, request: &Request, answer: Result<Box<Reply>, NoResult>, now: f64) {
        let shared = &mut self.shared;
        if request.method == calls::Cook::METHOD && answer.is_ok() {
            self.pages.kitchen.hear();
        }
        match answer {
            // The round goes on.
            Ok(_)
                if request.method == calls::Play::METHOD && !request.params["until"].is_null() => {}
            Ok(reply) if request.method == calls::Play::METHOD => {
                self.pages.games.hear(shared, request, *reply, now)
            }
            Ok(reply) if matches!(reply.event.kind, EventKind::Visitor | EventKind::Answered) => {}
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
                shared.troupe.play([Act::of("refuse")]);
            }
        }
    }

    fn chore_is_done(&mut self, report: Report, now: f64) {
        self.shared.chores -= 1;
        self.shared.link.refresh();
        if !std::mem::replace(&mut self.is_following, true) {
            self.shared.link.follow(build!(calls::Subscribe { notices: Some(false) }));
        }
        if let Some(skin) = report.to_sort.clone().filter(|_| report.warnings.is_empty()) {
            self.shared.go(pocketkin_programs::windows::Page::Pets);
            self.shared.skin_to_sort = Some(skin);
            self.shared.line = Line::plain(report.text.lines().next().unwrap_or_default(), now);
        } else if report.has_failed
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

        while let Ok(mail) = self.inbox.try_recv() {
            match mail {
                Mail::FromTheDaemon(delivery) => match self.shared.link.receive(delivery) {
                    News::Update(update) => self.update(*update, now),
                    News::Lost(why) => self.connection = Connection::Lost(why),
                    News::Answered { request, answer, .. } => {
                        let reply = answer.map(|it| serde_json::from_value(it).unwrap_or_default());
                        self.answered(&request, reply, now);
                    }
                    News::Fetched { .. } => {}
                },
                Mail::Asked(question) => self.shared.dialogs.push_back(question.into()),
                Mail::Progress(words) => self.shared.progress = words,
                Mail::Done(report) => self.chore_is_done(report, now),
                Mail::Wish(wish) => self.summoned(context, wish),
            }
        }
        self.keep_up_appearances(context);
    }
}
