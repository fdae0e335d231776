//! The syntax of templates.

use crate::Result;

pub struct Template(pub Vec<Piece>);

pub enum Piece {
    Literal(String),
    /// `{name}`, or `{name:style:style}`.
    Value {
        name: String,
        style: Style,
    },
    /// `{name?one|several}`.
    Plural {
        name: String,
        one: String,
        several: String,
    },
}

/// It has the fields of whydoku's `Style`, so its `Debug` form is the Rust that builds one.
#[derive(Debug, Default)]
pub struct Style {
    join: Join,
    capital: bool,
    article: bool,
    bracketed: bool,
}

#[derive(Debug, Default)]
enum Join {
    #[default]
    And,
    Or,
    List,
    Clauses,
    Sentences,
    Tight,
}

impl Template {
    pub fn parse(mut text: &str) -> Result<Self> {
        let mut pieces = Vec::new();
        while let Some((before, rest)) = text.split_once('{') {
            let (inside, after) = rest
                .split_once('}')
                .filter(|(inside, _)| !inside.contains('{'))
                .ok_or("has a `{` that is not closed")?;
            pieces.extend(literal(before)?);
            pieces.push(placeholder(inside)?);
            text = after;
        }
        pieces.extend(literal(text)?);
        Ok(Self(pieces))
    }

    /// The names of the arguments that it needs.
    pub fn arguments(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Value { name, .. } | Piece::Plural { name, .. } => Some(name.as_str()),
            Piece::Literal(_) => None,
        })
    }
}

fn literal(text: &str) -> Result<Option<Piece>> {
    if text.contains('}') {
        return Err("has a `}` that closes nothing".to_owned());
    }
    // The speaker sets the scripts apart around a placeholder, so the rest must match.
    let is_chinese = |character| ('\u{4E00}'..='\u{9FFF}').contains(&character);
    let touch = |one: char, other| one.is_ascii_alphanumeric() && is_chinese(other);
    let mut pairs = text.chars().zip(text.chars().skip(1));
    if let Some((left, right)) =
        pairs.find(|&(left, right)| touch(left, right) || touch(right, left))
    {
        return Err(format!("needs a space between `{left}` and `{right}`"));
    }
    Ok((!text.is_empty()).then(|| Piece::Literal(text.to_owned())))
}

fn placeholder(inside: &str) -> Result<Piece> {
    if let Some((name, forms)) = inside.split_once('?') {
        let (one, several) =
            forms.split_once('|').ok_or_else(|| format!("needs a `|` in {{{inside}}}"))?;
        return Ok(Piece::Plural {
            name: argument(name)?,
            one: one.into(),
            several: several.into(),
        });
    }
    let mut words = inside.split(':');
    let name = argument(words.next().unwrap_or_default())?;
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
            _ => return Err(format!("has the unknown style `{word}` in {{{inside}}}")),
        }
    }
    Ok(Piece::Value { name, style })
}

fn argument(name: &str) -> Result<String> {
    let is_allowed = |letter: char| letter.is_ascii_lowercase() || matches!(letter, '_' | '-');
    let is_name = !name.is_empty() && name.chars().all(is_allowed);
    is_name.then(|| name.to_owned()).ok_or_else(|| format!("has the bad name `{name}`"))
}
