//! The rules, in virtual time.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod table;

mod nights;
mod properties;
