//! The files that are embedded in the program.

use axum::Router;
use axum::http::header;
use axum::routing::get;

use crate::render::picture::{NAMES, THEME};

macro_rules! page_files {
    ($($name:literal)*) => {
        &[$((concat!("/", $name), include_str!(concat!("page/", $name)))),*]
    };
}

const PAGE_FILES: &[(&str, &str)] = page_files! {
    "api.js" "board.js" "controls.js" "dom.js" "drill.js" "game.js" "grid.js" "learn.js" "main.js"
    "panel.js" "progress.js" "puzzle.js" "settings.js" "share.js" "stepper.js" "storage.js"
    "table.js" "tutor.js" "unfold.js" "words.js"
    "board.css" "card.css" "dialogs.css" "layout.css" "learn.css"
    "en.json" "zh-Hans.json" "zh-Hant.json" "icon.svg"
};

const OTHER_FILES: &[(&str, &str)] = &[
    ("/", include_str!("page/index.html")),
    ("/theme.css", THEME),
    ("/names.js", NAMES),
    ("/api/v1/openapi.json", include_str!("openapi.json")),
    ("/api/v1/schema.json", include_str!("../../docs/schema.json")),
];

pub(super) fn router() -> Router {
    PAGE_FILES.iter().chain(OTHER_FILES).fold(Router::new(), |router, &(path, content)| {
        router.route(path, get(([(header::CONTENT_TYPE, media_type(path))], content)))
    })
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}
