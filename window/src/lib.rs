//! The window: the whole game, without a terminal. It draws offers, and holds no rule of the game.
//! Internal to Pocketkin.

mod chores;
#[cfg(target_os = "linux")]
mod colour_scheme;
mod compact;
mod dialog;
mod frame;
mod gallery;
mod hand_care;
mod inbox;
mod line;
mod living_room;
mod moment;
mod onlookers;
mod pages;
mod question;
mod shared;
mod size;
mod stage;
mod theme;
mod trace;
mod troupe;
mod widgets;
mod window;
mod words;

use eframe::egui::{IconData, ViewportBuilder};
use pocketkin_dialogue::{Outcome, Owner};
use pocketkin_home::Home;
use pocketkin_language::render;
use pocketkin_process::{arguments, logging};
use pocketkin_programs::{
    terminal,
    windows::{self, Page, WindowLock, Wish},
};
use std::{io::IsTerminal, process::ExitCode};

pub use window::Window;

const APP_ID: &str = "pocketkin";

const HELP: &str = "\
Opens Pocketkin's window, or raises it, and starts the daemon and the tray if need be.

Usage: pocketkin-window [PAGE] [--dir DIR]

  PAGE       welcome, home, room, garden, kitchen, games, shop, bag, outings, pets, scrapbook,
             diary or settings
  --dir DIR  Use the installation under DIR, as POCKETKIN_DIR does";

pub fn main() -> ExitCode {
    let wishes = Page::ALL.map(Wish::Show).into_iter().chain([Wish::Raise, Wish::Name]);
    let words: Vec<_> = wishes.map(Wish::as_str).collect();
    arguments::run(windows::PROGRAM, HELP, &words, |home, word| {
        run(home, word.and_then(Wish::parse)).map_err(|why| why.reason())
    })
}

fn icon() -> IconData {
    eframe::icon_data::from_png_bytes(include_bytes!("../../packaging/pocketkin.png"))
        .unwrap_or_default()
}

fn run(home: Home, asked: Option<Wish>) -> Outcome<ExitCode> {
    let wish = asked.unwrap_or(Wish::Raise);
    home.create()?;
    let Some(mut lock) = WindowLock::claim(&home)? else {
        windows::ask(&home, wish);
        return Ok(ExitCode::SUCCESS);
    };

    windows::set_trouble(&home, None);
    logging::start(home.log("window"), false);
    let viewport = ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_title("Pocketkin")
        .with_icon(icon())
        .with_inner_size(size::last(&home))
        .with_min_inner_size(size::LEAST);
    let viewport = ViewportBuilder { position: size::last_place(&home), ..viewport };
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let open = |creation: &eframe::CreationContext| {
        let window = Window::new(home.clone(), &creation.egui_ctx, wish)?;
        #[cfg(target_os = "linux")]
        colour_scheme::follow(&creation.egui_ctx);
        window.listen(lock.open()?);
        Ok(Box::new(window) as Box<dyn eframe::App>)
    };

    let Err(why) = eframe::run_native("pocketkin", options, Box::new(open)) else {
        return Ok(ExitCode::SUCCESS);
    };
    log::error!("{why}");
    let words = match why {
        eframe::Error::AppCreation(why) => why.to_string(),
        eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_) => {
            render!("window-no-screen", why = why.to_string())
        }
        _ => render!("window-no-opengl"),
    };

    windows::set_trouble(&home, Some(&words));
    drop(lock);
    // The pet does without.
    chores::AtTheWindow::looking(&home).daemon()?;

    // The command and the tray name a page, and tell the owner themselves.
    if asked.is_none() && !std::io::stderr().is_terminal() && words == render!("window-no-opengl") {
        offer_the_live_view(&home)?;
    }
    Err(pocketkin_programs::launch::NotStarted::NoWindow(words).into())
}

/// Where no dialog can be shown, nobody has said no.
fn offer_the_live_view(home: &Home) -> Outcome {
    let question = rfd::MessageDialog::new()
        .set_title("Pocketkin")
        .set_description(render!("window-offer-the-live-view"))
        .set_buttons(rfd::MessageButtons::YesNo);
    if question.show() != rfd::MessageDialogResult::No {
        terminal::open_view(home)?;
    }
    Ok(())
}
