//! Two things that Linux's sound library can only be asked in C.

#![allow(unsafe_code)]

use alsa_sys as alsa;
use std::ffi::{c_char, c_int};

/// Stops ALSA printing to the terminal from this thread. With no sound card it prints eight lines at every try.
pub(crate) fn hush() {
    type Text = *const c_char;
    extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut alsa::__va_list_tag) {}
    // SAFETY: the handler has the type that ALSA asks for, and touches nothing.
    unsafe { alsa::snd_lib_error_set_local(Some(ignore)) };
}

/// Fyrox opens the sound device along with the window. It would play only silence, keep a simple card from us, and
/// spin a core if the device went away. So ALSA knows of no devices while `open` runs. Call this before any sound starts.
pub(crate) fn without_the_engines_sound<T>(open: impl FnOnce() -> T) -> T {
    hush();
    let mut devices = std::ptr::null_mut();
    // SAFETY: no other thread uses ALSA yet, and the list is touched only while we hold a reference to it.
    unsafe {
        if alsa::snd_config_update_ref(&mut devices) >= 0 {
            alsa::snd_config_delete_compound_members(devices);
            alsa::snd_config_unref(devices);
        }
    }
    let opened = open();
    // SAFETY: it takes no pointer. ALSA reads its list afresh when it is next asked for a device.
    unsafe { alsa::snd_config_update_free_global() };
    opened
}
