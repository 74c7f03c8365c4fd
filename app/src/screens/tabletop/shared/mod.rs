//! What the four systems' screens have in common.

mod editing;
mod faults;
mod figures;
mod inputs;
mod lists;
mod overlay;
mod pages;
mod sending;
mod sitting;

pub use editing::{EditorEnd, EditorPage, EditorProps, SettingsEnd, use_editing, use_form};
pub use faults::Faults;
pub use figures::{Gauges, OddsTable, SumList};
pub use inputs::{Name, Note, Number, OptionalNumber, Tick, Ticks, one_of, one_of_or, switch};
pub use lists::List;
pub use overlay::SittingProvider;
pub use pages::{
    CharacterPage, Group, Hint, Latest, NotHere, PlayProps, Row, RuleLink, Subform, TableHome,
    TablePage, WhoProps,
};
pub use sending::{Foreseen, HealthForm, Offers, RollButton, Send};
pub use sitting::use_sitting;
