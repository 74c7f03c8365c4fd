//! Aon. Combat does not know skills: the campaign joins them, by handing combat each character's
//! [`combat::Profile`].

pub mod adventures;
pub mod campaign;
pub mod chronicle;
pub mod club;
pub mod combat;
pub mod control;
pub mod desk;
mod dice;
pub mod downtime;
pub mod fairness;
pub mod field;
pub(crate) mod format1;
mod format2;
pub mod import;
pub mod keys;
pub mod membership;
pub mod merging;
pub mod practice;
pub mod safety;
pub mod season;
pub mod skills;
pub mod stored;
pub mod twins;
pub mod website;
pub mod yearbook;

use crate::ids::{number_id, text_id};

number_id!(CharacterId);
number_id!(
    /// Something that a player's phone asks of a referee.
    RequestId
);
text_id!(
    /// A skill or a background.
    SkillId
);
text_id!(TreeId);
text_id!(BuildId);
text_id!(StrictureId);
text_id!(MonsterKindId);
text_id!(
    /// A club call or a club's flavour word.
    KeywordId
);
text_id!(StatusId);
text_id!(ItemId);
number_id!(AdventureId);
number_id!(EncounterId);
number_id!(
    /// The random label of a character's key, which tells nothing of either.
    KeyId
);

/// Who says that a rule is so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authority {
    Source,
    ProjectRuling,
    HouseRule,
}

/// A campaign setting, as the settings screen and the rule book need it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseRule {
    pub name: &'static str,
    pub title: &'static str,
    pub default: &'static str,
    pub values: HouseRuleValues,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseRuleValues {
    OneOf(&'static [&'static str]),
    /// `M:SS` or `H:MM:SS`.
    Time,
    NumberOrNone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseRuleError {
    UnknownName,
    BadValue,
}
