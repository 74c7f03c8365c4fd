//! What each call does, and reading one that was typed.

use super::Additions;
use crate::aon::stored::{BaseCall, Call, Keyword, MASS};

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

    /// Whether it is one of those that the word *damage* stands for.
    pub fn is_blow(self) -> bool {
        self.is_aimed() || self == Self::Blast
    }

    pub fn can_be_dealt(self) -> bool {
        !matches!(self, Self::Mark | Self::Treat)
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CallError {
    /// With the word that it was probably meant to be.
    UnknownKeyword(String, Option<String>),
    NoBaseCall,
    /// A second *mass*, flavour or base call.
    OneTooMany(String),
    BaseCallNotLast(String),
    NeverMass(String),
}

impl Call {
    /// Whether its name or its flavour is among these.
    pub fn is_covered_by(&self, keywords: &[Keyword]) -> bool {
        keywords.contains(&self.name)
            || self
                .flavour
                .as_ref()
                .is_some_and(|it| keywords.contains(it))
    }

    /// Reads a built-in call.
    pub fn parse(text: &str) -> Result<Self, CallError> {
        Additions::default().read_call(text)
    }
}

impl Additions {
    pub fn shouted(&self, call: &Call) -> String {
        call.spelt(|keyword| self.spelling(keyword).to_owned())
    }

    /// `None` for a call that has no mass form.
    pub fn mass(&self, name: Keyword) -> Option<Call> {
        let has_one = self.dealt_by(&name).is_none_or(BaseCall::can_be_mass);
        has_one.then(|| Call {
            mass: true,
            ..name.into()
        })
    }

    /// Whether it matters where the call lands.
    pub fn is_aimed(&self, call: &Call) -> bool {
        !call.mass && self.dealt_by(&call.name).is_some_and(BaseCall::is_aimed)
    }

    /// Reads a call in any letter case, ignoring the punctuation of a shout.
    pub fn read_call(&self, text: &str) -> Result<Call, CallError> {
        let (mut mass, mut flavour, mut name) = (false, None, None::<Keyword>);
        let is_gap = |letter: char| letter.is_whitespace() || ",.!".contains(letter);
        for typed in text.split(is_gap).filter(|keyword| !keyword.is_empty()) {
            let earlier_name = name.clone();
            let repeated = match self.keyword(typed) {
                _ if typed.eq_ignore_ascii_case(MASS) => std::mem::replace(&mut mass, true),
                Some(keyword) if self.is_call(&keyword) => name.replace(keyword).is_some(),
                Some(keyword) if self.is_flavour(&keyword) => flavour.replace(keyword).is_some(),
                _ => {
                    let typed = shortened(typed);
                    return Err(CallError::UnknownKeyword(
                        typed.clone(),
                        self.keyword_like(&typed),
                    ));
                }
            };
            if repeated {
                return Err(CallError::OneTooMany(shortened(typed)));
            }
            if let Some(name) = earlier_name {
                return Err(CallError::BaseCallNotLast(self.spelling(&name).into()));
            }
        }
        let name = name.ok_or(CallError::NoBaseCall)?;
        let never_mass = || CallError::NeverMass(self.spelling(&name).into());
        let call = match mass {
            true => self.mass(name.clone()).ok_or_else(never_mass)?,
            false => name.into(),
        };
        Ok(Call { flavour, ..call })
    }

    fn keyword_like(&self, typed: &str) -> Option<String> {
        let (typed, keywords) = (
            typed.to_lowercase(),
            [self.call_names(), self.flavours_in_play()].concat(),
        );
        let known = keywords
            .iter()
            .map(|keyword| self.spelling(keyword))
            .chain([MASS]);
        let distance = |keyword: &str| match typed.len() >= 4 && keyword.starts_with(&typed) {
            true => 1,
            false => strsim::osa_distance(&typed, keyword),
        };
        (known.map(|keyword| (distance(&keyword.to_lowercase()), keyword)))
            .min_by_key(|&(distance, _)| distance)
            .filter(|&(distance, keyword)| distance <= keyword.len() / 3)
            .map(|(_, keyword)| keyword.to_owned())
    }
}

fn shortened(keyword: &str) -> String {
    keyword.chars().take(24).collect()
}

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
        let (additions, mut count) = (Additions::default(), 0);
        for name in additions.call_names() {
            for plain in additions
                .mass(name.clone())
                .into_iter()
                .chain([name.into()])
            {
                for flavour in additions
                    .flavours_in_play()
                    .into_iter()
                    .map(Some)
                    .chain([None])
                {
                    let call = Call {
                        flavour,
                        ..plain.clone()
                    };
                    let saved = serde_json::to_value(&call).unwrap();
                    assert_eq!(serde_json::from_value::<Call>(saved).unwrap(), call);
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
            ("double acid", BaseCallNotLast("double".into())),
            ("mass mark", NeverMass("mark".into())),
            ("mass cleave", NeverMass("cleave".into())),
            ("mass bandage", NeverMass("bandage".into())),
            ("mass treat", NeverMass("treat".into())),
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
            let error = Call::parse(text).unwrap_err();
            assert!(
                matches!(error, CallError::UnknownKeyword(_, it) if it.as_deref() == meant),
                "{text}"
            );
        }
    }
}
