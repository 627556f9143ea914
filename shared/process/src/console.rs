//! The caller's console.

/// Lets a program that opens no console of its own print to its caller's.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn join() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes no pointer, and only fails if there is no such console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Here a program has its caller's terminal already.
#[cfg(not(windows))]
pub fn join() {}
