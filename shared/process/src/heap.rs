//! Keeps glibc's allocator from holding on to what was needed only for a moment.

#![allow(unsafe_code)]

/// Otherwise each thread gets a heap of its own, which hardly ever shrinks.
pub fn share_between_threads() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes no pointer.
    let _ = unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
}

pub fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes no pointer, and touches only memory that is free.
    let _ = unsafe { libc::malloc_trim(0) };
}
