//! Calls, how they are spelt, and what goes with one.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::aon::{ItemId, KeywordId, SkillId};
use crate::vocabulary::{saved_as_text, vocabulary};

vocabulary! {
    pub enum BaseCall {
        Mark = "mark",
        Single = "single",
        Double = "double",
        Triple = "triple",
        Quad = "quad",
        Through = "through",
        Blast = "blast",
        Cleave = "cleave",
        Strikedown = "strikedown",
        Disarm = "disarm",
        Repel = "repel",
        Attract = "attract",
        Crush = "crush",
        Drop = "drop",
        Slay = "slay",
        Bandage = "bandage",
        Treat = "treat",
        Cure = "cure",
        Heal = "heal",
    }
}

vocabulary! {
    /// Colour only, unless the target is immune to it or answers it.
    pub enum Flavour {
        Flaming = "flaming",
        Freezing = "freezing",
        Shock = "shock",
        Acid = "acid",
        Shadow = "shadow",
        Holy = "holy",
    }
}

vocabulary! {
    #[derive(Default)]
    pub enum Reply { Negate = "negate", #[default] Resist = "resist" }
}

pub(crate) const MASS: &str = "mass";
/// Starts the id of a club's keyword, where it is saved.
const CLUB_MARK: char = '@';

impl BaseCall {
    /// Whether it has a mass form. A saved call that says otherwise is not read.
    pub fn can_be_mass(self) -> bool {
        use BaseCall::*;
        match self {
            Mark | Cleave | Bandage | Treat => false,
            Single | Double | Triple | Quad | Through | Blast | Strikedown | Disarm | Repel
            | Attract | Crush | Drop | Slay | Cure | Heal => true,
        }
    }
}

/// A word of a call, or one in a list of what is resisted, answered, made or lifted by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keyword {
    Call(BaseCall),
    Flavour(Flavour),
    /// A club call or a club's flavour word. It is saved by id, so that renaming it is safe.
    Club(KeywordId),
    /// Any blow. This and the next only lift statuses.
    Damage,
    /// A completed rest.
    Rest,
}

impl Keyword {
    pub fn built_in(text: &str) -> Option<Self> {
        let is_it = |it: &Self| text.trim().eq_ignore_ascii_case(it.plain());
        (BaseCall::from_word(text).map(Self::Call))
            .or_else(|| Flavour::from_word(text).map(Self::Flavour))
            .or_else(|| [Self::Damage, Self::Rest].into_iter().find(is_it))
    }

    /// The word itself or, for a club's, its id.
    pub fn plain(&self) -> &str {
        match self {
            Self::Call(call) => call.word(),
            Self::Flavour(flavour) => flavour.word(),
            Self::Club(id) => id.as_str(),
            Self::Damage => "damage",
            Self::Rest => "rest",
        }
    }

    fn from_saved(text: &str) -> Option<Self> {
        match text.strip_prefix(CLUB_MARK) {
            Some(id) => Some(Self::Club(
                id.replace("%20", " ").replace("%25", "%").as_str().into(),
            )),
            None => Self::built_in(text),
        }
    }
}

impl From<BaseCall> for Keyword {
    fn from(call: BaseCall) -> Self {
        Self::Call(call)
    }
}

/// As it is saved, with no space in it.
impl fmt::Display for Keyword {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Club(id) => {
                let id = id.as_str().replace('%', "%25").replace(' ', "%20");
                write!(out, "{CLUB_MARK}{id}")
            }
            built_in => out.write_str(built_in.plain()),
        }
    }
}

saved_as_text!(Keyword, Keyword::from_saved);

/// A whole call, such as "mass flaming double".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub(crate) mass: bool,
    pub flavour: Option<Keyword>,
    /// The name said: its last word.
    pub(crate) name: Keyword,
}

impl From<Keyword> for Call {
    fn from(name: Keyword) -> Self {
        Self {
            mass: false,
            flavour: None,
            name,
        }
    }
}

impl From<BaseCall> for Call {
    fn from(base: BaseCall) -> Self {
        Keyword::Call(base).into()
    }
}

impl Call {
    pub fn name(&self) -> &Keyword {
        &self.name
    }

    pub fn is_mass(&self) -> bool {
        self.mass
    }

    pub(crate) fn spelt(&self, spell: impl Fn(&Keyword) -> String) -> String {
        let mass = self.mass.then(|| MASS.to_owned());
        let keywords = self.flavour.iter().chain([&self.name]).map(spell);
        let parts: Vec<_> = mass.into_iter().chain(keywords).collect();
        parts.join(" ")
    }

    fn from_saved(text: &str) -> Option<Self> {
        let after_mass = text.strip_prefix(MASS).and_then(|it| it.strip_prefix(' '));
        let (mass, text) = (after_mass.is_some(), after_mass.unwrap_or(text));
        let (flavour, name) = match text.split_once(' ') {
            Some((flavour, name)) => (Some(Keyword::from_saved(flavour)?), name),
            None => (None, text),
        };
        let name = Keyword::from_saved(name)?;
        let has_name = match name {
            Keyword::Call(call) => !mass || call.can_be_mass(),
            Keyword::Club(_) => true,
            Keyword::Flavour(_) | Keyword::Damage | Keyword::Rest => false,
        };
        let is_flavour = |it: &Keyword| matches!(it, Keyword::Flavour(_) | Keyword::Club(_));
        (has_name && flavour.as_ref().is_none_or(is_flavour)).then_some(Self {
            mass,
            flavour,
            name,
        })
    }
}

/// As it is saved, with ids for a club's keywords.
impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.spelt(Keyword::to_string))
    }
}

saved_as_text!(Call, Call::from_saved);

/// What a caller spends on a call.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Using {
    Ability(SkillId),
    Item(ItemId),
}

/// How one target met a call.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Response {
    Reply(Reply),
    /// With a use of this ability, if it covers the call.
    Answer(SkillId),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_no_call_is_not_read() {
        for text in [
            "",
            "mass",
            "holy",
            "damage",
            "mass mark",
            "double holy",
            "single double",
            "acid holy single",
        ] {
            assert_eq!(Call::from_saved(text), None, "{text}");
        }
    }

    #[test]
    fn a_clubs_keywords_are_saved_by_id_whatever_the_id_holds() {
        for id in ["fear", "mass", "mass a", "100%20 @", ""] {
            for (mass, flavour) in [(false, None), (true, Some(Keyword::Club(id.into())))] {
                let call = Call {
                    mass,
                    flavour,
                    name: Keyword::Club(id.into()),
                };
                assert_eq!(Call::from_saved(&call.to_string()), Some(call));
            }
        }
    }
}
