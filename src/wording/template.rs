//! The syntax of templates, which the parent module describes.

use crate::step::Name;

pub(super) struct Template(pub Vec<Piece>);

pub(super) enum Piece {
    Literal(&'static str),
    Value { name: Name, style: Style },
    Plural { name: Name, one: &'static str, several: &'static str },
}

#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub join: Join,
    pub capital: bool,
    pub article: bool,
    pub bracketed: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Join {
    #[default]
    And,
    Or,
    List,
    Clauses,
    Sentences,
    Tight,
}

impl Template {
    pub(super) fn literal(text: &'static str) -> Self {
        Self(vec![Piece::Literal(text)])
    }

    pub(super) fn parse(mut text: &'static str) -> Self {
        let mut pieces = Vec::new();
        while let Some((before, rest)) = text.split_once('{') {
            let (placeholder, after) = rest.split_once('}').expect("catalogues are tested");
            pieces.extend(literal(before));
            pieces.push(parse_placeholder(placeholder));
            text = after;
        }
        pieces.extend(literal(text));
        Self(pieces)
    }
}

fn literal(text: &'static str) -> Option<Piece> {
    (!text.is_empty()).then_some(Piece::Literal(text))
}

fn parse_placeholder(placeholder: &'static str) -> Piece {
    if let Some((name, forms)) = placeholder.split_once('?') {
        let (one, several) = forms.split_once('|').expect("catalogues are tested");
        return Piece::Plural { name: Name::new(name), one, several };
    }
    let mut words = placeholder.split(':');
    let name = Name::new(words.next().unwrap_or_default());
    let mut style = Style::default();
    for word in words {
        match word {
            "or" => style.join = Join::Or,
            "list" => style.join = Join::List,
            "clauses" => style.join = Join::Clauses,
            "sentences" => style.join = Join::Sentences,
            "tight" => style.join = Join::Tight,
            "cap" => style.capital = true,
            "a" => style.article = true,
            "where" => style.bracketed = true,
            _ => unreachable!("no style {word:?} in {{{placeholder}}}"),
        }
    }
    Piece::Value { name, style }
}
