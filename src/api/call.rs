//! From a request to its response.

use serde::Deserialize;
use serde_json::value::RawValue;
use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::ExtraRules;
use whydoku_core::step::message;
use whydoku_read::{self as read, Item};

use super::batch::{TakeJob, take_job};
use super::image::{file_of, picture_items};
use super::moves::Moves;
use super::options::{Options, excerpt, text_of};
use super::{
    Batch, Collection, Command, Format, Gathered, Job, Query, Refusal, Request, Response, Settings,
    Shared, Visitor, commands as table, notices,
};

// What a limited request may ask for.
const MOST_PUZZLES: usize = 100;
const MOST_REPLY_MB: usize = 16;

/// Runs a command, as `POST /api/v1/COMMAND` does. The response is what the command line prints.
///
/// The request is a JSON object: `input`, which is text or a position, and the command line's
/// options with `_` for `-`. The reply is JSON unless `format` says otherwise. A picture goes
/// in `image`, as Base64, in place of `input`.
///
/// ```
/// use serde_json::json;
///
/// let puzzle = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// let response = whydoku::call("hint", json!({"input": puzzle, "level": 2}))?;
/// assert_eq!(response.replies()[0]["technique"], "cross-scan");
///
/// let refusal = whydoku::call("hint", json!({"input": &puzzle[1..]})).unwrap_err();
/// assert_eq!(refusal.code().as_str(), "cell-count");
/// # Ok::<(), whydoku::Refusal>(())
/// ```
///
/// # Errors
///
/// If the request makes no sense, or its only puzzle is refused. Among several puzzles, a refusal
/// stands in the reply's place. `print` has one reply, and fails only if every puzzle is refused.
pub fn call<'a>(command: &str, request: impl Into<Request<'a>>) -> Result<Response, Refusal> {
    let rows = rows();
    match rows.iter().find(|row| row.name == command) {
        Some(row) => (row.respond)(&request.into()),
        None => {
            let commands = commands().collect::<Vec<_>>().join(", ");
            let message = message!("request.no-command", name = excerpt(command), commands);
            Err(Error::new(ErrorCode::NotFound, message).into())
        }
    }
}

/// The names that [`call`] knows.
pub fn commands() -> impl Iterator<Item = &'static str> {
    rows().into_iter().map(|row| row.name)
}

struct Row {
    name: &'static str,
    respond: fn(&Request) -> Result<Response, Refusal>,
}

impl Visitor for Vec<Row> {
    fn job<J: Command + Job>(&mut self) {
        let respond = |request: &Request| respond_to_puzzles(request, J::FORMATS, take_job::<J>);
        self.push(Row { name: J::NAME, respond });
    }

    fn collection<C: Collection>(&mut self) {
        self.push(Row { name: C::NAME, respond: respond_to_collection::<C> });
    }

    fn query<Q: Query>(&mut self) {
        self.push(Row { name: Q::NAME, respond: respond_to_query::<Q> });
    }
}

fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    table::visit(&mut rows);
    rows
}

/// A command's own options and the shared ones. Any other is refused.
fn read_options<T>(
    mut options: Options,
    request: &Request,
    formats: &[Format],
    take_own: fn(&mut Options) -> Result<T, Error>,
) -> Result<(T, Settings), Refusal> {
    let settings = take_settings(&mut options, request, formats)?;
    let own = take_own(&mut options).and_then(|own| options.finish().map(|()| own));
    Ok((own.map_err(|error| Refusal::new(error, &settings))?, settings))
}

/// These come first, so that what is wrong with the rest is said in their language.
fn take_settings(
    options: &mut Options,
    request: &Request,
    formats: &[Format],
) -> Result<Settings, Refusal> {
    #[derive(Deserialize)]
    struct Asked {
        format: Option<Format>,
    }
    let mut settings = options.take::<Shared>()?.settle(Format::Json, request.environment);
    let asked = options.take::<Asked>().map_err(|error| Refusal::new(error, &settings))?;
    let format = asked.format.unwrap_or(Format::Json);
    if !formats.contains(&format) {
        let offered: Vec<&str> = formats.iter().map(|format| format.as_str()).collect();
        let message =
            message!("request.bad-format", offered = offered.join(", "), format = format.as_str());
        return Err(Refusal::new(Error::bad_request(message), &settings));
    }
    (settings.format, settings.limits) = (format, request.limits.clone());
    Ok(settings)
}

fn respond_to_query<Q: Query>(request: &Request) -> Result<Response, Refusal> {
    let options = Options::parse(&request.json)?;
    let (query, settings) = read_options(options, request, Q::FORMATS, Options::take::<Q>)?;
    let mut body = String::new();
    let answered = request.attempt(|| query.answer(&settings, &mut body)).flatten();
    answered.map_err(|error| Refusal::new(error, &settings))?;
    Ok(Response { format: settings.format, body })
}

fn respond_to_puzzles(
    request: &Request,
    formats: &[Format],
    take_job: TakeJob,
) -> Result<Response, Refusal> {
    let mut options = Options::parse(&request.json)?;
    let input = Input::take(&mut options, request)?;
    let (job, settings) = read_options(options.clone(), request, formats, take_job)?;
    let puzzles = request.attempt(|| puzzles(input, &settings)).flatten();
    let puzzles = puzzles.and_then(|puzzles| fitting(puzzles, settings.format));
    let puzzles = puzzles.map_err(|error| Refusal::new(error, &settings))?;
    let (batch, mut body) = (Batch::new(job, settings, options, take_job), String::new());
    batch.begin(&mut body);
    let (mut stopped, mut noticed) = (None::<Error>, Vec::new());
    for (index, puzzle) in puzzles.iter().enumerate() {
        noticed.extend_from_slice(puzzle.notices());
        let Item::Puzzle { line, read, extras } = puzzle else { continue };
        if index > 0 && batch.has_gaps() {
            body.push('\n');
        }
        if request.environment.is_limited && body.len() > MOST_REPLY_MB << 20 {
            let message = message!("request.replies-too-long", megabytes = MOST_REPLY_MB);
            stopped.get_or_insert(Error::new(ErrorCode::TooLarge, message));
        }
        let mut text = String::new();
        let mut reply = |read: Result<_, &_>| {
            batch.reply(*line, read, extras.as_deref(), &mut text, &mut noticed)
        };
        let replied = match &stopped {
            Some(why) => reply(Err(why)),
            None => request
                .attempt(|| reply(read.as_ref()))
                .unwrap_or_else(|why| reply(Err(stopped.insert(why)))),
        };
        match replied {
            Ok(_) => body.push_str(&text),
            Err(refusal) if puzzles.len() == 1 => return Err(refusal),
            Err(refusal) => batch.refuse(&refusal, &mut body),
        }
    }
    let Settings { format, voice, .. } = batch.settings;
    notices::append(&noticed, format, voice, &mut body);
    Ok(Response { format, body })
}

fn respond_to_collection<C: Collection>(request: &Request) -> Result<Response, Refusal> {
    let mut options = Options::parse(&request.json)?;
    let input = Input::take(&mut options, request)?;
    let (command, settings) = read_options(options, request, C::FORMATS, Options::take::<C>)?;
    let refuse = |error| Refusal::new(error, &settings);
    command.validate(&settings).map_err(refuse)?;
    let puzzles = request.attempt(|| puzzles(input, &settings)).flatten().map_err(refuse)?;
    Gathered::<C>::check_count(puzzles.len()).map_err(refuse)?;
    let gathered =
        request.attempt(|| Gathered::of(&command, &puzzles, &settings)).map_err(refuse)?;
    if let Some(refusal) = gathered.failure() {
        return Err(refusal.clone());
    }
    let (Settings { format, voice, .. }, mut body) = (&settings, String::new());
    command.compose(&gathered, &settings, &mut |piece| body.push_str(piece)).map_err(refuse)?;
    if request.environment.is_limited && body.len() > MOST_REPLY_MB << 20 {
        let message = message!("request.document-too-long", megabytes = MOST_REPLY_MB);
        return Err(refuse(Error::new(ErrorCode::TooLarge, message)));
    }
    puzzles.iter().for_each(|puzzle| notices::append(puzzle.notices(), *format, *voice, &mut body));
    Ok(Response { format: *format, body })
}

/// Where a request's puzzles are.
struct Input {
    text: Option<Box<RawValue>>,
    image: Option<Box<RawValue>>,
    straightened: bool,
    rules: Option<ExtraRules>,
    moves: Moves,
}

impl Input {
    fn take(options: &mut Options, request: &Request) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Asked {
            #[serde(default)]
            straightened: bool,
            rules: Option<ExtraRules>,
        }
        let (text, image) = (options.remove("input"), options.remove("image"));
        let Asked { straightened, rules } = options.take()?;
        let moves = if request.plays_moves { options.take()? } else { Moves::default() };
        Ok(Self { text, image, straightened, rules, moves })
    }

    fn items(self, settings: &Settings) -> Result<Vec<Item>, Error> {
        let cancel = &settings.limits.cancel;
        let mut items = match (self.text, self.image) {
            (text, None) => read::items_in_text(&text_of(text.as_deref())?),
            (None, Some(image)) => picture_items(&file_of(&image)?, self.straightened, cancel),
            (Some(_), Some(_)) => {
                return Err(Error::bad_request(message!("photo.input-and-image")));
            }
        };
        self.rules.into_iter().for_each(|rules| read::add_rules(rules, &mut items));
        self.moves.play(&mut items, settings)?;
        Ok(items)
    }
}

/// The puzzles of the input, each with its notices.
fn puzzles(input: Input, settings: &Settings) -> Result<Vec<Item>, Error> {
    let items = input.items(settings)?;
    let count = items.len();
    if settings.environment.is_limited && count > MOST_PUZZLES {
        let message = message!("request.too-many-puzzles", count, most = MOST_PUZZLES);
        return Err(Error::new(ErrorCode::TooLarge, message));
    }
    Ok(items)
}

/// Refuses several puzzles if a reply is a whole document.
fn fitting(puzzles: Vec<Item>, format: Format) -> Result<Vec<Item>, Error> {
    let count = puzzles.len();
    if format.is_document() && count > 1 {
        let message = message!("request.several-in-document", count, format = format.as_str());
        return Err(Error::bad_request(message));
    }
    Ok(puzzles)
}
