//! Which save is open.

use super::{Keeper, SaveSlot};
use crate::storage::{OpenSave, catalogue};
use pocketkin_home::{files::Stamp, settings::Opening};

impl Keeper {
    pub(super) fn open_at_the_start(&mut self, has_run_before: bool) {
        let home = &self.home;
        let last = match has_run_before {
            true => self.memo.open.as_deref().map(catalogue::save_of),
            false => catalogue::last_written(home, catalogue::openable(home)),
        };
        let start = &self.installed.settings.start;
        let name = match start.open {
            Opening::Last => last,
            Opening::Save => catalogue::find(&start.save, &catalogue::openable(home))
                .inspect_err(|why| log::warn!("start.save: {why}"))
                .ok()
                .or(last),
            Opening::Choose | Opening::New | Opening::Nothing => None,
        };
        self.slot = name.map_or(SaveSlot::Empty, |name| self.try_to_open(name));
    }

    fn try_to_open(&self, name: String) -> SaveSlot {
        match OpenSave::open(&self.home, &name, self.moment()) {
            Ok(save) => SaveSlot::Open(Box::new(save)),
            Err(why) => SaveSlot::Stuck { name, why },
        }
    }

    /// Follows whatever has become of the files. The open save may have been deleted or renamed by
    /// another machine, and a machine with none open may have been brought one.
    pub(super) fn follow_the_files(&mut self) {
        let now = self.moment();
        match &mut self.slot {
            SaveSlot::Open(save) => save.reconcile(now),
            SaveSlot::Stuck { name, .. } => {
                let name = name.clone();
                self.slot = self.try_to_open(name);
            }
            SaveSlot::Empty => {}
        }
        if matches!(&self.slot, SaveSlot::Open(save) if save.is_deleted()) {
            self.slot = SaveSlot::Empty;
            self.saves_stamp = None;
        }
        if matches!(self.slot, SaveSlot::Empty) {
            self.open_a_newcomer();
        }
        self.remember_what_is_open();
    }

    fn open_a_newcomer(&mut self) {
        let stamp = Some(Stamp::of(&self.home.saves()));
        if self.installed.settings.start.open != Opening::Last
            || std::mem::replace(&mut self.saves_stamp, stamp) == stamp
        {
            return;
        }
        let Some(name) = catalogue::last_written(&self.home, catalogue::newcomers(&self.home))
        else {
            return;
        };
        match OpenSave::open(&self.home, &name, self.moment()) {
            Ok(save) if !save.is_deleted() => self.slot = SaveSlot::Open(Box::new(save)),
            Ok(_) => {}
            // It may be only half here.
            Err(_) => self.saves_stamp = None,
        }
    }

    fn remember_what_is_open(&mut self) {
        if self.memo.open.as_deref() != self.open_name() {
            self.memo.open = self.open_name().map(str::to_owned);
            self.memo.store(&self.home);
        }
    }

    /// Puts another save in the slot, or none. All that the last one can lose is idle time.
    pub fn switch_to(&mut self, save: Option<OpenSave>) {
        self.slot = save.map_or(SaveSlot::Empty, |save| SaveSlot::Open(Box::new(save)));
        self.remember_what_is_open();
    }
}
