//! What the four systems' screens have in common.

mod editing;
mod faults;
mod fields;
mod figures;
mod lists;
mod overlay;
mod pages;
mod sending;
mod sitting;

pub use editing::{EditorEnd, EditorPage, EditorProps, SettingsEnd, use_editing, use_form};
pub use faults::Faults;
pub use fields::{Name, Note, Number, OptionalNumber, Tick, Ticks, switch, word, word_or};
pub use figures::{Gauges, OddsTable, SumList, signed, sum_in_a_line};
pub use lists::List;
pub use overlay::SittingProvider;
pub use pages::{
    Card, CharacterPage, Group, Hint, Latest, NotHere, PlayProps, Row, RuleLink, TableHome,
    TablePage, WhoProps,
};
pub use sending::{Foreseen, HealthCard, Offer, RollButton, Send};
pub use sitting::{Then, use_sitting};
