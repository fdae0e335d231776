//! What a file says of its rules. Whatever may be a rule and is not read is refused, by name.

use serde_json::Value;
use whydoku_core::error::Error;
use whydoku_core::grid::{AreaKind, Rules, stated_rules};

use super::refusal;

/// What variants are called, without case, spaces or punctuation.
const VARIANTS: &str = "antiking antiknight calcudoku coloursudoku diagonal disjoint greaterthan \
    hypersudoku irregular jigsaw kenken killer kropki latinsquare nonconsecutive samurai sandwich \
    squiggly sudokux thermo windoku 对角 對角 杀手 殺手 锯齿 鋸齒 不规则 不規則 窗口 視窗 无马 無馬 无缘 無緣 \
    不连续 不連續 连续数独 連續數獨 温度计 溫度計 三明治 武士 奇偶 不等号 不等號 黑白点 黑白點 x数独 x數獨 变型 變型 变形 變形";

/// All that it takes to spell out the classic rules.
const CLASSIC_WORDS: &str = "1 3 9 3x3 9x9 a all an and any appear appears applies apply are \
    block blocks board box boxes can cell cells classic column columns contain contains digit \
    digits do does each empty enter every exactly fill from grid in into is it marked must nine no \
    normal not number numbers occur occurs of once one only or outlined place put region regions \
    regular repeat repeating repeats repetition row rows rule rules so standard such sudoku that \
    the through to with within without 标准数独规则 標準數獨規則 标准数独 標準數獨 标准规则 標準規則 \
    标准 標準 经典数独 經典數獨 经典 經典 普通数独 普通數獨 普通 无 無";

/// What it takes to spell out any rule that the data has too.
const COMMON_WORDS: &str = "4 6 4x4 6x6 2x2 2x3 3x2 additionally along also as be both cannot \
    different distinct following given has have if indicated inside may on same set shown t their \
    them these they two unique usual variant well where";
const JIGSAW_WORDS: &str =
    "area areas bold bolded irregular irregularly jigsaw shape shaped shapes";
const CAGE_WORDS: &str = "add adds cage cages clue corner dashed dotted equal hand its killer left \
    small sum sums top total totals up upper value";
const DIAGONAL_WORDS: &str = "blue diagonal diagonals long main negative positive x";
const REGION_WORDS: &str =
    "area areas extra four gray grey hyper shaded square squares windoku window windows";

/// Whether a word is in a list that has spaces between its words.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// The letters and digits of the text's start, which is where any name would be.
pub(super) fn squeezed(text: &str) -> String {
    let kept = text.chars().take(2000).filter(|symbol| symbol.is_alphanumeric());
    kept.map(|symbol| symbol.to_ascii_lowercase()).collect()
}

pub(super) fn variant_in(text: &str) -> Option<&'static str> {
    let text = squeezed(text);
    VARIANTS.split(' ').find(|name| text.contains(name))
}

/// Whether a field of this name, squeezed, may state a rule.
pub(super) fn may_state(name: &str) -> bool {
    let plain = "variant type gametype kind mode rules ruleset constraints boxes";
    is_among(in_english(name), plain)
        || is_among(name, "cage cageid cagesum cages zones regions extraregions")
        || variant_in(name).is_some()
            && !["symm", "对称", "對稱"].iter().any(|word| name.contains(word))
}

fn in_english(name: &str) -> &str {
    let subjects = ["题目", "題目", "数独", "數獨", "游戏", "遊戲"];
    let noun = subjects.iter().find_map(|subject| name.strip_prefix(subject)).unwrap_or(name);
    if is_among(noun, "类型 類型 题型 題型 种类 種類 模式 玩法") {
        "type"
    } else if is_among(noun, "规则 規則 变体 變體") {
        "rules"
    } else {
        name
    }
}

/// Judges such a field by its value, as that is written.
pub(super) fn check(name: &str, value: &str) -> Result<(), Error> {
    let is_classic = match in_english(&squeezed(name)) {
        "type" | "gametype" | "kind" | "mode" => {
            variant_in(value).is_none() && !is_among(&squeezed(value), "x xsudoku hyper")
        }
        "boxes" if is_among(value, "true false") => value == "true",
        "rules" | "ruleset" if only_describes(value, Rules::classic()) => true,
        _ => stated_rules::are_classic(value),
    };
    if is_classic { Ok(()) } else { Err(refusal::rule(name)) }
}

/// Refuses prose that may say more than these rules do.
pub(super) fn check_prose(name: &str, prose: &Value, rules: &Rules) -> Result<(), Error> {
    let prose = prose.to_string();
    if only_describes(&prose, rules) { Ok(()) } else { check(name, &prose) }
}

fn only_describes(prose: &str, rules: &Rules) -> bool {
    let has = |kind| rules.areas().any(|(_, area)| area.kind == kind);
    let lists = [
        (CLASSIC_WORDS, true),
        (COMMON_WORDS, !rules.is_classic()),
        (JIGSAW_WORDS, rules.is_jigsaw()),
        (CAGE_WORDS, has(AreaKind::Cage)),
        (DIAGONAL_WORDS, has(AreaKind::Diagonal)),
        (REGION_WORDS, has(AreaKind::ExtraRegion)),
    ];
    let is_known =
        |word: &str| lists.iter().any(|&(list, applies)| applies && is_among(word, list));
    let prose = prose.replace("\\n", " ");
    let is_plain = |sentence: &str| {
        let words =
            || sentence.split(|one: char| !one.is_alphanumeric()).filter(|one| !one.is_empty());
        let says = |list| words().any(|word| is_among(word, list));
        // "Digits can repeat in a cage" has no other word to give it away.
        let allows_repeats = says("repeat repeats repeating") && !says("no not cannot t without");
        !allows_repeats && words().all(is_known)
    };
    prose.split(['.', ';']).all(is_plain)
}

/// Whether a value switches anything on.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        _ => true,
    }
}

/// Refuses any field that is set and is not in the list, since it may be a rule.
pub(super) fn only_known(object: &Value, known: &str) -> Result<(), Error> {
    let mut fields = object.as_object().into_iter().flatten();
    let unknown = fields.find(|(name, value)| is_set(value) && !is_among(name, known));
    unknown.map_or(Ok(()), |(name, _)| Err(refusal::rule(name)))
}

/// Judges a field, if the object has it.
pub(super) fn check_in(object: &Value, name: &str) -> Result<(), Error> {
    check(name, &object[name].to_string())
}
