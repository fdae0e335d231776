//! What a field of another program holds, going by its name.

use super::node::Node;
use crate::item::Id;
use crate::rules::{self, is_among};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Puzzle,
    /// The puzzle, unless another field is. Then it is the player's grid.
    Board,
    Entries,
    Notes,
    Answer,
    Id,
    Rule,
    /// 81 of something that is no puzzle.
    Overlay,
    Other,
}

/// The words that give a name its role, surest first.
const NAMES: [(Role, &str); 6] = [
    (Role::Answer, "solution answer solved target output result 答案"),
    (Role::Notes, "candidate note pencil"),
    (Role::Overlay, "mask fixed editable colo move history"),
    (Role::Entries, "saved current state progress entries user player 当前 當前 作答"),
    (
        Role::Puzzle,
        "puzzle quiz question given clue problem initial original startboard startingboard startgrid startinggrid 题目 題目 题面",
    ),
    (Role::Board, "sudoku board grid cells values input 数独 數獨"),
];

/// Whose answer is no answer key.
const PLAYERS: &str = "user player student pupil 学生 學生 玩家";

impl Role {
    pub fn of(name: &str) -> Self {
        let squeezed = rules::squeezed(name).replace("unsolved", "puzzle");
        let has_word =
            |list| name.split(|one: char| !one.is_alphabetic()).any(|word| is_among(word, list));
        match NAMES.iter().find(|(_, words)| words.split(' ').any(|word| squeezed.contains(word))) {
            _ if has_word("id uid uuid puzzleid 编号 編號") => Self::Id,
            _ if rules::may_state(&squeezed) => Self::Rule,
            _ if has_word("marks") => Self::Notes,
            Some((Self::Answer, _)) if PLAYERS.split(' ').any(|word| squeezed.contains(word)) => {
                Self::Entries
            }
            Some(&(role, _)) if !has_word("no number name size type index count") => role,
            _ => Self::Other,
        }
    }
}

pub(crate) struct Field<'a> {
    pub name: &'a str,
    pub role: Role,
    pub node: Node<'a>,
}

impl<'a> Field<'a> {
    pub fn all(fields: &'a [(String, Node)]) -> Vec<Self> {
        fields.iter().map(|(name, node)| Self { name, role: Role::of(name), node: *node }).collect()
    }

    pub fn id(fields: &[Self]) -> Option<Id> {
        let ids = fields.iter().filter(|field| field.role == Role::Id);
        match ids.min_by_key(|field| field.name.len())?.node {
            Node::Json(json) => Id::from_json(json),
            Node::Text(text) => Some(Id::text(text)),
        }
    }
}
