//! The tray's one connection to the session bus. GNOME lets only the connection that showed a
//! pop-up close it, and takes it down when that connection goes.

use futures_lite::future;
use pocketkin_language::render;
use std::{sync::OnceLock, time::Duration};
use zbus::{
    Connection, Message,
    export::serde::{Serialize, de::DeserializeOwned},
    proxy::{Builder, CacheProperties, MethodFlags, Proxy},
    zvariant::{DynamicType, OwnedValue, Type},
};

/// A name, a path and an interface.
pub type Address = [&'static str; 3];

pub const DBUS: Address = ["org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus"];
const PATIENCE: Duration = Duration::from_secs(3);

pub fn connection() -> zbus::Result<&'static Connection> {
    static BUS: OnceLock<zbus::Result<Connection>> = OnceLock::new();
    let connect = || future::block_on(within(PATIENCE, Connection::session()));
    BUS.get_or_init(connect).as_ref().map_err(Clone::clone)
}

pub async fn within<T>(
    most: Duration,
    work: impl Future<Output = zbus::Result<T>>,
) -> zbus::Result<T> {
    let give_up = async {
        async_io::Timer::after(most).await;
        Err(zbus::Error::Failure(render!("tray-no-answer")))
    };
    future::or(work, give_up).await
}

/// Calls a method, and starts the service if that is how it runs.
pub async fn call(
    [name, path, interface]: Address,
    method: &str,
    body: &(impl Serialize + DynamicType),
    patience: Duration,
) -> zbus::Result<Message> {
    within(patience, connection()?.call_method(Some(name), path, Some(interface), method, body))
        .await
}

/// Asks a service that is running already. One that is installed but not in use stays asleep.
pub async fn ask<T: DeserializeOwned + Type>(
    [name, path, interface]: [&str; 3],
    method: &str,
    body: &(impl Serialize + DynamicType),
) -> Option<T> {
    let answer = async {
        let builder = Builder::new(connection()?).cache_properties(CacheProperties::No);
        let proxy: Proxy =
            builder.destination(name)?.path(path)?.interface(interface)?.build().await?;
        proxy.call_with_flags(method, MethodFlags::NoAutoStart.into(), body).await
    };
    within(PATIENCE, answer).await.ok()?
}

pub async fn property<T: TryFrom<OwnedValue>>(
    [name, path, interface]: Address,
    key: &str,
) -> Option<T> {
    let properties = [name, path, "org.freedesktop.DBus.Properties"];
    ask::<OwnedValue>(properties, "Get", &(interface, key)).await?.try_into().ok()
}

/// The connection that has a name, if any does.
pub async fn owner(name: &str) -> Option<String> {
    ask(DBUS, "GetNameOwner", &name).await
}
