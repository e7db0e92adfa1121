//! Authentication: checks the access code, throttles wrong codes and bounds pending logins.

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep_until};

use super::access_code::AccessCode;
use super::limits;

/// The number of buckets that client addresses are hashed into. It bounds both memory and the total
/// rate of attempts by a client with any number of addresses.
const BUCKET_COUNT: usize = 64;

/// Tracks the pending logins of all connections, and throttles attempts per address bucket.
pub(super) struct Authenticator {
    /// The required user name, or `None` if any is accepted.
    access_code: Option<AccessCode>,
    /// The logins that hold a slot, oldest first.
    pending_logins: RefCell<Vec<watch::Sender<LoginState>>>,
    /// For each bucket, the earliest time at which its next attempt may be checked.
    next_attempt_times: [Arc<Mutex<Instant>>; BUCKET_COUNT],
    hasher: RandomState,
}

/// The progress of one connection's login.
#[derive(Clone, Copy)]
struct LoginState {
    bucket_index: usize,
    deadline: Instant,
    /// Whether an attempt is waiting for its bucket. The deadline is suspended meanwhile.
    is_throttled: bool,
    is_authenticated: bool,
    /// The reason that the login has failed, apart from its deadline.
    error: Option<LoginError>,
}

/// The reason that a pending login is aborted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LoginError {
    WrongCode,
    TimedOut,
    /// A newer connection took the slot, because the limit on pending logins was reached.
    Evicted,
}

/// One of the limited slots for pending logins. Dropping it frees the slot.
pub(super) struct LoginSlot(watch::Receiver<LoginState>);

/// Checks the user names that one connection submits.
pub(super) struct LoginVerifier {
    access_code: Option<AccessCode>,
    next_attempt_time: Arc<Mutex<Instant>>,
    login: watch::Sender<LoginState>,
}

impl Authenticator {
    /// Creates an authenticator that requires `access_code`, or accepts any user name if it is `None`.
    pub(super) fn new(access_code: Option<AccessCode>) -> Self {
        Self {
            access_code,
            pending_logins: RefCell::default(),
            next_attempt_times: std::array::from_fn(|_| Arc::new(Mutex::new(Instant::now()))),
            hasher: RandomState::new(),
        }
    }

    /// Registers a pending login from `peer_ip` and starts its timeout. An older login is evicted
    /// if a limit has been reached.
    pub(super) fn begin_login(&self, peer_ip: IpAddr) -> (LoginSlot, LoginVerifier) {
        let bucket_index = self.hasher.hash_one(peer_ip) as usize % BUCKET_COUNT;
        self.evict_oldest_if_full(limits::MAX_PENDING_LOGINS_PER_ADDRESS, |login| {
            login.bucket_index == bucket_index
        });
        self.evict_oldest_if_full(limits::MAX_PENDING_LOGINS, |_| true);
        let (login, receiver) = watch::channel(LoginState {
            bucket_index,
            deadline: Instant::now() + limits::LOGIN_TIMEOUT,
            is_throttled: false,
            is_authenticated: false,
            error: None,
        });
        self.pending_logins.borrow_mut().push(login.clone());
        let next_attempt_time = Arc::clone(&self.next_attempt_times[bucket_index]);
        let access_code = self.access_code.clone();
        (LoginSlot(receiver), LoginVerifier { access_code, next_attempt_time, login })
    }

    /// Evicts the oldest pending login that satisfies `is_counted`, if at least `max_count` do.
    /// Authenticated logins are evicted last.
    fn evict_oldest_if_full(&self, max_count: usize, is_counted: impl Fn(&LoginState) -> bool) {
        let mut logins = self.pending_logins.borrow_mut();
        logins.retain(|login| !login.is_closed());
        let indices = (0..logins.len()).filter(|&index| is_counted(&logins[index].borrow()));
        if indices.clone().count() >= max_count
            && let Some(index) =
                indices.min_by_key(|&index| logins[index].borrow().is_authenticated)
        {
            logins.remove(index).send_modify(|login| login.error = Some(LoginError::Evicted));
        }
    }
}

impl LoginSlot {
    /// Waits until the login times out, is evicted or submits a wrong code.
    pub(super) async fn wait_for_error(&mut self) -> LoginError {
        loop {
            let login = *self.0.borrow_and_update();
            if let Some(error) = login.error {
                return error;
            }
            tokio::select! {
                biased;
                Ok(()) = self.0.changed() => {}
                () = sleep_until(login.deadline), if !login.is_throttled => return LoginError::TimedOut,
                else => return LoginError::TimedOut,
            }
        }
    }
}

impl LoginVerifier {
    /// Returns whether `user_name` is accepted. A wrong name fails the login, and every later name
    /// is rejected unchecked. A correct name is throttled too, because a faster answer would reveal
    /// that it is correct.
    pub(super) async fn verify_user_name(&self, user_name: &str) -> bool {
        if self.login.borrow().error.is_some() {
            return false;
        }
        let request_time = Instant::now();
        self.login.send_modify(|login| login.is_throttled = true);
        let mut next_attempt_time = self.next_attempt_time.lock().await;
        sleep_until(*next_attempt_time).await;
        let is_correct =
            self.access_code.as_ref().is_none_or(|code| code.matches_user_name(user_name));
        self.login.send_modify(|login| {
            login.is_throttled = false;
            login.is_authenticated = is_correct;
            login.deadline += request_time.elapsed();
            if !is_correct {
                login.error.get_or_insert(LoginError::WrongCode);
                *next_attempt_time = Instant::now() + limits::WRONG_CODE_DELAY;
            }
        });
        is_correct
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    const PEER_IP: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
    const CODE: &str = "class";

    #[tokio::test(start_paused = true)]
    async fn wrong_codes_are_throttled_across_connections() {
        let (authenticator, start_time) =
            (Authenticator::new(AccessCode::parse(CODE)), Instant::now());
        let log_in = async |name| authenticator.begin_login(PEER_IP).1.verify_user_name(name).await;
        assert_eq!(tokio::join!(log_in(CODE), log_in(CODE)), (true, true));
        assert!(start_time.elapsed() < limits::WRONG_CODE_DELAY);
        assert_eq!(
            tokio::join!(log_in("one"), log_in("two"), log_in("three")),
            (false, false, false)
        );
        assert!(log_in(CODE).await);
        assert!(start_time.elapsed() >= 3 * limits::WRONG_CODE_DELAY);
    }

    #[tokio::test(start_paused = true)]
    async fn wrong_code_fails_the_login_permanently() {
        let (mut slot, verifier) = Authenticator::new(AccessCode::parse(CODE)).begin_login(PEER_IP);
        assert!(!verifier.verify_user_name("wrong").await);
        assert!(!verifier.verify_user_name(CODE).await);
        assert_eq!(slot.wait_for_error().await, LoginError::WrongCode);
    }

    #[tokio::test(start_paused = true)]
    async fn throttling_does_not_count_against_the_login_timeout() {
        let (authenticator, start_time) =
            (Authenticator::new(AccessCode::parse(CODE)), Instant::now());
        for _ in 0..60 {
            let (_, verifier) = authenticator.begin_login(PEER_IP);
            tokio::spawn(async move { verifier.verify_user_name("wrong").await });
        }
        tokio::time::sleep(limits::WRONG_CODE_DELAY / 2).await;
        let (mut slot, verifier) = authenticator.begin_login(PEER_IP);
        tokio::select! {
            error = slot.wait_for_error() => panic!("the login failed with {error:?}"),
            is_accepted = verifier.verify_user_name(CODE) => assert!(is_accepted),
        }
        assert_eq!(start_time.elapsed().as_secs(), 60);
        assert_eq!(slot.wait_for_error().await, LoginError::TimedOut);
        assert_eq!(start_time.elapsed().as_secs(), 60 + limits::LOGIN_TIMEOUT.as_secs());
    }

    #[tokio::test(start_paused = true)]
    async fn new_login_evicts_the_oldest_unauthenticated_login() {
        for (address_count, max_count) in
            [(1, limits::MAX_PENDING_LOGINS_PER_ADDRESS), (1000, limits::MAX_PENDING_LOGINS)]
        {
            let authenticator = Authenticator::new(None);
            let (mut authenticated_slot, verifier) = authenticator.begin_login(PEER_IP);
            assert!(verifier.verify_user_name("anyone").await);
            let ips =
                (0..1000).map(|index| Ipv4Addr::from_bits(0x7f00_0001 + index % address_count));
            let idle_slots: Vec<_> = ips.map(|ip| authenticator.begin_login(ip.into()).0).collect();
            assert_eq!(authenticated_slot.wait_for_error().await, LoginError::TimedOut);
            let evicted_count = idle_slots.len() + 1 - max_count;
            for (index, mut slot) in idle_slots.into_iter().enumerate() {
                let is_evicted = slot.wait_for_error().await == LoginError::Evicted;
                assert_eq!(is_evicted, index < evicted_count, "login {index}");
            }
        }
    }
}
