//! The drill, which poses made-up situations and marks the answers.

use serde::{Deserialize, Serialize};

use super::posing::{Stage, pose};
use super::situation::{Ground, Situation};
use crate::aon::dice::Dice;
use crate::aon::stored::Triage;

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
        let situation = pose(&mut dice, Stage::First, &Ground::default());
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
        drill.pose_next(&Ground::default());
        drill
    }

    /// Puts a question that is about another club's rules aside, for when that game is open.
    pub fn suit(&mut self, ground: &Ground) {
        if !self.situation.makes_sense_in(&ground.additions) {
            self.missed
                .extend(self.is_second_try.then(|| (0, self.situation.clone())));
            self.pose_next(ground);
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

    pub fn pose_next(&mut self, ground: &Ground) {
        let returns = |(due, it): &(u32, Situation)| {
            *due <= self.answered && it.makes_sense_in(&ground.additions)
        };
        let returning = self.missed.iter().position(returns);
        self.is_second_try = returning.is_some();
        self.situation = match returning {
            Some(place) => self.missed.remove(place).1,
            None => pose(&mut self.dice, Stage::after(self.right), ground),
        };
    }

    pub fn still_to_return(&self) -> Vec<Situation> {
        self.missed
            .iter()
            .map(|(_, missed)| missed.clone())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::situation::{Happening, SUBJECT};
    use super::*;
    use crate::aon::stored::{BaseCall, Keyword, Location, Worn};
    use crate::time::Span;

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
            drill.pose_next(&Ground::default());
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
            drill.pose_next(&Ground::default());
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
    fn right_answers_widen_the_questions_until_every_triage_word_is_sometimes_the_answer() {
        let (mut drill, ground) = (Drill::new(1), Ground::default());
        let mut answers = Vec::new();
        for _ in 0..200 {
            answers.push(right_answer(&drill));
            drill.answer(right_answer(&drill), &ground);
            drill.pose_next(&ground);
        }
        assert!(answers[..4].iter().all(|&word| word < Triage::Dying));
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
        let (mut own, other) = (Ground::default(), Ground::default());
        own.additions = std::sync::Arc::new(serde_json::from_str(rules).unwrap());
        let mut drill = Drill::new(1);
        drill.right = u32::MAX;
        let mut asked = Vec::new();
        for _ in 0..30 {
            drill.pose_next(&own);
            asked.push(drill.situation.clone());
        }
        assert!(asked.iter().any(|it| it.status.is_some()));
        let fear = Keyword::Club("fear".into());
        asked.retain(|it| matches!(&it.then, Happening::Call(call, ..) if *call.name() == fear));
        let mut drill = Drill::resume(1, vec![asked[0].clone()]);
        assert!(!drill.is_second_try);
        drill.pose_next(&own);
        assert_eq!(drill.situation, asked[0]);
        drill.suit(&other);
        assert_eq!(
            (drill.is_second_try, drill.still_to_return()),
            (false, vec![asked[0].clone()])
        );
    }
}
