//! What can happen in a club, and the taps by which a referee records each.

pub mod adventures;
pub mod desk;
pub mod field;
pub mod pad;
pub mod safety;
pub mod sessions;
pub mod slips;
pub mod writing;

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::control::Tap;
use rules_core::time::Span;

use crate::dice::Dice;
use crate::phone::Phone;

/// Makes up something that could happen now, going by the perfect phone.
pub type Kind = fn(&mut Dice, &Phone) -> Option<Happening>;
/// The taps themselves.
pub type Taps = Box<dyn FnOnce(&mut Phone)>;
type Looking<T> = Box<dyn Fn(&Phone) -> T>;

pub struct Happening {
    pub words: String,
    /// Two with one gist are of the same people and thing.
    pub gist: String,
    /// `None` if that phone does not offer them.
    pub taps: Looking<Option<Taps>>,
    /// What its taps take from the screen, such as who is in the party. A referee whose screen has
    /// that wrong records something else, so the story has no such referee record it.
    pub knowing: Looking<String>,
    /// Its taps name the present one of each, so its recorder must have heard that it began.
    pub names: Vec<Spell>,
    /// It may end the present one, or begin the next.
    pub turns: Option<Spell>,
    /// Whom it changes, or nobody if that is everyone.
    pub about: Vec<CharacterId>,
    pub lag: Lag,
    /// How a second referee might have it wrong.
    pub mistake: Option<Rc<Happening>>,
    /// The mistake is no worse a record than the truth, so whichever came first would stand.
    pub mistake_comes_second: bool,
    /// What is typed, and what it is typed over.
    pub typing: Option<(String, Looking<String>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spell {
    Week,
    Session,
    /// Of an adventure.
    Run,
    Fight,
}

/// How long after the first a second referee may record it.
#[derive(Clone, Copy)]
pub enum Lag {
    /// One referee makes it up, so no other can know of it.
    Never,
    /// With nothing between that touches the same people: a value that is stated again after it
    /// has changed is just like a true one. Its clocks may be out by this much.
    AtOnce,
    /// Whatever has come between.
    Within(Span),
}

impl Lag {
    /// Each is a little less than the time within which the app asks, since clocks are corrected
    /// only to the second.
    pub const BLOW: Self = Self::Within(Span::seconds(18));
    pub const WALK: Self = Self::Within(Span::seconds(118));
    /// For what happens once, and so needs no asking.
    pub const LONG: Self = Self::Within(Span::minutes(20));

    pub fn most(self) -> Option<Span> {
        match self {
            Self::Never => None,
            Self::AtOnce => Some(Span::seconds(8)),
            Self::Within(most) => Some(most),
        }
    }
}

impl Happening {
    pub fn new(words: impl Into<String>, taps: impl Fn(&Phone) -> Option<Taps> + 'static) -> Self {
        let words = words.into();
        Self {
            gist: words.clone(),
            words,
            taps: Box::new(taps),
            knowing: Box::new(|_| String::new()),
            names: Vec::new(),
            turns: None,
            about: Vec::new(),
            lag: Lag::AtOnce,
            mistake: None,
            mistake_comes_second: false,
            typing: None,
        }
    }

    pub fn of_one_tap<T: Tap + 'static>(
        words: impl Into<String>,
        find: impl Fn(&Campaign) -> Option<T> + 'static,
    ) -> Self {
        Self::new(words, move |phone| one_tap(find(&phone.state())?, phone))
    }

    pub fn only_if(self, holds: impl Fn(&Campaign) -> bool + 'static) -> Self {
        let taps = self.taps;
        Self {
            taps: Box::new(move |phone| taps(phone).filter(|_| holds(&phone.state()))),
            ..self
        }
    }

    pub fn knowing<T: Debug>(self, more: impl Fn(&Campaign) -> T + 'static) -> Self {
        let before = self.knowing;
        let knowing = move |it: &Phone| format!("{} {:?}", before(it), more(&it.state()));
        Self {
            knowing: Box::new(knowing),
            ..self
        }
    }

    /// For taps that list everyone on the field.
    pub fn knowing_the_field(self) -> Self {
        self.naming(Spell::Session)
            .knowing(|it| (BTreeSet::from_iter(it.on_field()), it.is_left_on()))
    }

    /// For someone's arrival, which joins any halt.
    pub fn knowing_the_halt(self) -> Self {
        self.knowing_the_field().knowing(|it| it.field.is_halted())
    }

    pub fn naming(mut self, spell: Spell) -> Self {
        self.names.push(spell);
        self
    }

    pub fn turning(mut self, spell: Spell) -> Self {
        self.turns = Some(spell);
        self.naming(spell)
    }

    pub fn closes_a_week(&self) -> bool {
        self.turns == Some(Spell::Week)
    }

    pub fn about(mut self, who: CharacterId) -> Self {
        self.about.push(who);
        self
    }

    pub fn gist(self, gist: impl Debug) -> Self {
        let gist = format!("{gist:?}");
        Self { gist, ..self }
    }

    pub fn lag(self, lag: Lag) -> Self {
        Self { lag, ..self }
    }

    pub fn mistaken_for(self, mistake: Self) -> Self {
        let mistake = Some(Rc::new(mistake));
        Self { mistake, ..self }
    }

    pub fn typing(self, text: &str, over: impl Fn(&Phone) -> String + 'static) -> Self {
        Self {
            typing: Some((text.into(), Box::new(over))),
            ..self
        }
    }

    pub fn touches(&self, other: &Self) -> bool {
        let is_about_everyone = self.about.is_empty() || other.about.is_empty();
        is_about_everyone || self.about.iter().any(|who| other.about.contains(who))
    }
}

/// `None` if it would be refused, or would record nothing.
pub fn one_tap<T: Tap + 'static>(tap: T, phone: &Phone) -> Option<Taps> {
    let deed = tap.deed(&phone.state()).ok()?;
    (!deed.facts.is_empty()).then(|| Box::new(move |it: &mut Phone| it.tap(&tap)) as Taps)
}

/// One of the living on the field.
pub fn someone_playing(dice: &mut Dice, truth: &Campaign) -> Option<CharacterId> {
    dice.pick(truth.on_field_who(|them| !them.is_dead()))
}

pub fn someone_living(dice: &mut Dice, truth: &Campaign) -> Option<CharacterId> {
    dice.pick(the_living(truth))
}

pub fn the_living(truth: &Campaign) -> Vec<CharacterId> {
    let all = truth.roster().into_iter().map(|(who, _)| who);
    all.filter(|&who| !truth.is_dead(who)).collect()
}
