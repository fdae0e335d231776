//! Eureka as the forums write it.

use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::{CandidateSet, CellSet, Digit, DigitSet, Rules};
use whydoku_core::step::{LinkKind, Message, message};
use whydoku_core::wording::Notation;

use super::net::parse::{Case, contradiction, says_contradiction};
use super::nice_loop::nice_loop;
use super::scanner::Scanner;

/// In characters. A nested net with sums can take several thousand.
pub const LONGEST_ARGUMENT: usize = 30_000;

/// What a chain with a memory marks its nodes with.
pub(crate) const MARKS: [&str; 6] = ["*", "^", "#", "%", "$", "~"];

pub(super) const ARROWS: &[&str] = &["==>", "=>", "-->", "->", "⇒", "→", ";", "；"];
const DASHES: &[&str] = &["-", "−", "–", "—"];
const UNEQUAL: &[&str] = &["<>", "≠", "!=", "=/="];
const OPENING: &[&str] = &["(", "[", "{", "（"];
const CLOSING: &[&str] = &[")", "]", "}", "）"];
/// What some write before a set, to say what kind it is.
const SET_LABELS: &[&str] = &["ALS", "AHS", "ANS", "HP", "HT", "NP", "NT"];
const LOOP: &[&str] = &["loop", "ring", "环", "環"];

/// A chain, a loop, the branches of a kraken, or a net, with any conclusion. It has not been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    /// The cells of a pattern that its title names.
    pub(super) heading: CellSet,
    pub(super) body: Body,
    pub(super) place: CandidateSet,
    pub(super) eliminate: CandidateSet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Body {
    /// A chain has one, and a kraken several.
    Branches(Vec<Branch>),
    Net(Vec<Case>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Branch {
    pub first: Term,
    pub rest: Vec<(LinkKind, Term)>,
}

/// Some digits in some cells, as in `(58)r2c89`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Term {
    pub digits: DigitSet,
    pub cells: CellSet,
    /// Whether the digits were written with `|` between them.
    pub is_choice: bool,
}

impl Argument {
    /// Reads Eureka, whose lettered cells are in this notation.
    ///
    /// # Errors
    ///
    /// If it is no argument, with the place where that shows; or if it is longer than 30,000 characters.
    pub fn parse(text: &str, notation: Notation, rules: &Rules) -> Result<Self, Error> {
        if text.chars().count() > LONGEST_ARGUMENT {
            let message = message!("argument.too-long", most = LONGEST_ARGUMENT);
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        let read = |text: &str, body: fn(&mut Parser) -> Result<Body, Message>| {
            let scanner = Scanner { rest: text, notation, rules };
            let mut parser = Parser { scanner, digit: None };
            parser.argument(body).map_err(|why| (why, parser.scanner.rest.trim_start().len()))
        };
        // The marks only help a reader. As spaces, they leave everything at its place.
        let unmarked = MARKS.iter().fold(text.to_owned(), |text, mark| text.replace(mark, " "));
        let is_net = unmarked != text || says_contradiction(text);
        let argument = read(text, |parser| parser.branches()).or_else(|refusal| match is_net {
            true => read(&unmarked, |parser| parser.cases().map(Body::Net)),
            false => Err(refusal),
        });
        argument.map_err(|(expected, left)| {
            let rest = &text[text.len() - left..];
            let place = text[..text.len() - rest.len()].chars().count() + 1;
            let found: String = rest.chars().take_while(|one| !one.is_control()).take(16).collect();
            Error::bad_request(match rest {
                "" => message!("argument.ends-early", expected),
                _ => message!("argument.unreadable", place, found, expected),
            })
        })
    }
}

/// Its errors say what should have come next.
#[derive(Clone, Copy)]
pub(super) struct Parser<'a> {
    pub scanner: Scanner<'a>,
    /// What cells that have no digit of their own are about: the one that was last named.
    digit: Option<DigitSet>,
}

/// The digits within brackets, each with the link that leads to it.
type Bracket = Vec<(LinkKind, DigitSet, bool)>;

impl Parser<'_> {
    fn argument(
        &mut self,
        body: fn(&mut Parser) -> Result<Body, Message>,
    ) -> Result<Argument, Message> {
        // A step of a post has its name, and perhaps a tridagon's title under that.
        let heading = self.title() | self.title();
        let body = body(self)?;
        let [place, eliminate] = self.conclusion()?;
        Ok(Argument { heading, body, place, eliminate })
    }

    fn branches(&mut self) -> Result<Body, Message> {
        let first = self.scanner.attempt(nice_loop);
        let mut branches = vec![first.map_or_else(|| self.branch(), Ok)?];
        while self.starts_branch() {
            branches.push(self.branch()?);
        }
        if contradiction(&mut { self.scanner }).is_some() {
            return Err(message!("argument.expected.link"));
        }
        match &mut branches[..] {
            [only] if only.rest.is_empty() => return Err(message!("argument.expected.link")),
            [_] => {}
            several => several.iter_mut().for_each(Branch::start_with_case),
        }
        Ok(Body::Branches(branches))
    }

    /// Skips a name, a number, or a title such as `Kraken cell (123)r4c5`, and gives its cells.
    fn title(&mut self) -> CellSet {
        let text = self.scanner.rest.trim_start();
        let (first, _) = text.split_once(['=', '\n']).unwrap_or((text, ""));
        let numbered = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let (title, rest) = match first.rfind([':', '：']) {
            Some(colon) => text.split_at(colon),
            None if self.is_at_name() => text.split_at(self.name_length(text, first.len())),
            None if numbered.starts_with(['.', ')']) => ("", &numbered[1..]),
            None => ("", text),
        };
        self.scanner.rest = rest.trim_start_matches([':', '：']);
        let mut named =
            Scanner { rest: title.rfind('(').map_or("", |at| &title[at..]), ..self.scanner };
        self.digit = bracket(&mut named).and_then(|digits| Some(digits.last()?.1)).or(self.digit);
        named.cells(|_| true).unwrap_or_default()
    }

    fn is_at_name(&self) -> bool {
        let mut symbols = self.scanner.rest.chars().filter(|symbol| symbol.is_alphanumeric());
        let is_word = symbols.by_ref().take(2).filter(|one| one.is_alphabetic()).count() == 2;
        is_word && { *self }.terms(LinkKind::Weak).is_err() && { self.scanner }
            .cells(|_| true)
            .is_none()
    }

    /// A name without a colon fills its line, or else runs up to a term that comes before `limit`.
    fn name_length(&self, text: &str, limit: usize) -> usize {
        let starts_term = |&at: &usize| {
            let mut next = Scanner { rest: &text[at..], ..self.scanner };
            bracket(&mut next).is_some() && next.cells(|_| true).is_some()
        };
        match text[limit..].starts_with('\n') {
            true => limit,
            false => {
                text[..limit].match_indices(' ').map(|(at, _)| at).find(starts_term).unwrap_or(0)
            }
        }
    }

    /// A new line does without `||`, if a term begins it.
    fn starts_branch(&mut self) -> bool {
        let mut next = self.scanner;
        let spaces = &next.rest[..next.rest.len() - next.rest.trim_start().len()];
        self.scanner.sign(&["||", "‖"]).is_some()
            || spaces.contains('\n')
                && bracket(&mut next).is_some()
                && next.cells(|_| true).is_some()
    }

    fn branch(&mut self) -> Result<Branch, Message> {
        let mut terms = self.terms(LinkKind::Weak)?;
        let (_, first) = terms.remove(0);
        while let Some(kind) = self.scanner.attempt(link) {
            if self.scanner.sign(LOOP).is_some() || self.is_at_conclusion() {
                terms.push((kind, first));
                break;
            }
            terms.extend(self.terms(kind)?);
        }
        self.scanner.attempt(|scanner| {
            scanner.sign(&[",", "(", "@"]);
            scanner.sign(LOOP).inspect(|()| _ = scanner.sign(CLOSING))
        });
        Ok(Branch { first, rest: terms })
    }

    fn is_at_conclusion(&self) -> bool {
        self.scanner.sees(ARROWS)
    }

    /// `(1=2)r1c1`, `r1c1(1=2)`, `5r1c1`, or just `r1c1`. The first term is reached by `kind`.
    pub fn terms(&mut self, kind: LinkKind) -> Result<Vec<(LinkKind, Term)>, Message> {
        self.scanner.attempt(|scanner| {
            scanner.sign(SET_LABELS)?;
            scanner.sign(&[":"]);
            scanner.sees(OPENING).then_some(())
        });
        let text = self.scanner.rest;
        let before = bracket(&mut self.scanner);
        // After `(1=23)`, bare cells are about the digit that was written last.
        let written = &text[..text.len() - self.scanner.rest.len()];
        let exit = written.bytes().rev().find_map(|byte| Digit::new(byte.wrapping_sub(b'0')));
        let mut ahead = self.scanner;
        let cells = ahead.cells(|_| true).ok_or_else(|| message!("argument.expected.term"))?;
        let inherited = self.digit.filter(|digits| digits.len() == 1);
        let mut digits = (before.or_else(|| bracket(&mut ahead)))
            .or(inherited.map(|digit| vec![(kind, digit, false)]))
            .ok_or_else(|| message!("argument.expected.digit"))?;
        self.scanner = ahead;
        digits[0].0 = kind;
        let last = digits.last().map(|&(_, digits, _)| digits);
        self.digit = exit.filter(|_| digits.len() > 1).map(DigitSet::from).or(last);
        let term = |(kind, digits, is_choice)| (kind, Term { digits, cells, is_choice });
        Ok(digits.into_iter().map(term).collect())
    }

    /// What it places and eliminates. A remark that names no cell, such as `stte`, may follow.
    fn conclusion(&mut self) -> Result<[CandidateSet; 2], Message> {
        let mut concluded = [CandidateSet::EMPTY; 2];
        let scanner = &mut self.scanner;
        let has_arrow = scanner.sign(ARROWS).is_some();
        scanner.attempt(|scanner| scanner.sign(LOOP).inspect(|()| _ = scanner.sign(ARROWS)));
        while has_arrow && let Some((is_placed, candidates)) = claim(scanner) {
            concluded[usize::from(!is_placed)] |= candidates;
            scanner.sign(&[",", "&", "and", "，", "、"]).or_else(|| scanner.sign(ARROWS));
        }
        let is_cell = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
        let is_remark = has_arrow || !scanner.rest.contains(|one: char| one.is_ascii_digit());
        if is_remark && !scanner.rest.as_bytes().windows(2).any(is_cell) {
            Ok(concluded)
        } else if has_arrow {
            Err(message!("argument.expected.conclusion"))
        } else {
            Err(message!("argument.expected.link"))
        }
    }
}

impl Term {
    /// All that it names, alive or not.
    pub fn candidates(self) -> CandidateSet {
        CandidateSet::of_digits(self.digits, self.cells)
    }
}

impl Branch {
    pub fn terms(&self) -> impl Iterator<Item = Term> {
        [self.first].into_iter().chain(self.rest.iter().map(|&(_, term)| term))
    }

    /// Some write a kraken's branches towards their cases. A case is left by a weak link.
    fn start_with_case(&mut self) {
        if self.rest.first().is_some_and(|&(kind, _)| kind == LinkKind::Strong) {
            for (_, term) in &mut self.rest {
                std::mem::swap(&mut self.first, term);
            }
            self.rest.reverse();
        }
    }
}

pub(super) fn link(scanner: &mut Scanner) -> Option<LinkKind> {
    if scanner.sees(ARROWS) {
        return None;
    }
    let strong = scanner.sign(&["==", "=", "＝"]).map(|()| LinkKind::Strong);
    strong.or_else(|| scanner.sign(DASHES).map(|()| LinkKind::Weak))
}

/// `(7=359)`, `(5|7)`, or digits with no brackets.
fn bracket(scanner: &mut Scanner) -> Option<Bracket> {
    let bracketed = |scanner: &mut Scanner| {
        scanner.sign(OPENING)?;
        let (mut kind, mut all) = (LinkKind::Weak, Vec::new());
        loop {
            let (mut digits, is_choice) = (scanner.digits()?, scanner.sees(&["|"]));
            while scanner.sign(&["|", ",", "&"]).is_some() {
                digits |= scanner.digits()?;
            }
            all.push((kind, digits, is_choice));
            if scanner.sign(CLOSING).is_some() {
                return Some(all);
            }
            kind = link(scanner)?;
        }
    };
    scanner.attempt(bracketed).or_else(|| Some(vec![(LinkKind::Weak, scanner.digits()?, false)]))
}

/// `r1c8<>1`, `r1c8=2`, `-1 r1c8` or `+2r1c8`, and whether it is a placement.
pub(super) fn claim(scanner: &mut Scanner) -> Option<(bool, CandidateSet)> {
    let digits = |scanner: &mut Scanner| match bracket(scanner)?[..] {
        [(_, digits, _)] => Some(digits),
        _ => None,
    };
    let cells_first = |scanner: &mut Scanner| {
        let cells = scanner.cells_in_brackets()?;
        let is_placed = scanner.sign(UNEQUAL).or_else(|| scanner.sign(DASHES)).is_none();
        if is_placed {
            scanner.sign(&["="])?;
        }
        let mut all = digits(scanner)?;
        // In `r1c8<>1,2` the 2 is a further digit, but in `r1c8<>1, 2r3c4` it begins a claim.
        let further = |scanner: &mut Scanner| {
            scanner.sign(&[","])?;
            scanner.digits().filter(|_| { *scanner }.cells(|_| true).is_none())
        };
        while let Some(more) = scanner.attempt(further) {
            all |= more;
        }
        Some((is_placed, CandidateSet::of_digits(all, cells)))
    };
    let digits_first = |scanner: &mut Scanner| {
        let is_placed = scanner.sign(DASHES).is_none();
        scanner.sign(&["+"]);
        let digits = digits(scanner)?;
        let cells = scanner.cells(|next| !next.sees(UNEQUAL) && !next.sees(&["="]))?;
        Some((is_placed, CandidateSet::of_digits(digits, cells)))
    };
    scanner.attempt(cells_first).or_else(|| scanner.attempt(digits_first))
}
