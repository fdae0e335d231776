//! Every technique: one row in the table below, and a folder for each family.
//!
//! A folder holds the finders and their patterns, the names and sentences (`en.json` and its
//! translations), the lessons (`ID.en.md` and theirs), generated positions (`ID.cases`), cases worked
//! out without the finder (`ID.curated`), and a snapshot of what the lesson's example says and marks
//! (`ID.snap`).
//! `ideas` is no family: it has the lessons on what lies beneath them all. Nor is `argument`,
//! which checks the chains and nets that others write.

mod als;
pub mod argument;
mod bulk;
pub mod case_line;
mod chains;
mod coloring;
mod conclusions;
mod counts;
mod exotic;
mod fish;
mod forcing;
pub mod ideas;
mod intersections;
mod killer;
mod kinship;
mod leftovers;
mod level;
pub mod naming;
mod one_digit;
mod property;
mod registry;
#[cfg(feature = "schema")]
mod schema;
mod singles;
mod sink;
pub mod solver;
mod subsets;
#[cfg(test)]
mod testing;
mod trial;
mod uniqueness;
mod view;
mod wings;

whydoku_core::include_catalogue!();

pub use conclusions::Conclusions;
pub use exotic::locked_set_in_brief;
pub use forcing::unrefuted_share;
pub use kinship::Family;
pub use level::Level;
pub use property::Property;
pub use registry::{Tier, Translated};
pub use singles::naked_single_question;
pub use sink::{CONTINUE, Flow, Sink, Want};
pub use uniqueness::UniquenessPattern;
pub use view::{Equation, Known, View};

// Easiest for a person first, and a special case before the technique that includes it.
// The columns: variant, id, the smallest set that has it, level, finder, and any properties.
// A row that begins with `+` tries a technique again, where looking further for it is as hard as the
// rows around. Its finder also finds all that the technique's earlier rows do.
registry::techniques! {
    FullHouse           "full-house"            Basic   Beginner singles::full_house             [Single Scan];
    SingleDirectionScan "single-direction-scan" Basic   Beginner singles::single_direction_scan  [Single Scan];
    CrossScan           "cross-scan"            Basic   Beginner singles::cross_scan             [Single Scan];
    NakedSingle         "naked-single"          Basic   Easy     singles::naked_single           [Single];
    HiddenSingle        "hidden-single"         Basic   Easy     singles::hidden_single          [Single];
    CageCombination     "cage-combination"      Default Easy     killer::one_combination         [Cages];
    InniesOuties        "innies-outies"         Default Easy     killer::one_leftover            [Cages];
    CagePointing        "cage-pointing"         Default Easy     killer::pointing                [Cages];
  + TwoCombinations     CageCombination                 Easy     killer::two_combinations;
    Pointing            "pointing"              Basic   Medium   intersections::pointing;
    Claiming            "claiming"              Basic   Medium   intersections::claiming;
    ImpliedWindow       "implied-window"        Default Medium   leftovers::implied_window       [Windows];
    Crossover           "crossover"             Default Medium   intersections::crossover        [OtherPeers];
    NakedPair           "naked-pair"            Default Medium   subsets::naked::<2>;
  + SmallTotals         InniesOuties                    Medium   killer::small_totals;
  + AnyCombinations     CageCombination                 Medium   killer::any_combinations;
    HiddenPair          "hidden-pair"           Default Medium   subsets::hidden::<2>;
    LawOfLeftovers      "law-of-leftovers"      Default Medium   leftovers::law_of_leftovers     [Regions];
    NakedTriple         "naked-triple"          Default Medium   subsets::naked::<3>;
    HiddenTriple        "hidden-triple"         Default Medium   subsets::hidden::<3>;
    KillerSubset        "killer-subset"         Default Hard     killer::subset                  [Cages];
  + WideTotals          InniesOuties                    Hard     killer::wide_totals;
    XWing               "x-wing"                Default Hard     fish::basic::<2>                [Fish];
    RemotePair          "remote-pair"           Default Hard     chains::remote_pair;
    Skyscraper          "skyscraper"            Default Hard     one_digit::skyscraper;
    TwoStringKite       "two-string-kite"       Default Hard     one_digit::two_string_kite;
    TurbotFish          "turbot-fish"           Default Hard     one_digit::turbot_fish;
    XyWing              "xy-wing"               Default Hard     wings::xy_wing;
    UniqueRectangle     "unique-rectangle"      Default Hard     uniqueness::unique_rectangle    [Uniqueness];
    Bug                 "bug"                   Default Hard     uniqueness::bug                 [Uniqueness WholeBoard];
    NakedQuad           "naked-quad"            Default Hard     subsets::naked::<4>;
    Swordfish           "swordfish"             Default Hard     fish::basic::<3>                [Fish];
    XyzWing             "xyz-wing"              Default Hard     wings::xyz_wing;
    WWing               "w-wing"                Default Hard     wings::w_wing;
    EmptyRectangle      "empty-rectangle"       Default Hard     one_digit::empty_rectangle;
    HiddenRectangle     "hidden-rectangle"      Default Hard     uniqueness::hidden_rectangle    [Uniqueness];
    AvoidableRectangle  "avoidable-rectangle"   Default Hard     uniqueness::avoidable_rectangle [Uniqueness];
    SimpleColoring      "simple-coloring"       Default Hard     coloring::simple                [Colours];
    HiddenQuad          "hidden-quad"           Default Hard     subsets::hidden::<4>;
    Jellyfish           "jellyfish"             Default Hard     fish::basic::<4>                [Fish];
  + WidestTotals        InniesOuties                    Expert   killer::widest_totals;
    FinnedFish          "finned-fish"           Default Expert   fish::finned                    [Fish];
    SashimiFish         "sashimi-fish"          Default Expert   fish::sashimi                   [Fish];
    UniqueLoop          "unique-loop"           Default Expert   uniqueness::unique_loop         [Uniqueness];
    WxyzWing            "wxyz-wing"             Default Expert   wings::wxyz_wing;
    MultiColoring       "multi-coloring"        Default Expert   coloring::multi                 [Colours];
    XChain              "x-chain"               Default Expert   chains::x_chain;
    XyChain             "xy-chain"              Default Expert   chains::xy_chain;
    Medusa              "3d-medusa"             All     Expert   coloring::medusa                [Colours];
    SueDeCoq            "sue-de-coq"            Default Expert   als::sue_de_coq;
    AicLoop             "aic-loop"              Default Expert   chains::aic_loop;
    Aic                 "aic"                   Default Expert   chains::aic;
    FrankenFish         "franken-fish"          All     Master   fish::franken                   [Fish];
    GroupedAic          "grouped-aic"           Default Master   chains::grouped_aic;
    AlsXz               "als-xz"                Default Master   als::xz;
    AlignedExclusion    "aligned-exclusion"     All     Master   als::aligned_exclusion;
    AlsXyWing           "als-xy-wing"           Default Master   als::xy_wing;
    DeathBlossom        "death-blossom"         All     Master   als::death_blossom;
    AlsChain            "als-chain"             Default Master   als::chain;
    AlsAic              "als-aic"               All     Master   chains::als_aic;
    MutantFish          "mutant-fish"           All     Master   fish::mutant                    [Fish];
    Fireworks           "fireworks"             Default Master   exotic::fireworks;
  + HiddenSetAic        GroupedAic                      Master   als::hidden_set_aic;
    Tridagon            "tridagon"              Default Extreme  exotic::tridagon                [ClassicBoxes Diagonals];
    SkLoop              "sk-loop"               Default Extreme  exotic::sk_loop                 [ClassicBoxes Sectors];
    Exocet              "exocet"                Default Extreme  exotic::exocet                  [ClassicBoxes Targets];
    Msls                "msls"                  Default Extreme  exotic::msls                    [Sectors];
    ForcingChain        "forcing-chain"         Default Extreme  forcing::chain                  [Forcing];
    ForcingNet          "forcing-net"           Default Extreme  forcing::net                    [Forcing];
    NestedForcingNet    "nested-forcing-net"    Default Extreme  forcing::nested_net             [Forcing Costly];
    Search              "search"                None    Extreme  trial::search;
}
