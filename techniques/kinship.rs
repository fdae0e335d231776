//! Which techniques are special cases of which, and which go by one name.

use whydoku_core::step::{Message, message};

use super::Technique::{self, *};
use super::naming::Term;

/// A name that players give to several techniques at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Scanning,
    Singles,
    LockedCandidates,
    Subsets,
    Fish,
    Wings,
}

impl Family {
    const ALL: [Self; 6] = [
        Self::Scanning,
        Self::Singles,
        Self::LockedCandidates,
        Self::Subsets,
        Self::Fish,
        Self::Wings,
    ];

    /// The family with this id or name, in any language.
    pub fn called(term: &Term) -> Option<Self> {
        let is_called = |family: &Self| family.names().iter().any(|name| term.is(name));
        Self::ALL.into_iter().find(is_called)
    }

    /// Its id comes first.
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Scanning => {
                &["scanning", "scan", "cross-hatching", "slicing and dicing", "扫看法", "掃看法"]
            }
            Self::Singles => &["single", "singles", "唯一数", "唯一數"],
            Self::Subsets => &["subset", "subsets", "locked set", "数组", "數組"],
            Self::Fish => &["fish", "鱼", "魚"],
            Self::Wings => &["wing", "wings"],
            Self::LockedCandidates => &[
                "locked-candidates",
                "locked candidate",
                "intersection removal",
                "box-line exclusion",
                "区块",
                "区块排除法",
                "区块摒除法",
                "数字排除法",
                "區塊摒除",
                "區塊摒除法",
                "數字排除法",
            ],
        }
    }

    pub fn id(self) -> &'static str {
        self.names()[0]
    }

    pub fn name(self) -> Message {
        match self {
            Self::Scanning => message!("family.scanning"),
            Self::Singles => message!("family.singles"),
            Self::LockedCandidates => message!("family.locked-candidates"),
            Self::Subsets => message!("family.subsets"),
            Self::Fish => message!("family.fish"),
            Self::Wings => message!("family.wings"),
        }
    }

    pub fn members(self) -> &'static [Technique] {
        match self {
            Self::Scanning => &[SingleDirectionScan, CrossScan],
            Self::Singles => &[NakedSingle, HiddenSingle],
            Self::LockedCandidates => &[Pointing, Claiming],
            Self::Subsets => {
                &[NakedPair, HiddenPair, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad]
            }
            Self::Fish => &[XWing, Swordfish, Jellyfish, FinnedFish],
            Self::Wings => &[XyWing, XyzWing, WWing, WxyzWing],
        }
    }

    /// Whether its members are different patterns, and not one pattern seen two ways.
    pub fn is_broad(self) -> bool {
        !matches!(self, Self::Scanning | Self::LockedCandidates)
    }
}

/// Each general technique with its nearest special cases.
const SPECIAL_CASES: &[(Technique, &[Technique])] = &[
    (NakedSingle, &[FullHouse]),
    (HiddenSingle, &[FullHouse, SingleDirectionScan, CrossScan]),
    (TurbotFish, &[Skyscraper, TwoStringKite]),
    (FinnedFish, &[SashimiFish]),
    (FrankenFish, &[XWing, Swordfish, Jellyfish, FinnedFish]),
    (MutantFish, &[FrankenFish]),
    (UniqueLoop, &[UniqueRectangle]),
    (MultiColoring, &[SimpleColoring]),
    (Medusa, &[SimpleColoring]),
    (XChain, &[TurbotFish]),
    (XyChain, &[RemotePair, XyWing]),
    (Aic, &[WWing, XChain, XyChain, AicLoop]),
    (GroupedAic, &[EmptyRectangle, Aic]),
    (AlsXz, &[XyWing, XyzWing, WxyzWing]),
    (AlsChain, &[XyChain, AlsXz, AlsXyWing]),
    (AlsAic, &[GroupedAic, AlsChain]),
    (Msls, &[SkLoop]),
    (ForcingChain, &[Aic]),
    (ForcingNet, &[ForcingChain]),
    (NestedForcingNet, &[ForcingNet]),
];

impl Technique {
    /// Whether a step of `other` may be called by this name: it is this, or a special case of it.
    ///
    /// ```
    /// # mod whydoku { pub use {whydoku_core::grid::*, whydoku_techniques::{solver::*, *}}; }
    /// use whydoku::Technique;
    ///
    /// assert!(Technique::Aic.includes(Technique::Skyscraper));
    /// assert!(!Technique::Skyscraper.includes(Technique::XChain));
    /// ```
    pub fn includes(self, other: Self) -> bool {
        let row = SPECIAL_CASES.iter().find(|(general, _)| *general == self);
        self.named() == other.named()
            || row.is_some_and(|(_, cases)| cases.iter().any(|case| case.includes(other)))
    }
}
