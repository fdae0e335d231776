//! Which path does what.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{MethodRouter, post};
use axum::{Router, middleware};
use tokio::time::timeout;

use super::assets;
use super::board::{Draw, Survey};
use super::commands::{Reply, Task, job, learn, practice, verify};
use super::guard::{self, Guard};
use super::lanes::{Lanes, Pace};
use super::refusal::Refusal;
use super::request::Request;
use crate::api::{Check, Convert, Explain, Hint, Rate, Solve, Steps, Why};

const PUZZLES_KB: usize = 256;
const TRACE_KB: usize = 8 << 10;
const BODY_TIME: Duration = Duration::from_secs(15);

type Prepare = fn(Request, Pace) -> Result<Task, Refusal>;

/// Each command's name, its lane, the largest body that it takes, and what understands it.
const COMMANDS: &[(&str, Pace, usize, Prepare)] = &[
    ("hint", Pace::Quick, PUZZLES_KB, job::<Hint>),
    ("check", Pace::Quick, PUZZLES_KB, job::<Check>),
    ("solve", Pace::Quick, PUZZLES_KB, job::<Solve>),
    ("convert", Pace::Quick, PUZZLES_KB, job::<Convert>),
    ("board", Pace::Quick, PUZZLES_KB, job::<Survey>),
    ("picture", Pace::Quick, PUZZLES_KB, job::<Draw>),
    ("learn", Pace::Quick, PUZZLES_KB, learn),
    ("explain", Pace::Long, PUZZLES_KB, job::<Explain>),
    ("steps", Pace::Long, PUZZLES_KB, job::<Steps>),
    ("why", Pace::Long, PUZZLES_KB, job::<Why>),
    ("rate", Pace::Long, PUZZLES_KB, job::<Rate>),
    ("practice", Pace::Long, PUZZLES_KB, practice),
    ("verify", Pace::Long, TRACE_KB, verify),
];

pub(super) fn router(guard: Guard) -> Router {
    let guard = Arc::new(guard);
    let commands = COMMANDS.iter().fold(Router::new(), |router, &(name, pace, limit, prepare)| {
        router.route(&format!("/api/v1/{name}"), command(pace, limit, prepare))
    });
    commands
        .with_state(Arc::new(Lanes::for_this_machine()))
        .merge(assets::router())
        .fallback(async || not_found())
        .method_not_allowed_fallback(async || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "Commands take POST, and files GET.")
        })
        .layer(guard.cors())
        .layer(middleware::from_fn_with_state(guard, guard::watch))
}

fn command(pace: Pace, kilobytes: usize, prepare: Prepare) -> MethodRouter<Arc<Lanes>> {
    post(async move |State(lanes): State<Arc<Lanes>>, body: Body| -> Result<Reply, Refusal> {
        let late =
            |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "The body took too long to arrive.");
        let large =
            |_| Refusal::too_large(format!("The body is over {kilobytes} KB, or cut short."));
        let body = timeout(BODY_TIME, to_bytes(body, kilobytes << 10)).await;
        let body = body.map_err(late)?.map_err(large)?;
        let task = lanes.run(pace, move || prepare(Request::parse(&body)?, pace)).await?;
        lanes.run(task.pace, task.work).await
    })
}

fn not_found() -> Refusal {
    let names: Vec<&str> = COMMANDS.iter().map(|&(name, ..)| name).collect();
    let message = format!("Nothing is here. The commands under /api/v1/ are {}.", names.join(", "));
    Refusal::new(StatusCode::NOT_FOUND, message)
}
