//! Runs the real `vineguard` binary, as a user would. One test program, because each one links the engine again.

mod balance;
#[cfg(target_os = "linux")]
mod bench;
mod check;
mod desk;
#[cfg(target_os = "linux")]
mod displays;
mod editions;
#[cfg(target_os = "linux")]
mod platforms;
mod replay;
mod scores;
#[cfg(target_os = "linux")]
mod screen;
mod share;
mod simulate;
#[cfg(target_os = "linux")]
mod spoilt_files;
#[cfg(target_os = "linux")]
mod stopping;
mod usage;
#[cfg(target_os = "linux")]
mod window;
