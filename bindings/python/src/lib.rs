//! `whydoku._native`: carries JSON text to [`whydoku::call`] and back, without the GIL.

use std::ffi::OsString;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use whydoku::Request;

/// How long work may go on before Python gets to handle a signal, such as Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(100);

/// Its kind (`replies`, `text` or `refusal`) and its text.
type Output = (&'static str, String);

fn respond(command: &str, request: Request) -> Output {
    match whydoku::call(command, request) {
        Ok(response) if response.is_json() => ("replies", response.into_body()),
        Ok(response) => ("text", response.into_body()),
        Err(refusal) => ("refusal", refusal.to_json()),
    }
}

/// Answers on the calling thread. An exception from a signal handler stops the work.
#[pyfunction]
fn call(python: Python, command: &str, json: &str, seed: u64) -> PyResult<Output> {
    let raised = Arc::new(OnceLock::new());
    let (interruption, checked) = (Arc::clone(&raised), Mutex::new(Instant::now()));
    let is_interrupted = move || {
        let mut checked = checked.lock().expect("nothing panics with the lock");
        if checked.elapsed() >= SIGNAL_INTERVAL {
            if let Some(Err(error)) = Python::try_attach(|python| python.check_signals()) {
                interruption.get_or_init(|| error);
            }
            *checked = Instant::now();
        }
        interruption.get().is_some()
    };
    let request = Request::from(json).seeded(seed).cancel_when(is_interrupted);
    let output = python.detach(|| respond(command, request));
    raised.get().map_or(Ok(output), |error| Err(error.clone_ref(python)))
}

/// Threads that never take the GIL.
#[pyclass(frozen)]
struct Pool(rayon::ThreadPool);

#[pymethods]
impl Pool {
    #[new]
    fn new(threads: usize) -> PyResult<Self> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.map(Self).map_err(|error| PyRuntimeError::new_err(error.to_string()))
    }

    #[getter]
    fn threads(&self) -> usize {
        self.0.current_num_threads()
    }

    fn submit(&self, command: String, json: String, seed: u64) -> Pending {
        let (sender, receiver) = sync_channel(1);
        let output = Arc::new(Mutex::new(receiver));
        let wanted = Arc::downgrade(&output);
        let request = Request::from(json).seeded(seed);
        let request = request.cancel_when(move || wanted.strong_count() == 0);
        self.0.spawn_fifo(move || {
            // A panic that reached the pool would abort the interpreter.
            let _ =
                sender.send(panic::catch_unwind(AssertUnwindSafe(|| respond(&command, request))));
        });
        Pending(output)
    }
}

/// A request that a pool has been given. Dropping it stops the work.
#[pyclass(frozen)]
struct Pending(Arc<Mutex<Receiver<thread::Result<Output>>>>);

#[pymethods]
impl Pending {
    fn wait(&self, python: Python) -> PyResult<Output> {
        let receive = || self.0.lock().expect("waiting cannot panic").recv_timeout(SIGNAL_INTERVAL);
        loop {
            match python.detach(receive) {
                Ok(output) => return Ok(output.unwrap_or_else(|why| panic::resume_unwind(why))),
                Err(RecvTimeoutError::Timeout) => python.check_signals()?,
                Err(error) => return Err(PyRuntimeError::new_err(error.to_string())),
            }
        }
    }
}

/// Runs a command line, and gives its exit status.
#[pyfunction]
fn run(python: Python, arguments: Vec<OsString>) -> u8 {
    python.detach(|| whydoku::cli::run(arguments))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Pending, Pool, call, run};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
