//! Keeps glibc's allocator from holding on to what was needed only for a moment.

#![allow(unsafe_code)]

/// Otherwise each thread gets a heap of its own, which hardly ever shrinks.
pub fn share_between_threads() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes no pointer.
    let _ = unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
}

/// Otherwise the first large block that is freed makes glibc keep all later ones of its size.
///
/// The tray has them whenever a panel reads its icon: zbus makes a 64-byte value of each byte, twice.
pub fn keep_no_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for threshold in [libc::M_MMAP_THRESHOLD, libc::M_TRIM_THRESHOLD] {
        // Above the size of a pet's frame, which comes and goes too often to be mapped each time.
        const LARGE: libc::c_int = 512 << 10;
        // SAFETY: the call takes no pointer.
        let _ = unsafe { libc::mallopt(threshold, LARGE) };
    }
}

pub fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes no pointer, and touches only memory that is free.
    let _ = unsafe { libc::malloc_trim(0) };
}
