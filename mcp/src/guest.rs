//! Calls the daemon, which holds a guest to the permissions that it names.

use pocketkin_client::NoResult;
use pocketkin_home::{Home, instance};
use pocketkin_language::render;
use pocketkin_protocol::{
    self as protocol, Agent, Job, PROTOCOL, Permission, Reaction, Reply, build,
    calls::{Call, GetStatus, Hello, React},
};
use std::{collections::BTreeMap, sync::Mutex, time::Duration};

const NAME: &str = "mcp";
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Guest {
    home: Home,
    /// The jobs that it has left working or waiting, and their labels.
    under_way: Mutex<BTreeMap<String, String>>,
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
            .map_err(|why| NoResult::before_the_call(why).to_string())?
            .guest
        {
            return Err(render!("mcp-old-daemon"));
        }
        client.call(call).map_err(|why| NoResult::from(why).to_string())
    }

    /// Each agent has a server of its own, and all of them are one guest.
    fn react(&self, state: Reaction, id: &str, label: Option<String>) -> Result<Reply, String> {
        self.call(&build!(React { state, label, id: Some(format!("{}:{id}", std::process::id())) }))
    }

    pub fn report(
        &self,
        state: Reaction,
        id: Option<String>,
        label: Option<String>,
    ) -> Result<Reply, String> {
        let folder =
            || Some(std::env::current_dir().ok()?.file_name()?.to_string_lossy().into_owned());
        let mut under_way = self.under_way.lock().map_err(|why| why.to_string())?;
        let key = id.clone().unwrap_or_default();
        let label = label.or_else(|| under_way.get(&key).cloned()).or(id).or_else(folder);
        let reply = self.react(state, &key, label.clone())?;
        match state {
            Reaction::Working | Reaction::Waiting => {
                under_way.insert(key, label.unwrap_or_default())
            }
            _ => under_way.remove(&key),
        };
        Ok(reply)
    }

    /// Whether hooks report the sessions of the agent that calls itself this, such as `claude-code`.
    /// It is in the middle of a turn as it calls us, so they would have made a job of that.
    pub fn is_followed_by_hooks(&self, client: &str) -> Result<bool, String> {
        let Some(agent) = Agent::ALL.iter().find(|it| client.starts_with(it.as_str())) else {
            return Ok(false);
        };
        // A job of its own that it has begun must still be ended.
        if self.under_way.lock().is_ok_and(|jobs| jobs.contains_key("")) {
            return Ok(false);
        }

        let jobs = self.call(&GetStatus::default())?.work;
        let is_under_way = |job: &Job| matches!(job.state, Reaction::Working | Reaction::Waiting);
        Ok(jobs.iter().any(|job| is_under_way(job) && job.id.starts_with(&format!("{agent}:"))))
    }

    /// An agent that has gone neither works nor waits.
    pub fn leave(&self) {
        let jobs = self.under_way.lock().map(|it| it.clone()).unwrap_or_default();
        let _ = jobs.keys().try_for_each(|id| self.react(Reaction::Idle, id, None).map(drop));
    }
}
