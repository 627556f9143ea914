//! Gives the pet whatever it wants most.
//!
//! `cargo run -p pocketkin-protocol --example carer -- SOCKET`, with the socket that
//! `pocketkin paths` shows.

use pocketkin_protocol::{Client, build, calls};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let socket = std::env::args().nth(1).ok_or("give the socket's path")?;
    let mut client = Client::connect(socket.as_ref())?;
    let status = client.call(&calls::GetStatus::default())?;
    println!("{}", status.headline());
    if let Some(action) = status.pet.and_then(|pet| pet.wish?.action) {
        println!("{}", client.call(&build!(calls::Act { action }))?.event.text);
    }
    Ok(())
}
