//! The syntax of templates, which the parent module describes.

pub(super) struct Template(pub Vec<Piece>);

pub(super) enum Piece {
    Literal(String),
    Value { name: String, style: Style },
    Plural { name: String, one: String, several: String },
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
    pub(super) fn literal(text: String) -> Self {
        Self(vec![Piece::Literal(text)])
    }

    pub(super) fn parse(mut text: &str) -> Self {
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

fn literal(text: &str) -> Option<Piece> {
    (!text.is_empty()).then(|| Piece::Literal(text.to_owned()))
}

fn parse_placeholder(placeholder: &str) -> Piece {
    if let Some((name, forms)) = placeholder.split_once('?') {
        let (one, several) = forms.split_once('|').expect("catalogues are tested");
        return Piece::Plural {
            name: name.to_owned(),
            one: one.to_owned(),
            several: several.to_owned(),
        };
    }
    let mut words = placeholder.split(':');
    let name = words.next().unwrap_or_default().to_owned();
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
