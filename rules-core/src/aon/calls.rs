//! What can be shouted.

use std::fmt;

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
    /// Colour only: no flavour changes a ruling.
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
    pub enum Reply { Negate = "negate", Resist = "resist" }
}

const MASS: &str = "mass";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Healing {
    Bandage,
    Treat,
    Cure,
    Heal,
}

impl BaseCall {
    pub(crate) fn healing(self) -> Option<Healing> {
        use BaseCall::*;
        match self {
            Bandage => Some(Healing::Bandage),
            Treat => Some(Healing::Treat),
            Cure => Some(Healing::Cure),
            Heal => Some(Healing::Heal),
            Mark | Single | Double | Triple | Quad | Through | Blast | Cleave | Strikedown
            | Disarm | Repel | Attract | Crush | Drop | Slay => None,
        }
    }

    pub fn heals(self) -> bool {
        self.healing().is_some()
    }

    pub fn can_be_mass(self) -> bool {
        use BaseCall::*;
        match self {
            Mark | Cleave | Bandage | Treat => false,
            Single | Double | Triple | Quad | Through | Blast | Strikedown | Disarm | Repel
            | Attract | Crush | Drop | Slay | Cure | Heal => true,
        }
    }

    /// Whether it matters where the call lands.
    pub fn is_aimed(self) -> bool {
        self.is_weapon_damage() || self == Self::Crush
    }

    /// Whether *resist*, or a passive resistance, changes what the call does.
    pub fn can_be_resisted(self) -> bool {
        use BaseCall::*;
        match self {
            Cleave | Blast | Strikedown | Disarm | Repel | Attract | Drop => true,
            Mark | Single | Double | Triple | Quad | Through | Crush | Slay | Bandage | Treat
            | Cure | Heal => false,
        }
    }

    pub fn is_open_to_all(self) -> bool {
        matches!(self, Self::Mark | Self::Single)
    }

    pub(super) fn is_weapon_damage(self) -> bool {
        use BaseCall::*;
        match self {
            Mark | Single | Double | Triple | Quad | Through | Cleave => true,
            Blast | Strikedown | Disarm | Repel | Attract | Crush | Drop | Slay | Bandage
            | Treat | Cure | Heal => false,
        }
    }

    pub(super) fn damage(self) -> u32 {
        use BaseCall::*;
        match self {
            Mark | Single | Cleave | Through | Blast => 1,
            Double => 2,
            Triple => 3,
            Quad => 4,
            Strikedown | Disarm | Repel | Attract | Crush | Drop | Slay | Bandage | Treat
            | Cure | Heal => 0,
        }
    }
}

/// A whole call, such as "mass flaming double". It is saved as that text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    mass: bool,
    pub flavour: Option<Flavour>,
    base: BaseCall,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CallError {
    UnknownWord(String),
    NoBaseCall,
    /// A second *mass*, flavour or base call.
    OneTooMany(String),
    BaseCallNotLast(BaseCall),
    NeverMass(BaseCall),
}

impl From<BaseCall> for Call {
    fn from(base: BaseCall) -> Self {
        Self {
            mass: false,
            flavour: None,
            base,
        }
    }
}

impl Call {
    pub fn new(mass: bool, flavour: Option<Flavour>, base: BaseCall) -> Result<Self, CallError> {
        if mass && !base.can_be_mass() {
            return Err(CallError::NeverMass(base));
        }
        Ok(Self {
            mass,
            flavour,
            base,
        })
    }

    pub fn base(self) -> BaseCall {
        self.base
    }

    pub fn is_mass(self) -> bool {
        self.mass
    }

    pub fn is_aimed(self) -> bool {
        !self.mass && self.base.is_aimed()
    }

    /// Reads a call in any letter case, ignoring the punctuation of a shout.
    pub fn parse(text: &str) -> Result<Self, CallError> {
        let (mut mass, mut flavour, mut base) = (false, None, None);
        let is_gap = |letter: char| letter.is_whitespace() || ",.!".contains(letter);
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            let earlier_base = base;
            let repeated = if word.eq_ignore_ascii_case(MASS) {
                std::mem::replace(&mut mass, true)
            } else if let Some(found) = Flavour::from_word(word) {
                flavour.replace(found).is_some()
            } else if let Some(found) = BaseCall::from_word(word) {
                base.replace(found).is_some()
            } else {
                return Err(CallError::UnknownWord(shortened(word)));
            };
            if repeated {
                return Err(CallError::OneTooMany(shortened(word)));
            }
            if let Some(base) = earlier_base {
                return Err(CallError::BaseCallNotLast(base));
            }
        }
        Self::new(mass, flavour, base.ok_or(CallError::NoBaseCall)?)
    }
}

fn shortened(word: &str) -> String {
    word.chars().take(24).collect()
}

impl CallError {
    /// The word that an unknown one was probably meant to be.
    pub fn suggestion(&self) -> Option<&'static str> {
        let Self::UnknownWord(typed) = self else {
            return None;
        };
        let typed = typed.to_ascii_lowercase();
        let known = BaseCall::WORDS.iter().chain(Flavour::WORDS).chain([&MASS]);
        let distance = |word: &str| match typed.len() >= 4 && word.starts_with(&typed) {
            true => 1,
            false => strsim::osa_distance(&typed, word),
        };
        (known.map(|&word| (distance(word), word)))
            .min_by_key(|&(distance, _)| distance)
            .filter(|&(distance, word)| distance <= word.len() / 3)
            .map(|(_, word)| word)
    }
}

impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let before = [self.mass.then_some(MASS), self.flavour.map(Flavour::word)];
        for word in before.into_iter().flatten() {
            write!(out, "{word} ")?;
        }
        out.write_str(self.base.word())
    }
}

saved_as_text!(Call, |text: &str| Call::parse(text).ok());

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_is_read_in_any_case_with_mass_and_flavour_in_either_order() {
        for text in [
            "mass holy double",
            "HOLY Mass  DOUBLE!",
            " Mass, holy, double. ",
        ] {
            assert_eq!(Call::parse(text).unwrap().to_string(), "mass holy double");
        }
    }

    #[test]
    fn every_call_that_exists_is_read_back_from_its_text() {
        let flavours = || Flavour::ALL.iter().copied().map(Some).chain([None]);
        let mut count = 0;
        for &base in BaseCall::ALL {
            for (mass, flavour) in flavours().flat_map(|f| [(false, f), (true, f)]) {
                if let Ok(call) = Call::new(mass, flavour, base) {
                    assert_eq!(Call::parse(&call.to_string()), Ok(call));
                    count += 1;
                }
            }
        }
        assert_eq!(count, (19 + 15) * 7);
    }

    #[test]
    fn what_is_not_a_call_is_refused_with_its_cause() {
        use CallError::*;
        for (text, error) in [
            ("", NoBaseCall),
            ("mass acid", NoBaseCall),
            ("single double", OneTooMany("double".into())),
            ("acid holy single", OneTooMany("holy".into())),
            ("mass mass single", OneTooMany("mass".into())),
            ("double acid", BaseCallNotLast(BaseCall::Double)),
            ("mass mark", NeverMass(BaseCall::Mark)),
            ("mass cleave", NeverMass(BaseCall::Cleave)),
            ("mass bandage", NeverMass(BaseCall::Bandage)),
            ("mass treat", NeverMass(BaseCall::Treat)),
        ] {
            assert_eq!(Call::parse(text), Err(error), "{text}");
        }
    }

    #[test]
    fn a_typo_gets_a_suggestion_and_nonsense_gets_none() {
        for (text, meant) in [
            ("Dubble", Some("double")),
            ("cleeve", Some("cleave")),
            ("mas single", Some("mass")),
            ("flamming single", Some("flaming")),
            ("strike down", Some("strikedown")),
            ("thorugh", Some("through")),
            ("fireball", None),
            ("ñ", None),
        ] {
            assert_eq!(Call::parse(text).unwrap_err().suggestion(), meant, "{text}");
        }
    }
}
