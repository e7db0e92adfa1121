//! The server's thread, which accepts connections and forwards the teacher's state to them.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::rc::Rc;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ratatui::layout::Layout;
use tokio::sync::{Notify, watch};
use tokio::task::{JoinError, JoinSet, LocalSet};
use tokio::time::{sleep, timeout};

use super::address::find_advertised_address;
use super::connection::serve_connection;
use super::limits;
use super::report::ReportFile;
use super::state::{ServerOptions, ServerState};
use super::status::{ClassSnapshot, StatusPublisher};
use crate::app::App;
use crate::frontend::terminal::{
    OBSERVER_THREAD_NAME, ShutdownTrigger, StateObserver, StatusSender,
};

/// The delay after `accept` fails, for example because no file descriptor is available.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);

/// An SSH server that mirrors the teacher's app. It accepts connections once it has been started
/// as an observer.
pub(crate) struct SshServer {
    listener: TcpListener,
    /// The address shown in the join command.
    advertised_address: SocketAddr,
    options: ServerOptions,
    shutdown_signal: Arc<Notify>,
    worker: Option<WorkerThread>,
    /// The thread of the [`StatusPublisher`], which ends after the worker.
    status_thread: Option<JoinHandle<Option<String>>>,
    report_error: Option<String>,
}

/// The running server thread, and the channel that sends it the teacher's app.
struct WorkerThread {
    app_sender: watch::Sender<App>,
    join_handle: JoinHandle<thread::Result<()>>,
}

impl SshServer {
    /// Creates a server for the bound `listener`, without starting it.
    pub(crate) fn new(listener: TcpListener, options: ServerOptions) -> io::Result<Self> {
        listener.set_nonblocking(true)?;
        let advertised_address = find_advertised_address(listener.local_addr()?);
        Ok(Self {
            listener,
            advertised_address,
            options,
            shutdown_signal: Arc::default(),
            worker: None,
            status_thread: None,
            report_error: None,
        })
    }

    /// Returns the `ssh` command line with which a viewer joins.
    pub(crate) fn format_join_command(&self) -> String {
        let user =
            self.options.access_code.as_ref().map_or(String::new(), |code| format!("{code}@"));
        format!("ssh -p {} {user}{}", self.advertised_address.port(), self.advertised_address.ip())
    }

    /// Returns the host key's SHA-256 fingerprint, in the format that `ssh` displays.
    pub(crate) fn format_fingerprint(&self) -> String {
        self.options.host_key.format_fingerprint()
    }

    /// Returns why the report lacks the last results, if it does once the server has shut down.
    pub(crate) fn report_error(&self) -> Option<&str> {
        self.report_error.as_deref()
    }

    /// Spawns the thread that serves `app`, whose clock counts from `start_time`. That thread sends a
    /// snapshot to `snapshot_sender` whenever the class or the teacher's app changes.
    pub(super) fn spawn_worker_thread(
        &mut self,
        app: &App,
        start_time: Instant,
        snapshot_sender: mpsc::Sender<ClassSnapshot>,
    ) -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = {
            let _runtime_guard = runtime.enter();
            tokio::net::TcpListener::from_std(self.listener.try_clone()?)?
        };
        let (app_sender, app_receiver) = watch::channel(app.clone());
        let (options, shutdown_signal) = (self.options.clone(), Arc::clone(&self.shutdown_signal));
        let join_handle =
            thread::Builder::new().name(OBSERVER_THREAD_NAME.into()).spawn(move || {
                Layout::init_cache(limits::LAYOUT_CACHE_SIZE);
                let app = app_receiver.borrow().clone();
                let state = ServerState::new(options, app, start_time.into());
                let accept_loop = run_accept_loop(
                    state.into(),
                    listener,
                    app_receiver,
                    &snapshot_sender,
                    &shutdown_signal,
                );
                LocalSet::new().block_on(&runtime, accept_loop)
            })?;
        self.worker = Some(WorkerThread { app_sender, join_handle });
        Ok(())
    }
}

impl StateObserver for SshServer {
    fn start_mirroring(
        &mut self,
        app: &App,
        start_time: Instant,
        status_sender: StatusSender,
    ) -> io::Result<()> {
        let publisher = StatusPublisher {
            join_command: self.format_join_command(),
            fingerprint: self.format_fingerprint(),
            initial_app: app.clone(),
            report: self.options.report_path.clone().map(ReportFile::new),
            status_sender,
        };
        // The teacher's first frame must already have its banner.
        publisher.send_status(&ClassSnapshot::for_empty_class(app.clone()), None);
        let (snapshot_sender, snapshots) = mpsc::channel();
        let builder = thread::Builder::new().name(OBSERVER_THREAD_NAME.into());
        self.status_thread = Some(builder.spawn(move || publisher.publish_snapshots(&snapshots))?);
        self.spawn_worker_thread(app, start_time, snapshot_sender)
    }

    fn update_app(&mut self, app: &App) {
        if let Some(worker) = &self.worker {
            worker.app_sender.send_replace(app.clone());
        }
    }

    fn create_shutdown_trigger(&self) -> ShutdownTrigger {
        let shutdown_signal = Arc::clone(&self.shutdown_signal);
        Box::new(move || shutdown_signal.notify_one())
    }

    fn shut_down(&mut self) -> thread::Result<()> {
        let Some(worker) = self.worker.take() else { return Ok(()) };
        self.shutdown_signal.notify_one();
        let worker_result = worker.join_handle.join();
        self.report_error = self.status_thread.take().map(JoinHandle::join).transpose()?.flatten();
        worker_result?
    }
}

impl Drop for SshServer {
    fn drop(&mut self) {
        let _ = self.shut_down();
    }
}

/// Serves connections until `shutdown_signal` is notified, and then waits for them to close. A
/// panic ends only its own connection, and the first one's payload is returned at the end.
async fn run_accept_loop(
    state: Rc<ServerState>,
    listener: tokio::net::TcpListener,
    mut app_receiver: watch::Receiver<App>,
    snapshot_sender: &mpsc::Sender<ClassSnapshot>,
    shutdown_signal: &Notify,
) -> thread::Result<()> {
    let mut first_panic = None;
    let mut record_panic = |result: Result<(), JoinError>| {
        first_panic = first_panic.take().or_else(|| result.err()?.try_into_panic().ok());
    };
    let (teacher_updates, mut connections) = (watch::Sender::new(()), JoinSet::new());
    let send_snapshot = || _ = snapshot_sender.send(ClassSnapshot::from_server(&state));
    send_snapshot();
    loop {
        tokio::select! {
            () = shutdown_signal.notified() => break,
            () = state.roster_changed.notified() => send_snapshot(),
            Ok(()) = app_receiver.changed() => {
                let app = app_receiver.borrow_and_update().clone();
                state.broadcasts.borrow_mut().set_teacher_app(app, state.elapsed_time());
                send_snapshot();
                teacher_updates.send_replace(());
            }
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => {
                    let _ = stream.set_nodelay(true);
                    let (state, updates) = (Rc::clone(&state), teacher_updates.subscribe());
                    connections.spawn_local(serve_connection(stream, peer.ip(), state, updates));
                }
                Err(_) => sleep(ACCEPT_RETRY_DELAY).await,
            },
            Some(result) = connections.join_next() => record_panic(result),
        }
    }
    // The report must have an answer that arrived just before the end.
    send_snapshot();
    drop(teacher_updates);
    let join_all = async {
        while let Some(result) = connections.join_next().await {
            record_panic(result);
        }
    };
    let _ = timeout(limits::SHUTDOWN_TIMEOUT, join_all).await;
    first_panic.map_or(Ok(()), Err)
}
