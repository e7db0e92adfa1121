//! Tests of the pacer on simulated links, with a simulated clock.

use super::*;

#[derive(Clone, Copy)]
struct SimulatedLink {
    bytes_per_second: f64,
    round_trip_ms: u64,
    replies_to_queries: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum FrameKind {
    Normal,
    Urgent,
    Continuous,
}

const SLOW_LINK: SimulatedLink =
    SimulatedLink { bytes_per_second: 8000.0, round_trip_ms: 200, replies_to_queries: true };

#[derive(Debug, Default)]
struct PlaybackStats {
    frame_count: usize,
    query_count: usize,
    /// The longest backlog on the link, which is the worst delay of an urgent frame.
    max_queue_seconds: f64,
}

/// Sends a first frame of 5,000 bytes and then up to 30 frames of `frame_bytes` per second over
/// `link`. Queries are counted from the start, and the other statistics from 40 s to 90 s.
fn simulate_playback(link: SimulatedLink, frame_bytes: usize, kind: FrameKind) -> PlaybackStats {
    let (mut pacer, mut stats) = (Pacer::default(), PlaybackStats::default());
    let (mut reply_times, mut idle_time, mut next_frame_time) =
        (VecDeque::new(), Duration::ZERO, Duration::ZERO);
    for now in (0..90_000).map(Duration::from_millis) {
        if now == Duration::from_secs(40) {
            stats = PlaybackStats { query_count: stats.query_count, ..PlaybackStats::default() };
        }
        let mut writes = Vec::new();
        while reply_times.front().is_some_and(|&due| due <= now) {
            reply_times.pop_front();
            writes.extend(pacer.record_reply(now).then_some((0, true)));
        }
        if now >= next_frame_time.max(pacer.next_send_time(kind == FrameKind::Urgent)) {
            let byte_count = if now.is_zero() { 5000 } else { frame_bytes };
            writes.push((
                byte_count,
                pacer.record_frame(now, byte_count, kind == FrameKind::Continuous),
            ));
            next_frame_time = now + Duration::from_millis(33);
            stats.frame_count += 1;
        }
        for (byte_count, has_query) in writes {
            idle_time = idle_time.max(now)
                + Duration::from_secs_f64(byte_count as f64 / link.bytes_per_second);
            stats.query_count += usize::from(has_query);
            reply_times.extend(
                (has_query && link.replies_to_queries)
                    .then(|| idle_time + Duration::from_millis(link.round_trip_ms)),
            );
        }
        stats.max_queue_seconds =
            stats.max_queue_seconds.max(idle_time.saturating_sub(now).as_secs_f64());
    }
    stats
}

#[test]
fn light_output_is_neither_queried_nor_throttled() {
    let stats = simulate_playback(SLOW_LINK, 60, FrameKind::Normal);
    assert_eq!(stats.query_count, 0);
    assert!(stats.frame_count > 1500, "{stats:?}");
}

#[test]
fn slow_link_queues_at_most_one_frame_plus_the_window() {
    for (frame_bytes, replies_to_queries) in [300, 700, 1200, 2000, 5000]
        .into_iter()
        .flat_map(|frame_bytes| [(frame_bytes, true), (frame_bytes, false)])
    {
        let stats = simulate_playback(
            SimulatedLink { replies_to_queries, ..SLOW_LINK },
            frame_bytes,
            FrameKind::Normal,
        );
        assert!(
            stats.max_queue_seconds < (frame_bytes + 1500) as f64 / 8000.0,
            "{frame_bytes}: {stats:?}"
        );
        assert!(stats.frame_count * frame_bytes > 50 * 4000, "{frame_bytes}: {stats:?}");
    }
}

#[test]
fn repeated_urgent_frames_do_not_saturate_the_link() {
    for replies_to_queries in [true, false] {
        let stats = simulate_playback(
            SimulatedLink { replies_to_queries, ..SLOW_LINK },
            2000,
            FrameKind::Urgent,
        );
        assert!(stats.max_queue_seconds < 0.7, "{stats:?}");
    }
}

#[test]
fn link_below_the_assumed_rate_is_not_saturated() {
    let stats = simulate_playback(
        SimulatedLink { bytes_per_second: 1200.0, ..SLOW_LINK },
        1200,
        FrameKind::Normal,
    );
    assert!(stats.max_queue_seconds < 2.1, "{stats:?}");
    let stats = simulate_playback(
        SimulatedLink { bytes_per_second: 4000.0, ..SLOW_LINK },
        190,
        FrameKind::Continuous,
    );
    assert!(stats.max_queue_seconds < 0.5, "{stats:?}");
}

#[test]
fn queue_stays_short_from_16_to_48_kbit() {
    for bytes_per_second in [2000.0, 3000.0, 4000.0, 6000.0] {
        for frame_bytes in [60, 70, 100, 150, 190, 400, 900] {
            let stats = simulate_playback(
                SimulatedLink { bytes_per_second, ..SLOW_LINK },
                frame_bytes,
                FrameKind::Normal,
            );
            assert!(stats.max_queue_seconds < 1.2, "{bytes_per_second}, {frame_bytes}: {stats:?}");
            assert!(
                stats.frame_count * frame_bytes > 50 * 1500,
                "{bytes_per_second}, {frame_bytes}: {stats:?}"
            );
        }
    }
}

#[test]
fn fast_link_drops_no_frames_at_any_latency() {
    for (round_trip_ms, frame_bytes) in [(0, 4000), (50, 4000), (300, 4000), (300, 150)] {
        let stats = simulate_playback(
            SimulatedLink { bytes_per_second: 1e7, round_trip_ms, replies_to_queries: true },
            frame_bytes,
            FrameKind::Normal,
        );
        assert!(stats.frame_count >= 50 * 29, "{round_trip_ms}: {stats:?}");
    }
}

#[test]
fn unresponsive_terminal_is_queried_once() {
    assert_eq!(
        simulate_playback(
            SimulatedLink { replies_to_queries: false, ..SLOW_LINK },
            2000,
            FrameKind::Normal
        )
        .query_count,
        1
    );
}
