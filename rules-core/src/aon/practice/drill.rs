//! The drill, which poses made-up situations and marks the answers.

use serde::{Deserialize, Serialize};

use super::situation::{Ground, Happening, Situation};
use crate::aon::combat::Additions;
use crate::aon::dice::Dice;
use crate::aon::stored::{BaseCall, Location, Reply, Triage, Worn};
use crate::time::Span;

/// How many other questions come between a miss and its return.
const RETURNS_AFTER: u32 = 2;

/// Poses situations, marks the triage answered, and returns to each miss until it is got right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    pub situation: Situation,
    pub is_second_try: bool,
    pub answered: u32,
    pub right: u32,
    /// Each with the count of answers after which it returns.
    missed: Vec<(u32, Situation)>,
    dice: Dice,
}

impl Drill {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice(seed);
        let situation = dice.situation(&Additions::default());
        Self {
            situation,
            is_second_try: false,
            answered: 0,
            right: 0,
            missed: Vec::new(),
            dice,
        }
    }

    /// A drill that begins with what an earlier one left missed.
    pub fn resume(seed: u64, missed: Vec<Situation>) -> Self {
        let mut drill = Self::new(seed);
        drill.missed = missed.into_iter().map(|missed| (0, missed)).collect();
        drill.pose_next(&Additions::default());
        drill
    }

    /// Puts a question that is about another club's rules aside, for when that game is open.
    pub fn suit(&mut self, additions: &Additions) {
        if !self.situation.makes_sense_in(additions) {
            self.missed
                .extend(self.is_second_try.then(|| (0, self.situation.clone())));
            self.pose_next(additions);
        }
    }

    /// Tells whether the answer is right.
    pub fn answer(&mut self, triage: Triage, ground: &Ground) -> bool {
        let is_right = self.situation.play(ground).triage() == triage;
        self.answered = self.answered.saturating_add(1);
        self.right = self.right.saturating_add(is_right.into());
        if !is_right {
            self.missed.push((
                self.answered.saturating_add(RETURNS_AFTER),
                self.situation.clone(),
            ));
        }
        is_right
    }

    pub fn pose_next(&mut self, additions: &Additions) {
        let returns =
            |(due, it): &(u32, Situation)| *due <= self.answered && it.makes_sense_in(additions);
        let returning = self.missed.iter().position(returns);
        self.is_second_try = returning.is_some();
        self.situation = match returning {
            Some(place) => self.missed.remove(place).1,
            None => self.dice.situation(additions),
        };
    }

    pub fn still_to_return(&self) -> Vec<Situation> {
        self.missed
            .iter()
            .map(|(_, missed)| missed.clone())
            .collect()
    }
}

impl Dice {
    /// One of these, a third of the time that there are any.
    fn sometimes<T: Clone>(&mut self, from: &[T]) -> Option<T> {
        (!from.is_empty() && self.below(3) == 0).then(|| self.pick(from))
    }

    fn situation(&mut self, additions: &Additions) -> Situation {
        let in_play = additions.statuses.iter().filter(|it| !it.retired);
        let statuses: Vec<_> = in_play.map(|it| it.id.clone()).collect();
        use Triage::*;
        let triage = self.pick(&[
            Fine,
            Fine,
            Shaken,
            Shaken,
            Wounded,
            Wounded,
            Incapacitated,
            Dying,
        ]);
        let body_max = 1 + self.below(3);
        let worn = self.pick(&[Worn::None, Worn::None, Worn::Partial, Worn::Full]);
        let hurt_at = self.pick(Location::ALL);
        Situation {
            body_max,
            body: self.below(body_max),
            worn,
            armour: if worn == Worn::Full { self.below(3) } else { 0 },
            triage,
            hurt_at,
            treated: triage.can_be_treated() && self.below(4) == 0,
            status: self.sometimes(&statuses),
            item: None,
            immune: None,
            then: match self.sometimes(&additions.own_call_names()) {
                Some(name) => Happening::Call(name.into(), self.pick(Location::ALL), None),
                None => self.happening(triage, hurt_at),
            },
        }
    }

    fn happening(&mut self, triage: Triage, hurt_at: Location) -> Happening {
        use BaseCall::*;
        let calls: &[_] = match (self.below(10), triage.is_injured()) {
            (0, true) => return Happening::Wait(Span::minutes(self.pick(&[4, 6, 11]))),
            (1, true) => return Happening::Rest,
            (2..=4, true) => &[Bandage, Bandage, Treat, Cure, Heal],
            (5, _) => &[Triple, Quad, Crush, Blast, Drop, Strikedown, Slay],
            _ => &[Mark, Single, Single, Double, Through, Cleave],
        };
        let (base, anywhere) = (self.pick(calls), self.pick(Location::ALL));
        let reply = (!base.heals() && self.below(6) == 0).then(|| self.pick(Reply::ALL));
        Happening::Call(base.into(), self.pick(&[hurt_at, anywhere]), reply)
    }
}

#[cfg(test)]
mod tests {
    use super::super::situation::SUBJECT;
    use super::*;
    use crate::aon::stored::Keyword;

    fn right_answer(drill: &Drill) -> Triage {
        drill.situation.play(&Ground::default()).triage()
    }

    #[test]
    fn a_miss_returns_after_two_others_and_a_right_answer_retires_it() {
        let mut drill = Drill::new(1);
        let missed = drill.situation.clone();
        let wrong = *Triage::ALL
            .iter()
            .find(|&&word| word != right_answer(&drill))
            .unwrap();
        assert!(!drill.answer(wrong, &Ground::default()));
        for returns in [false, false, true, false, false, false] {
            drill.pose_next(&Additions::default());
            assert_eq!(
                (drill.is_second_try, drill.situation == missed),
                (returns, returns)
            );
            assert!(drill.answer(right_answer(&drill), &Ground::default()));
        }
        assert_eq!(
            (drill.right, drill.answered, drill.still_to_return().len()),
            (6, 7, 0)
        );
    }

    const SAVED: &str = include_str!("../../../../tests/fixtures/practice-missed-1.json");

    #[test]
    fn saved_misses_are_asked_first_and_saved_as_they_were() {
        let missed: Vec<Situation> = serde_json::from_str(SAVED).unwrap();
        assert_eq!(serde_json::to_string(&missed).unwrap(), SAVED.trim());
        let mut drill = Drill::resume(1, missed.clone());
        for situation in missed {
            assert_eq!(
                (drill.is_second_try, drill.situation.clone()),
                (true, situation)
            );
            drill.answer(right_answer(&drill), &Ground::default());
            drill.pose_next(&Additions::default());
        }
        assert!(!drill.is_second_try);
    }

    #[test]
    fn a_saved_miss_with_impossible_figures_still_plays() {
        let missed: Vec<Situation> = serde_json::from_str(SAVED).unwrap();
        for (hits, wait) in [(0, i64::MIN), (u32::MAX, i64::MAX)] {
            for then in [missed[0].then.clone(), Happening::Wait(Span(wait))] {
                let situation = Situation {
                    body_max: hits,
                    body: u32::MAX,
                    armour: hits,
                    then,
                    ..missed[1].clone()
                };
                let played = situation.play(&Ground::default());
                let them = played.after.field.fighter(SUBJECT).unwrap();
                assert!(them.body <= them.profile.body_max);
                let [who, _] = crate::aon::practice::words::question(&situation, &played.after);
                assert!(who.starts_with("A character is"));
            }
        }
    }

    #[test]
    fn treatment_is_ignored_for_one_who_could_not_be_treated() {
        let under_treatment = |triage| {
            let played = Situation {
                triage,
                treated: true,
                ..Situation::default()
            }
            .play(&Ground::default());
            played.before.field.fighter(SUBJECT).unwrap().is_treated()
        };
        let treatable: Vec<_> = (Triage::ALL.iter().copied())
            .filter(|&it| under_treatment(it))
            .collect();
        assert_eq!(treatable, [Triage::Incapacitated, Triage::Dying]);
    }

    #[test]
    fn every_triage_word_is_sometimes_the_answer() {
        let answers: Vec<_> = (0..200)
            .map(|seed| right_answer(&Drill::new(seed)))
            .collect();
        assert!(Triage::ALL.iter().all(|word| answers.contains(word)));
    }

    #[test]
    fn house_rules_change_the_answer() {
        let then = Happening::Call(BaseCall::Single.into(), Location::Torso, None);
        let plain = Drill::new(1).situation;
        let (worn, triage) = (Worn::None, Triage::Fine);
        let situation = Situation {
            body_max: 1,
            worn,
            armour: 0,
            triage,
            treated: false,
            then,
            ..plain
        };
        let mut ground = Ground::default();
        assert_eq!(situation.play(&ground).triage(), Triage::Shaken);
        ground.rules.set("last-hit", "injures").unwrap();
        assert_eq!(situation.play(&ground).triage(), Triage::Incapacitated);
    }

    #[test]
    fn a_clubs_calls_and_statuses_are_asked_about_in_its_own_game_alone() {
        let rules = r#"{"statuses": [{"id": "afraid"}], "calls": [{"id": "fear"}], "flavours": [], "items": []}"#;
        let (additions, other): (Additions, _) =
            (serde_json::from_str(rules).unwrap(), Additions::default());
        let mut drill = Drill::new(1);
        let mut asked = Vec::new();
        for _ in 0..30 {
            drill.pose_next(&additions);
            asked.push(drill.situation.clone());
        }
        assert!(asked.iter().any(|it| it.status.is_some()));
        let fear = Keyword::Club("fear".into());
        asked.retain(|it| matches!(&it.then, Happening::Call(call, ..) if *call.name() == fear));
        let mut drill = Drill::resume(1, vec![asked[0].clone()]);
        assert!(!drill.is_second_try);
        drill.pose_next(&additions);
        assert_eq!(drill.situation, asked[0]);
        drill.suit(&other);
        assert_eq!(
            (drill.is_second_try, drill.still_to_return()),
            (false, vec![asked[0].clone()])
        );
    }
}
