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

/// Otherwise each thread's heap keeps 128 KiB of what it has freed.
pub fn keep_no_spare_room() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes no pointer.
    let _ = unsafe { libc::mallopt(libc::M_TOP_PAD, 16 << 10) };
}

/// Gives what `make` does, in as few pages as it can fill.
///
/// Parsing leaves its result strewn among the gaps of its scratch work, on a deep stack. Each thread
/// has a heap and a stack of its own, so one makes it and another copies it.
pub fn make_compactly<T: Clone + Send + Sync>(make: impl FnOnce() -> T + Send) -> T {
    fn on_a_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
        let outcome = std::thread::scope(|scope| scope.spawn(work).join());
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
    on_a_thread(|| {
        let strewn = make();
        on_a_thread(|| strewn.clone())
    })
}

pub fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call takes no pointer, and touches only memory that is free.
    let _ = unsafe { libc::malloc_trim(0) };
}
