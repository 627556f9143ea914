//! Requests about the daemon and the installation.

use super::{Answer, Context, invalid};
use crate::storage;
use jiff::SignedDuration;
use pocketkin_engine::{Event, Happening, actions};
use pocketkin_home::{Settings, VERSION, memo::BossMode, settings::NotSet};
use pocketkin_language::{message, render};
use pocketkin_notation::Span;
use pocketkin_protocol::{calls::*, *};

const LONGEST_BOSS_MODE: Span = Span::days(30);

const LONGEST_GUEST_NAME: usize = 48;

fn become_guest(cx: &mut Context, mut guest: Guest) -> Result<(), Refusal> {
    guest.name = pocketkin_language::text::plain(&guest.name).trim().to_owned();
    if !(1..=LONGEST_GUEST_NAME).contains(&guest.name.chars().count()) {
        return Err(invalid(render!("daemon-guest-name-length", most = LONGEST_GUEST_NAME)));
    }
    if !cx.peer.actor().is_owner() {
        let why = render!("daemon-role-taken");
        return Err(Refusal::new(ErrorCode::DENIED, why));
    }
    cx.peer.guest.get_or_init(|| guest);
    cx.keeper.subscribers.remove(cx.peer);
    Ok(())
}

pub fn hello(mut cx: Context, call: Hello) -> Answer<Hello> {
    if call.protocol != PROTOCOL {
        let why = render!(
            "daemon-wrong-protocol",
            version = VERSION,
            protocol = PROTOCOL,
            client_protocol = call.protocol
        );
        return Err(Refusal::new(ErrorCode::PROTOCOL, why).with_remedy(Stop::default()));
    }

    if let Some(guest) = call.guest {
        become_guest(&mut cx, guest)?;
    }
    if let Some(plugin) = &cx.peer.plugin {
        plugin.state.set(PluginState::Running);
    }

    Ok(build!(Greeting {
        protocol: PROTOCOL,
        version: VERSION.into(),
        language: cx.keeper.installed.language.clone(),
        guest: cx.peer.guest.get().is_some()
    }))
}

pub fn status(cx: Context, _: GetStatus) -> Answer<GetStatus> {
    Ok(cx.keeper.status())
}

pub fn subscribe(cx: Context, call: Subscribe) -> Answer<Subscribe> {
    // A plugin or a guest hears notices, but is neither a person nor a desktop.
    let call =
        if cx.peer.actor().is_owner() { call } else { build!(Subscribe { notices: Some(false) }) };
    let status = cx.keeper.status_to_follow();
    cx.keeper.subscribers.add(cx.peer, &call);
    if call.desktop {
        cx.keeper.presence.log_in();
    }
    // A notice may have been waiting for a listener.
    cx.keeper.catch_up();
    Ok(status)
}

pub fn notice_missed(cx: Context, call: NoticeMissed) -> Answer<NoticeMissed> {
    if cx.keeper.work.alert_missed(call.id, cx.keeper.now) {
        return Ok(cx.keeper.status());
    }
    let reply = cx.keeper.play_locally(cx.peer.actor(), |turn| {
        actions::notice_missed(turn, call.id);
        Ok(Event::default())
    });
    Ok(reply?.status)
}

pub fn logout(cx: Context, _: Logout) -> Answer<Logout> {
    // The tray that says so is still subscribed; any other means that a desktop remains.
    if cx.keeper.subscribers.desktops() <= 1 {
        cx.keeper.presence.log_out();
    } else {
        cx.keeper.presence.log_in();
    }
    cx.keeper.save_now()?;
    Ok(cx.keeper.status())
}

pub fn stop(cx: Context, _: Stop) -> Answer<Stop> {
    let keeper = cx.keeper;
    // Every action is on disk already, so a failure here only shows as the usual warning.
    let _ = keeper.save_now();
    keeper.stopping = true;
    keeper.publish(vec![Happening { at: keeper.now, event: Event::bare(EventKind::Stopped) }]);
    Ok(keeper.status())
}

pub fn boss(cx: Context, call: Boss) -> Answer<Boss> {
    let keeper = cx.keeper;
    let span = match call.seconds {
        None => keeper.installed.settings.boss_wait.min(LONGEST_BOSS_MODE),
        Some(seconds) if (0.0..=LONGEST_BOSS_MODE.as_seconds()).contains(&seconds) => {
            Span::millis((seconds * 1000.0) as u64)
        }
        Some(_) => {
            return Err(invalid(render!("daemon-boss-length", most = LONGEST_BOSS_MODE)));
        }
    };
    let until = keeper
        .now
        .checked_add(SignedDuration::from_secs_f64(span.as_seconds()))
        .map_err(invalid)?;
    keeper.memo.boss = Some(BossMode { since: keeper.now, until });
    keeper.memo.store(&keeper.home);
    Ok(keeper.confirm(match span.is_zero() {
        true => message!("daemon-boss-over"),
        false => message!("daemon-boss-begun", time = span.in_words()),
    }))
}

pub fn set_setting(cx: Context, call: SetSetting) -> Answer<SetSetting> {
    let key = Settings::key(&call.key).map_err(invalid)?;
    Settings::set(&cx.keeper.home, &key, &call.value).map_err(|why| match why {
        NotSet::Invalid(why) => invalid(why),
        _ => storage::failed(why),
    })?;
    cx.keeper.installed.refresh_settings(&cx.keeper.home);
    Ok(cx.keeper.confirm(message!(
        "setting-set",
        key,
        value = pocketkin_language::text::plain(&call.value)
    )))
}
