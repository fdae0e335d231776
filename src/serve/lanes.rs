//! Bounded room for work, kept apart so that long work cannot crowd out hints.

use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::Duration;

use axum::http::StatusCode;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::refusal::Refusal;

/// How many requests may wait in each lane, and for how long.
const MOST_WAITING: usize = 128;
const LONGEST_WAIT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    /// One step, or no solving at all.
    Quick,
    /// Whole solutions, new puzzles and batches.
    Long,
}

pub(super) struct Lanes {
    quick: Lane,
    long: Lane,
}

impl Lanes {
    pub(super) fn for_this_machine() -> Self {
        let cores = available_parallelism().map_or(1, usize::from);
        Self {
            // More workers than cores, so that an easy hint overtakes a few very hard ones.
            quick: Lane::new((2 * cores).clamp(16, 256), MOST_WAITING),
            long: Lane::new((cores / 2).clamp(2, 128), MOST_WAITING),
        }
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        pace: Pace,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let lane = if pace == Pace::Quick { &self.quick } else { &self.long };
        let busy =
            || Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "The server is busy. Try again.");
        let place = Arc::clone(&lane.places).try_acquire_owned().map_err(|_| busy())?;
        let worker = timeout(LONGEST_WAIT, Arc::clone(&lane.workers).acquire_owned()).await;
        let worker = worker.ok().and_then(Result::ok).ok_or_else(busy)?;
        // The thread holds the permits, for it works on even if the client hangs up.
        let finished = spawn_blocking(move || {
            let _permits = (place, worker);
            work()
        });
        finished.await.map_err(|_| {
            Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "This is a bug in whydoku.")
        })?
    }
}

struct Lane {
    workers: Arc<Semaphore>,
    /// One for each request, at work or waiting.
    places: Arc<Semaphore>,
}

impl Lane {
    fn new(workers: usize, waiting: usize) -> Self {
        let permits = |count| Arc::new(Semaphore::new(count));
        Self { workers: permits(workers), places: permits(workers + waiting) }
    }
}

#[cfg(test)]
mod tests {
    use axum::response::IntoResponse;
    use tokio::sync::oneshot;

    use super::*;

    fn status<T>(outcome: Result<T, Refusal>) -> StatusCode {
        outcome.map(drop).into_response().status()
    }

    #[tokio::test]
    async fn a_full_long_lane_refuses_more_and_lets_quick_work_by() {
        let lanes = Lanes { quick: Lane::new(1, 0), long: Lane::new(1, 0) };
        let (release, released) = oneshot::channel();
        let hard = lanes.run(Pace::Long, move || Ok(released.blocking_recv()));
        let others = async {
            let long = status(lanes.run(Pace::Long, || Ok(())).await);
            let quick = status(lanes.run(Pace::Quick, || Ok(())).await);
            release.send(()).unwrap();
            (long, quick)
        };
        let (hard, others) = tokio::join!(biased; hard, others);
        assert_eq!(others, (StatusCode::SERVICE_UNAVAILABLE, StatusCode::OK));
        assert_eq!(status(hard), StatusCode::OK);
        assert_eq!(status(lanes.run(Pace::Long, || Ok(())).await), StatusCode::OK);
    }

    #[tokio::test]
    async fn a_panic_costs_one_request_and_no_worker() {
        let lanes = Lanes { quick: Lane::new(1, 0), long: Lane::new(1, 0) };
        let failed = lanes.run::<()>(Pace::Quick, || panic!("on purpose")).await;
        assert_eq!(status(failed), StatusCode::INTERNAL_SERVER_ERROR);
        assert_eq!(status(lanes.run(Pace::Quick, || Ok(())).await), StatusCode::OK);
    }
}
