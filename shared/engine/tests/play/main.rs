//! The rules, in virtual time.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod table;

mod choices;
mod collecting;
mod companion;
mod contests;
mod cypet;
mod dynpet;
mod hercules;
mod home;
mod household;
mod later_life;
mod making;
mod merging;
mod mypet;
mod nights;
mod places;
mod properties;
mod rules_files;
mod year;
