//! What is printed on the keys, before any has been pressed. winit tells that only of a key as it goes down.
//! The web page asks its browser, and elsewhere each key is learnt as it is used.

use crate::input::devices::{Devices, KeyPress};
use fyrox::keyboard::KeyCode;
use fyrox::platform::scancode::PhysicalKeyExtScancode;

#[rustfmt::skip]
const KEYS: [KeyCode; 34] = { use KeyCode::*; [
    KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
    KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote, Backslash,
    KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
] };

/// The release of a key that is not held teaches its letter, and does nothing else.
pub(super) fn teach(devices: &mut Devices) {
    let Some(letter_of) = layout() else { return };
    for key in KEYS {
        let text = key.to_scancode().and_then(&letter_of).map(String::from);
        devices.key(KeyPress { code: format!("{key:?}"), text, ..KeyPress::default() });
    }
}

#[cfg(target_os = "linux")]
fn layout() -> Option<impl Fn(u32) -> Option<char>> {
    use x11rb::protocol::xproto::ConnectionExt;
    let (server, _) = x11rb::connect(None).ok()?;
    // X11 counts keys from 8. Its symbols below 256 are Latin-1.
    let map = server.get_keyboard_mapping(8, 100).ok()?.reply().ok()?;
    let symbol = move |key: u32| map.keysyms.get(key as usize * usize::from(map.keysyms_per_keycode)).copied();
    Some(move |key| u8::try_from(symbol(key)?).ok().map(char::from))
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn layout() -> Option<impl Fn(u32) -> Option<char>> {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW};
    // SAFETY: it takes and gives only numbers.
    Some(|key| char::from_u32(unsafe { MapVirtualKeyW(MapVirtualKeyW(key, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) }))
}
