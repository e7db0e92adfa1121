//! Runs a program on a pseudo-terminal, and emulates its terminal behind a simulated network link.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, thread};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

/// The maximum wait for any condition before the test fails.
const WAIT_TIMEOUT: Duration = Duration::from_secs(30);
const CURSOR_QUERY: &[u8] = b"\x1b[6n";

/// The simulated connection between the program and the terminal emulator.
#[derive(Clone, Copy)]
pub struct SimulatedLink {
    pub bytes_per_second: f64,
    pub round_trip: Duration,
    /// Whether the terminal replies to cursor position queries.
    pub replies_to_queries: bool,
}

impl SimulatedLink {
    pub const LOCAL: Self = Self {
        bytes_per_second: f64::INFINITY,
        round_trip: Duration::ZERO,
        replies_to_queries: true,
    };
    pub const SLOW: Self = Self {
        bytes_per_second: 8000.0,
        round_trip: Duration::from_millis(200),
        replies_to_queries: true,
    };
}

/// The master side of the pty. A thread reads it without back pressure, as sshd does.
struct Pty {
    master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    output_receiver: Receiver<Vec<u8>>,
}

/// A shell script on a pty, with the emulated terminal that displays its output.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    pty: Option<Pty>,
    pub link: SimulatedLink,
    link_idle_time: Instant,
    output_in_flight: VecDeque<(Instant, Vec<u8>)>,
    input_in_flight: VecDeque<(Instant, Vec<u8>)>,
    emulator: vt100::Parser,
    /// Every byte that has reached the emulator.
    pub output: Vec<u8>,
    /// The number of reads from the pty, which approximates the program's writes.
    pub write_count: usize,
}

fn build_pty_size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    /// Runs `script` with `sh` on a pty of `size`, given as columns and rows. The binary under test
    /// is on its `PATH`.
    pub fn spawn(script: &str, size: (u16, u16), link: SimulatedLink) -> Self {
        let directory = std::path::Path::new(env!("CARGO_BIN_EXE_hanoi")).parent().unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        command.env_clear();
        command.env("PATH", format!("{}:{}", directory.display(), env::var("PATH").unwrap()));
        command.env("TERM", "xterm-256color");
        command.env("LANG", "C.UTF-8");
        command.cwd(env::temp_dir());
        let pair = native_pty_system().openpty(build_pty_size(size)).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output_receiver)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while reader
                .read(&mut buffer)
                .is_ok_and(|length| length > 0 && sender.send(buffer[..length].to_vec()).is_ok())
            {
            }
        });
        let pty = Some(Pty {
            writer: pair.master.take_writer().unwrap(),
            master: pair.master,
            output_receiver,
        });
        let (columns, rows) = if size == (0, 0) { (80, 24) } else { size };
        let emulator = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        let (output_in_flight, input_in_flight) = Default::default();
        Self {
            child,
            pty,
            link,
            link_idle_time: Instant::now(),
            output_in_flight,
            input_in_flight,
            emulator,
            output: Vec::new(),
            write_count: 0,
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn get_screen_text(&self) -> String {
        self.screen().contents()
    }

    pub fn send_keys(&mut self, keys: &str) -> &mut Self {
        self.input_in_flight.push_back((Instant::now() + self.link.round_trip / 2, keys.into()));
        self
    }

    pub fn resize_window(&mut self, size: (u16, u16)) -> &mut Self {
        self.emulator.screen_mut().set_size(size.1.try_into().unwrap(), size.0.try_into().unwrap());
        self.pty.as_ref().unwrap().master.resize(build_pty_size(size)).unwrap();
        self
    }

    /// Closes the master side of the pty. The program must be writing, so that the reader thread
    /// ends too.
    pub fn hang_up(&mut self) -> &mut Self {
        self.pty = None;
        self
    }

    /// Transfers input and output for `duration`.
    pub fn run_for(&mut self, duration: Duration) -> &mut Self {
        let deadline = Instant::now() + duration;
        self.run_until(duration + WAIT_TIMEOUT, |_| Instant::now() >= deadline)
    }

    /// Transfers input and output until the screen contains `text`.
    #[track_caller]
    pub fn wait_for_text(&mut self, text: &str) -> &mut Self {
        self.wait_until(|screen| screen.contents().contains(text))
    }

    /// Transfers input and output until the screen satisfies `predicate`.
    #[track_caller]
    pub fn wait_until(&mut self, predicate: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        self.run_until(WAIT_TIMEOUT, |terminal| predicate(terminal.screen()))
    }

    /// Transfers input and output until the script has exited and all its output has arrived.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.run_until(WAIT_TIMEOUT, |terminal| terminal.child.try_wait().unwrap().is_some());
        self.run_for(Duration::from_millis(50))
            .run_until(WAIT_TIMEOUT, |terminal| terminal.output_in_flight.is_empty());
        self.child.wait().unwrap()
    }

    #[track_caller]
    fn run_until(
        &mut self,
        timeout: Duration,
        mut is_done: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let start_time = Instant::now();
        while !is_done(self) {
            assert!(
                start_time.elapsed() < timeout,
                "timed out with this screen:\n{}",
                self.get_screen_text()
            );
            self.transfer_pending_bytes();
        }
        self
    }

    fn transfer_pending_bytes(&mut self) {
        let poll_interval = Duration::from_millis(1);
        let Some(pty) = &mut self.pty else { return thread::sleep(poll_interval) };
        while self
            .input_in_flight
            .front()
            .is_some_and(|(arrival_time, _)| *arrival_time <= Instant::now())
        {
            let _ = pty.writer.write_all(&self.input_in_flight.pop_front().unwrap().1);
        }
        if let Ok(bytes) = pty.output_receiver.recv_timeout(poll_interval) {
            self.write_count += 1;
            for packet in bytes.chunks(512) {
                let transmission_time =
                    Duration::from_secs_f64(packet.len() as f64 / self.link.bytes_per_second);
                self.link_idle_time = self.link_idle_time.max(Instant::now()) + transmission_time;
                self.output_in_flight
                    .push_back((self.link_idle_time + self.link.round_trip / 2, packet.into()));
            }
        }
        while self
            .output_in_flight
            .front()
            .is_some_and(|(arrival_time, _)| *arrival_time <= Instant::now())
        {
            let (search_start, (_, packet)) = (
                self.output.len().saturating_sub(CURSOR_QUERY.len() - 1),
                self.output_in_flight.pop_front().unwrap(),
            );
            self.emulator.process(&packet);
            self.output.extend(packet);
            let query_count = self.output[search_start..]
                .windows(CURSOR_QUERY.len())
                .filter(|&bytes| bytes == CURSOR_QUERY)
                .count();
            if self.link.replies_to_queries {
                self.send_keys(&"\x1b[12;34R".repeat(query_count));
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
