//! `pocketkin mcp`: lets a coding agent look after the pet, as a guest. Internal to Pocketkin.

mod guest;
mod tools;

use guest::Guest;
use rmcp::{ServiceExt, service::ServerInitializeError, transport::stdio};
use std::{error::Error, process::ExitCode, sync::Arc};

const HELP: &str = "Pocketkin's MCP server, on stdin and stdout. `pocketkin mcp` runs it.

Usage: pocketkin-mcp [--dir DIR]";

async fn serve(guest: Arc<Guest>) -> Result<(), Box<dyn Error>> {
    match tools::Tools(guest).serve(stdio()).await {
        Ok(running) => Ok(running.waiting().await.map(drop)?),
        Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
        Err(why) => Err(why.into()),
    }
}

async fn terminated() -> Option<()> {
    #[cfg(unix)]
    let signal = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate());
    #[cfg(windows)]
    let signal = tokio::signal::windows::ctrl_close();
    signal.ok()?.recv().await
}

pub fn main() -> ExitCode {
    pocketkin_process::arguments::run("pocketkin-mcp", HELP, &[], |home, _| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let guest = Arc::new(Guest::new(home));
        let served = runtime.block_on(async {
            tokio::select! {
                served = serve(Arc::clone(&guest)) => served,
                Ok(()) = tokio::signal::ctrl_c() => Ok(()),
                Some(()) = terminated() => Ok(()),
            }
        });
        guest.leave();
        // A read of stdin cannot be cancelled.
        runtime.shutdown_background();
        served.map(|()| ExitCode::SUCCESS)
    })
}
