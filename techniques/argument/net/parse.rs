//! A net in Eureka: chains with a memory, lemmas in square brackets, and further cases.

use whydoku_core::grid::{CandidateSet, House, HouseSet};
use whydoku_core::step::{LinkKind, Message, Total, message};

use crate::argument::parse::{ARROWS, Parser, Term, claim, link};
use crate::argument::scanner::Scanner;

const CONTRADICTION: &[&str] = &["contradiction", "矛盾"];
const AS_BEFORE: &[&str] = &["as before", "同前"];
const COMMAS: &[&str] = &[",", "，"];
/// Of lemmas within lemmas.
const DEEPEST: usize = 8;

/// A supposition, and what is said to follow from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::argument) struct Case {
    pub supposed: Node,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::argument) enum Part {
    Node(Node),
    /// With what it is said to eliminate.
    Lemma(Case, Box<CandidateSet>),
    /// The first case's argument takes over.
    AsBefore,
}

/// Terms that are all true, or all false. With none, it is a contradiction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::argument) struct Node {
    /// From the node before, unless this one begins a chain.
    pub link: Option<LinkKind>,
    pub is_false: bool,
    /// The cage or total that makes it true.
    pub total: Option<Total>,
    pub terms: Vec<Term>,
}

impl Case {
    pub(in crate::argument) fn add_mentions(
        &self,
        candidates: &mut CandidateSet,
        houses: &mut HouseSet,
    ) {
        self.supposed.add_mentions(candidates, houses);
        for part in &self.parts {
            match part {
                Part::Node(node) => node.add_mentions(candidates, houses),
                Part::Lemma(lemma, claimed) => {
                    lemma.add_mentions(candidates, houses);
                    *candidates |= **claimed;
                }
                Part::AsBefore => {}
            }
        }
    }
}

impl Node {
    fn add_mentions(&self, candidates: &mut CandidateSet, houses: &mut HouseSet) {
        *candidates |= self.terms.iter().copied().map(Term::candidates).collect();
        *houses |= self.total.iter().flat_map(Total::terms).map(|(house, _)| house).collect();
    }
}

/// Reads the word that ends a supposition.
pub(in crate::argument) fn contradiction(scanner: &mut Scanner) -> Option<()> {
    scanner.sign(COMMAS);
    scanner.sign(CONTRADICTION)
}

pub(in crate::argument) fn says_contradiction(text: &str) -> bool {
    CONTRADICTION.iter().any(|word| text.to_ascii_lowercase().contains(word))
}

impl Parser<'_> {
    pub(in crate::argument) fn cases(&mut self) -> Result<Vec<Case>, Message> {
        let mut cases = vec![self.case(0)?];
        while self.scanner.sign(&["||", "‖"]).is_some() {
            cases.push(self.case(0)?);
        }
        Ok(cases)
    }

    fn case(&mut self, depth: usize) -> Result<Case, Message> {
        let mut parts = Vec::new();
        self.nodes(None, None, &mut parts)?;
        loop {
            let is_after_node = matches!(parts.last(), Some(Part::Node(_)));
            let link = self.scanner.attempt(|scanner| link(scanner).filter(|_| is_after_node));
            let total = self.ground()?;
            let as_before = |scanner: &mut Scanner| {
                scanner.sign(COMMAS);
                scanner.sign(AS_BEFORE)
            };
            if is_after_node && self.scanner.attempt(contradiction).is_some() {
                add(Some(LinkKind::Strong), total, Vec::new(), &mut parts);
                break;
            } else if link.is_some() || total.is_some() || { *self }.terms(LinkKind::Weak).is_ok() {
                self.nodes(link, total, &mut parts)?;
            } else if depth < DEEPEST && self.scanner.sign(&["["]).is_some() {
                parts.push(self.lemma(depth + 1)?);
            } else {
                parts.extend(self.scanner.attempt(as_before).map(|()| Part::AsBefore));
                break;
            }
        }
        match parts.remove(0) {
            Part::Node(supposed) => Ok(Case { supposed, parts }),
            _ => Err(message!("argument.expected.term")),
        }
    }

    fn lemma(&mut self, depth: usize) -> Result<Part, Message> {
        let (case, mut eliminate) = (self.case(depth)?, CandidateSet::EMPTY);
        if self.scanner.sign(ARROWS).is_some() {
            let struck = claim(&mut self.scanner).filter(|(is_placed, _)| !is_placed);
            eliminate = struck.ok_or_else(|| message!("argument.expected.lemma-end"))?.1;
        }
        self.scanner.sign(&["]"]).ok_or_else(|| message!("argument.expected.lemma-end"))?;
        Ok(Part::Lemma(case, Box::new(eliminate)))
    }

    /// Terms joined by `|` or `&` make one node. A link within brackets begins another.
    fn nodes(
        &mut self,
        link: Option<LinkKind>,
        total: Option<Total>,
        parts: &mut Vec<Part>,
    ) -> Result<(), Message> {
        add(link, total, Vec::new(), parts);
        loop {
            for (place, (kind, term)) in self.terms(LinkKind::Weak)?.into_iter().enumerate() {
                match parts.last_mut() {
                    Some(Part::Node(node)) if place == 0 => node.terms.push(term),
                    _ => add(Some(kind), None, vec![term], parts),
                }
            }
            if self.scanner.sees(&["||"]) || self.scanner.sign(&["|", "&"]).is_none() {
                return Ok(());
            }
        }
    }

    /// Reads `{k3}` or `{b7+b8-k15}`. `{TH}` only points the reader to the title's tridagon.
    fn ground(&mut self) -> Result<Option<Total>, Message> {
        let inside = self.scanner.rest.trim_start().strip_prefix('{');
        let inside = inside.filter(|inside| inside.starts_with(char::is_alphabetic));
        let Some((inside, rest)) = inside.and_then(|inside| inside.split_once('}')) else {
            return Ok(None);
        };
        let houses = |names: &str, sign: char| -> Option<HouseSet> {
            let names = names.split(sign).map(str::trim).filter(|name| !name.is_empty());
            names.map(|name| name.parse::<House>().ok()).collect()
        };
        let (whole, less) = inside.split_once('-').unwrap_or((inside, ""));
        let total = match houses(whole, '+').zip(houses(less, '-')) {
            Some((whole, less)) => {
                let less = less.iter().map(|cage| (cage, -1));
                Some(whole.iter().map(|house| (house, 1)).chain(less).collect())
            }
            None if inside == "TH" => None,
            None => return Err(message!("argument.expected.total")),
        };
        self.scanner.rest = rest;
        Ok(total)
    }
}

/// A node that begins a chain turns out to be false if a strong link leaves it.
fn add(link: Option<LinkKind>, total: Option<Total>, terms: Vec<Term>, parts: &mut Vec<Part>) {
    if let Some(Part::Node(before @ Node { link: None, .. })) = parts.last_mut() {
        before.is_false = link == Some(LinkKind::Strong);
    }
    parts.push(Part::Node(Node { link, is_false: link == Some(LinkKind::Weak), total, terms }));
}
