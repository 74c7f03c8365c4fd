//! What can be shouted.

use std::fmt;

use super::additions::Additions;
use crate::aon::KeywordId;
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
/// Starts the id of a club's word, where it is saved.
const CLUB_MARK: char = '@';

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
        let lifter = [Self::Damage, Self::Rest].into_iter();
        (BaseCall::from_word(text).map(Self::Call))
            .or_else(|| Flavour::from_word(text).map(Self::Flavour))
            .or_else(|| { lifter }.find(|it| text.trim().eq_ignore_ascii_case(it.plain())))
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

/// As it is saved, with no space in it. [`Additions::spelling`] gives it as it is said.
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
    mass: bool,
    pub flavour: Option<Keyword>,
    /// The name said: its last word.
    name: Keyword,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CallError {
    /// With the word that it was probably meant to be.
    UnknownWord(String, Option<String>),
    NoBaseCall,
    /// A second *mass*, flavour or base call.
    OneTooMany(String),
    BaseCallNotLast(String),
    NeverMass(String),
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

    /// Whether its name or its flavour is among these.
    pub fn is_covered_by(&self, words: &[Keyword]) -> bool {
        words.contains(&self.name) || self.flavour.as_ref().is_some_and(|it| words.contains(it))
    }

    /// Reads a built-in call.
    pub fn parse(text: &str) -> Result<Self, CallError> {
        Additions::default().read_call(text)
    }

    fn spelt(&self, spell: &dyn Fn(&Keyword) -> String) -> String {
        let mass = self.mass.then(|| MASS.to_owned());
        let words = [
            mass,
            self.flavour.as_ref().map(spell),
            Some(spell(&self.name)),
        ];
        Vec::from_iter(words.into_iter().flatten()).join(" ")
    }

    fn from_saved(text: &str) -> Option<Self> {
        if !text.contains(CLUB_MARK) {
            return Self::parse(text).ok();
        }
        let rest = text.strip_prefix("mass ");
        let mut words = rest
            .unwrap_or(text)
            .rsplitn(2, ' ')
            .map(Keyword::from_saved);
        Some(Self {
            mass: rest.is_some(),
            name: words.next()??,
            flavour: words.next().map_or(Some(None), |word| word.map(Some))?,
        })
    }
}

/// As it is saved. [`Additions::shouted`] gives it as it is said.
impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.spelt(&Keyword::to_string))
    }
}

saved_as_text!(Call, Call::from_saved);

impl Additions {
    pub fn shouted(&self, call: &Call) -> String {
        call.spelt(&|word| self.spelling(word).to_owned())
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
        for typed in text.split(is_gap).filter(|word| !word.is_empty()) {
            let earlier_name = name.clone();
            let repeated = match self.word(typed) {
                _ if typed.eq_ignore_ascii_case(MASS) => std::mem::replace(&mut mass, true),
                Some(word) if self.is_call(&word) => name.replace(word).is_some(),
                Some(word) if self.is_flavour(&word) => flavour.replace(word).is_some(),
                _ => {
                    let typed = shortened(typed);
                    return Err(CallError::UnknownWord(
                        typed.clone(),
                        self.word_like(&typed),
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

    fn word_like(&self, typed: &str) -> Option<String> {
        let (typed, words) = (
            typed.to_lowercase(),
            [self.call_names(), self.flavour_words()].concat(),
        );
        let known = words.iter().map(|word| self.spelling(word)).chain([MASS]);
        let distance = |word: &str| match typed.len() >= 4 && word.starts_with(&typed) {
            true => 1,
            false => strsim::osa_distance(&typed, word),
        };
        (known.map(|word| (distance(&word.to_lowercase()), word)))
            .min_by_key(|&(distance, _)| distance)
            .filter(|&(distance, word)| distance <= word.len() / 3)
            .map(|(_, word)| word.to_owned())
    }
}

fn shortened(word: &str) -> String {
    word.chars().take(24).collect()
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
                    .flavour_words()
                    .into_iter()
                    .map(Some)
                    .chain([None])
                {
                    let call = Call {
                        flavour,
                        ..plain.clone()
                    };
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
                matches!(error, CallError::UnknownWord(_, it) if it.as_deref() == meant),
                "{text}"
            );
        }
    }

    #[test]
    fn a_clubs_words_are_saved_by_id_whatever_the_id_holds() {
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
