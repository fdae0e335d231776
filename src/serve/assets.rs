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

const PAGE_FILES: &[(&str, &str)] = page_files!();

const OTHER_FILES: &[(&str, &str)] = &[("/theme.css", THEME), ("/names.js", NAMES)];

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
