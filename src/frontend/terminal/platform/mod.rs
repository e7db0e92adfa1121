//! The code that differs between operating systems.

#[cfg(unix)]
mod job_control;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub(super) use system::{
    SUPPORTS_FLOW_CONTROL, Stdout, can_suspend, open_stdout, open_terminal, read_input_chunks,
    spawn_signal_thread, suspend_process_group,
};
