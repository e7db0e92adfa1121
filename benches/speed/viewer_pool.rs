//! Many real `ssh` clients, each on a pseudo-terminal that answers cursor queries.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use memchr::memmem;
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

pub const SSH_COMMAND: &str = "ssh -tt -F /dev/null -o BatchMode=yes -o StrictHostKeyChecking=no \
                               -o UserKnownHostsFile=/dev/null -o LogLevel=quiet";
/// Output that follows other output within this time belongs to the same frame.
const MIN_FRAME_GAP: Duration = Duration::from_millis(5);

struct Client {
    process: Box<dyn Child + Send + Sync>,
    writer: Arc<Mutex<Box<dyn Write + Send>>>,
    frame_count: Arc<AtomicUsize>,
}

pub struct ViewerPool {
    clients: Vec<Client>,
    /// Receives the time whenever the help appears on a client's screen.
    pub help_receiver: Receiver<Instant>,
}

impl ViewerPool {
    /// Runs `command` once for each of `window_sizes`, given as columns and rows.
    pub fn connect(command: &str, window_sizes: impl Iterator<Item = (u16, u16)>) -> Self {
        let (help_sender, help_receiver) = mpsc::channel();
        let spawn_client = |(cols, rows)| {
            let pty =
                native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
            let mut shell = CommandBuilder::new("sh");
            shell.args(["-c", &format!("exec {command}")]);
            shell.env("TERM", "xterm-256color");
            let client = Client {
                process: pty.slave.spawn_command(shell).unwrap(),
                writer: Arc::new(Mutex::new(pty.master.take_writer().unwrap())),
                frame_count: Arc::default(),
            };
            drop(pty.slave);
            let (mut reader, mut buffer) =
                (pty.master.try_clone_reader().unwrap(), vec![0; 1 << 16]);
            reader.read_exact(&mut buffer[..1]).expect("the client is admitted");
            let (writer, frame_count) =
                (Arc::clone(&client.writer), Arc::clone(&client.frame_count));
            let (help_sender, mut last_read_time) = (help_sender.clone(), Instant::now());
            thread::spawn(move || {
                while let Ok(length @ 1..) = reader.read(&mut buffer) {
                    let gap = std::mem::replace(&mut last_read_time, Instant::now()).elapsed();
                    frame_count.fetch_add((gap > MIN_FRAME_GAP).into(), Ordering::Relaxed);
                    for _ in memmem::find_iter(&buffer[..length], "\x1b[6n") {
                        let _ = writer.lock().unwrap().write_all(b"\x1b[1;1R");
                    }
                    if memmem::find(&buffer[..length], b"Keys").is_some() {
                        let _ = help_sender.send(Instant::now());
                    }
                }
            });
            client
        };
        Self { clients: window_sizes.map(spawn_client).collect(), help_receiver }
    }

    /// Types `keys` on every client.
    pub fn send_keys(&self, keys: &str) {
        for client in &self.clients {
            client.writer.lock().unwrap().write_all(keys.as_bytes()).unwrap();
        }
    }

    /// Returns the number of frames that each client has received since the last call.
    pub fn take_frame_counts(&self) -> Vec<usize> {
        self.clients.iter().map(|client| client.frame_count.swap(0, Ordering::Relaxed)).collect()
    }
}

impl Drop for ViewerPool {
    fn drop(&mut self) {
        for Client { process, .. } in &mut self.clients {
            let _ = process.kill().and_then(|()| process.wait());
        }
    }
}

pub fn find_free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}
