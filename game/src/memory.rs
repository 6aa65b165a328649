//! Hands freed memory back to the system.

/// Opening the window and decoding the art free tens of megabytes, which glibc would otherwise keep to itself.
pub fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it takes no pointer, and may be called at any time from any thread.
    unsafe {
        libc::malloc_trim(0);
    }
}
