//! What a caller hands to [`call`](super::call).

use std::borrow::Cow;
use std::fmt;

use serde_json::Value;
use whydoku_core::budget::Limits;
use whydoku_core::cancel::Cancel;
use whydoku_core::error::Error;

use super::Environment;

/// A JSON object of `input` and options, with what only the caller can supply.
///
/// It is made from JSON text, its bytes, or a `serde_json::Value`.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let request = whydoku::Request::from(r#"{"level": "easy"}"#)
///     .seeded(7)
///     .cancel_when(move || Instant::now() > deadline);
/// assert_eq!(whydoku::call("practice", request)?.replies()[0]["level"], "easy");
/// # Ok::<(), whydoku::Refusal>(())
/// ```
#[derive(Clone)]
pub struct Request<'a> {
    pub(super) json: Cow<'a, [u8]>,
    pub(super) environment: Environment,
    pub(super) limits: Limits,
    /// What is said of the work that is cancelled, in place of the usual words.
    pub(crate) interruption: Option<Error>,
    /// Whether the option `moves` is played on the input before the command sees it.
    pub(crate) plays_moves: bool,
}

impl<'a> Request<'a> {
    fn new(json: impl Into<Cow<'a, [u8]>>) -> Self {
        Self {
            json: json.into(),
            environment: Environment::default(),
            limits: Limits::default(),
            interruption: None,
            plays_moves: false,
        }
    }

    /// The seed for `practice` when the JSON gives none. The library has no entropy of its own, so
    /// without either the seed is 0.
    #[must_use]
    pub fn seeded(mut self, seed: u64) -> Self {
        self.environment.seed = seed;
        self
    }

    /// Stops the work once `is_cancelled` says so, with the code `cancelled`. In a batch, that is
    /// the reply to each puzzle not yet done.
    ///
    /// It is asked often, on the calling thread, so it should be quick.
    #[must_use]
    pub fn cancel_when(mut self, is_cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.limits.cancel = Cancel::when(is_cancelled);
        self
    }

    /// Sets the budget of work for each puzzle: see [`Limits::work`].
    #[must_use]
    pub fn budgeted(mut self, work: usize) -> Self {
        self.limits.work = work;
        self
    }

    /// Holds the request to the limits of the HTTP API: 100 puzzles, 24 exercises, and 16 MB of
    /// replies. Use it for requests from strangers.
    #[must_use]
    pub fn limited(mut self) -> Self {
        self.environment.is_limited = true;
        self
    }

    /// Does the work, unless the caller cancels it.
    pub(super) fn attempt<T>(&self, work: impl FnOnce() -> T) -> Result<T, Error> {
        let cancel = &self.limits.cancel;
        let done = (!cancel.is_requested()).then(work);
        cancel.check().map_err(|usual| self.interruption.clone().unwrap_or(usual))?;
        Ok(done.expect("work that was not cancelled is done"))
    }
}

impl fmt::Debug for Request<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Request").field(&String::from_utf8_lossy(&self.json)).finish()
    }
}

impl<'a> From<&'a [u8]> for Request<'a> {
    fn from(json: &'a [u8]) -> Self {
        Self::new(json)
    }
}

impl<'a> From<&'a str> for Request<'a> {
    fn from(json: &'a str) -> Self {
        Self::new(json.as_bytes())
    }
}

impl<'a> From<&'a String> for Request<'a> {
    fn from(json: &'a String) -> Self {
        Self::new(json.as_bytes())
    }
}

impl From<String> for Request<'_> {
    fn from(json: String) -> Self {
        Self::new(json.into_bytes())
    }
}

impl From<&Value> for Request<'_> {
    fn from(json: &Value) -> Self {
        json.to_string().into()
    }
}

impl From<Value> for Request<'_> {
    fn from(json: Value) -> Self {
        (&json).into()
    }
}
