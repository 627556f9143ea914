//! Tests of the real programs, each in an installation of its own.

#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod support;

mod agents;
mod attention;
mod bodies;
mod cards;
mod commands;
#[cfg(all(target_os = "linux", feature = "tray"))]
mod desktops;
mod diary;
mod downloads;
#[cfg(target_os = "linux")]
mod faults;
mod fixtures;
mod game;
mod gifs;
#[cfg(all(target_os = "linux", feature = "tray"))]
mod good_guest;
mod home;
mod hooks;
mod household;
mod importing;
mod instance;
mod jobs;
mod languages;
#[cfg(feature = "window")]
mod making;
#[cfg(all(target_os = "linux", feature = "tray"))]
mod on_wayland;
#[cfg(all(target_os = "linux", feature = "tray"))]
mod on_x11;
mod packs;
mod plugins;
mod recordings;
mod remote_jobs;
mod samples;
mod saves;
mod shell;
mod shimeji;
mod socket;
mod sync;
mod time;
#[cfg(all(target_os = "linux", feature = "tray"))]
mod tray;
mod view;
#[cfg(feature = "window")]
mod window;
#[cfg(all(target_os = "linux", feature = "tray", feature = "window"))]
mod window_on_a_desktop;
#[cfg(feature = "window")]
mod window_survey;
mod work;
