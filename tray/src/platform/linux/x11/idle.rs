//! Has the server tell us when the owner leaves and returns, so that nothing is polled.

use super::{Outcome, X11};
use crate::{
    desktop::screen::{Input, owner_leaves_after},
    platform::linux::idle_on_gnome::IdleWatch,
};
use x11rb::{
    connection::Connection,
    protocol::sync::{Alarm, ConnectionExt as _, CreateAlarmAux, Int64, TESTTYPE},
};

#[derive(Default)]
pub enum Idleness {
    #[default]
    Unknown,
    /// The alarm that goes off when they leave. The other one is for their return.
    FromTheServer {
        left: Alarm,
        has_left_already: bool,
    },
    FromGnome(IdleWatch),
}

impl Idleness {
    pub fn meaning_of(&self, alarm: Alarm) -> Option<Input> {
        let Self::FromTheServer { left, .. } = self else { return None };
        Some(if alarm == *left { Input::OwnerLeft } else { Input::OwnerReturned })
    }

    /// What has been learnt other than by an event.
    pub fn take(&mut self) -> Option<Input> {
        match self {
            Self::FromTheServer { has_left_already, .. } => {
                std::mem::take(has_left_already).then_some(Input::OwnerLeft)
            }
            Self::FromGnome(watch) => watch.take(),
            Self::Unknown => None,
        }
    }
}

impl X11 {
    pub(super) fn watch_for_idleness(&self) -> Outcome<Idleness> {
        if self.is_xwayland {
            return Ok(Idleness::FromGnome(IdleWatch::new(self.doorbell.waker())));
        }

        let x = &self.x;
        x.sync_initialize(3, 1)?.reply()?;
        let counters = x.sync_list_system_counters()?.reply()?.counters;
        let counter =
            counters.iter().find(|it| it.name == b"IDLETIME").ok_or("no idle time")?.counter;
        let limit = Int64 { hi: 0, lo: owner_leaves_after().as_millis() as u32 };

        let [left, returned] = [x.generate_id()?, x.generate_id()?];
        for (alarm, test) in
            [(left, TESTTYPE::POSITIVE_TRANSITION), (returned, TESTTYPE::NEGATIVE_TRANSITION)]
        {
            let how = CreateAlarmAux::new().counter(counter).value(limit).test_type(test);
            x.sync_create_alarm(alarm, &how.delta(Int64::default()).events(1))?;
        }
        let idle = x.sync_query_counter(counter)?.reply()?.counter_value;
        Ok(Idleness::FromTheServer { left, has_left_already: (idle.hi, idle.lo) >= (0, limit.lo) })
    }
}
