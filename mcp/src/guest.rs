//! Calls the daemon, which holds a guest to the permissions that it names.

use pocketkin_home::{Home, instance};
use pocketkin_language::render;
use pocketkin_protocol::{
    self as protocol, PROTOCOL, Permission, Reaction, Reply, build,
    calls::{Call, Hello, React},
};
use std::{collections::BTreeSet, sync::Mutex, time::Duration};

const NAME: &str = "mcp";
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Guest {
    home: Home,
    /// The jobs that it has left working or waiting.
    under_way: Mutex<BTreeSet<Option<String>>>,
}

impl Guest {
    pub fn new(home: Home) -> Self {
        Self { home, under_way: Mutex::default() }
    }

    /// Each call connects afresh, so that the daemon may come and go. None starts it.
    /// An error is in words for the agent.
    pub fn call<C: Call>(&self, call: &C) -> Result<C::Answer, String> {
        let mut client =
            instance::connect(&self.home, PATIENCE).ok_or_else(|| render!("mcp-not-running"))?;
        let _ = client.set_timeout(Some(PATIENCE));
        let permissions =
            vec![Permission::Read, Permission::Care, Permission::Say, Permission::Work];
        let guest = Some(build!(protocol::Guest { name: NAME.into(), permissions }));
        // An older daemon would take it for the owner.
        if !client
            .call(&build!(Hello { protocol: PROTOCOL, guest }))
            .map_err(|why| why.to_string())?
            .guest
        {
            return Err(render!("mcp-old-daemon"));
        }
        client.call(call).map_err(|why| why.to_string())
    }

    pub fn report(&self, report: React) -> Result<Reply, String> {
        let reply = self.call(&report)?;
        if let Ok(mut under_way) = self.under_way.lock() {
            match report.state {
                Reaction::Working | Reaction::Waiting => under_way.insert(report.id),
                _ => under_way.remove(&report.id),
            };
        }
        Ok(reply)
    }

    /// An agent that has gone neither works nor waits.
    pub fn leave(&self) {
        let ids = self.under_way.lock().map(|it| it.clone()).unwrap_or_default();
        let _ = ids
            .into_iter()
            .try_for_each(|id| self.call(&build!(React { state: Reaction::Idle, id })).map(drop));
    }
}
