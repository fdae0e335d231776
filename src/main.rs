//! The `whydoku` program.

fn main() -> std::process::ExitCode {
    whydoku::cli::run(std::env::args_os()).into()
}
