//! Making up the drill's questions: the commonest first, and only what could happen in play.

use super::situation::{Ground, Happening, SUBJECT, Situation};
use crate::aon::combat::Fighter;
use crate::aon::dice::Dice;
use crate::aon::stored::BaseCall::{self, *};
use crate::aon::stored::{Keyword, Location, Reply, Triage, Worn};
use crate::time::Span;

/// How widely the questions range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    /// The commonest calls, on someone uninjured.
    First,
    /// Wounds, their care and their clocks, and the club's own calls.
    Wounds,
    Everything,
}

impl Stage {
    pub fn after(right_answers: u32) -> Self {
        match right_answers {
            0..4 => Self::First,
            4..10 => Self::Wounds,
            _ => Self::Everything,
        }
    }

    /// The most blows that the character has already taken, and the worst state that they left.
    fn past(self) -> (u32, Triage) {
        match self {
            Self::First => (1, Triage::Shaken),
            Self::Wounds => (3, Triage::Wounded),
            Self::Everything => (5, Triage::Dying),
        }
    }

    fn calls(self) -> &'static [BaseCall] {
        let all = &[
            Single, Single, Mark, Double, Through, Cleave, Bandage, Bandage, Cure, Heal, Treat,
            Triple, Quad, Crush, Blast, Drop, Strikedown, Slay,
        ];
        match self {
            Self::First => &all[..5],
            Self::Wounds => &all[..9],
            Self::Everything => all,
        }
    }
}

pub(super) fn pose(dice: &mut Dice, stage: Stage, ground: &Ground) -> Situation {
    let mut situation = character(dice, stage, ground);
    if stage == Stage::Everything {
        situation.treated = situation.triage.can_be_treated() && dice.below(4) == 0;
        let in_play = ground.additions.statuses.iter().filter(|it| !it.retired);
        let statuses: Vec<_> = in_play.map(|it| it.id.clone()).collect();
        situation.status = sometimes(dice, &statuses);
    }
    if let Some(them) = situation.set_up(ground).field.fighter(SUBJECT) {
        situation.then = happening(dice, stage, ground, them, situation.hurt_at);
    }
    situation
}

/// Someone unhurt, to whom the engine then deals real blows.
fn character(dice: &mut Dice, stage: Stage, ground: &Ground) -> Situation {
    let body_max = 1 + dice.below(3);
    let worn = dice.pick(&[Worn::None, Worn::None, Worn::Partial, Worn::Full]);
    let mut situation = Situation {
        body_max,
        body: body_max,
        worn,
        armour: worn.hits() * (1 + dice.below(2)),
        // One place takes every blow, since a question names only one.
        hurt_at: dice.pick(Location::ALL),
        ..Situation::default()
    };
    let (blows, worst) = stage.past();
    for _ in 0..dice.below(blows + 1) {
        let blow = dice.pick(&[Single, Double, Through]);
        situation.then = Happening::Call(blow.into(), situation.hurt_at, None);
        match outcome(&situation, ground) {
            Some(next) if next.triage <= worst => situation = next,
            _ => break,
        }
    }
    situation
}

/// The state in which it ends, unless a question could not describe that, as with a severed arm.
fn outcome(situation: &Situation, ground: &Ground) -> Option<Situation> {
    let after = situation.play(ground).after;
    let them = after.field.fighter(SUBJECT)?;
    let next = Situation {
        body: them.body,
        armour: them.armour,
        triage: them.condition,
        ..situation.clone()
    };
    let described = next.set_up(ground);
    let described = described.field.fighter(SUBJECT)?;
    let is_alike = |&at: &Location| described.harm(at) == them.harm(at);
    Location::ALL.iter().all(is_alike).then_some(next)
}

fn happening(
    dice: &mut Dice,
    stage: Stage,
    ground: &Ground,
    them: &Fighter,
    hurt_at: Location,
) -> Happening {
    if them.condition.is_injured() {
        match dice.below(8) {
            0 => return Happening::Wait(Span::minutes(dice.pick(&[4, 6, 11]))),
            1 if them.is_conscious() && !them.is_treated() => return Happening::Rest,
            _ => {}
        }
    }
    let anywhere = dice.pick(Location::ALL);
    let at = dice.pick(&[hurt_at, anywhere]);
    let mut own = ground.additions.own_call_names();
    let has_a_point = |name: &Keyword| {
        (ground.additions.dealt_by(name)).is_none_or(|call| is_worth_calling(call, them))
    };
    own.retain(|name| stage > Stage::First && has_a_point(name));
    if let Some(name) = sometimes(dice, &own) {
        return Happening::Call(name.into(), at, None);
    }
    let mut calls = stage.calls().to_vec();
    calls.retain(|&call| is_worth_calling(call, them));
    let call = dice.pick(&calls);
    let may_reply = stage == Stage::Everything && call.can_be_resisted() && them.can_act();
    let reply = sometimes(dice, Reply::ALL).filter(|_| may_reply);
    Happening::Call(call.into(), at, reply)
}

fn is_worth_calling(call: BaseCall, them: &Fighter) -> bool {
    match call {
        Bandage => them.triage() == Triage::Wounded,
        Treat => them.triage().can_be_treated(),
        Cure | Heal => them.triage() != Triage::Fine,
        Strikedown | Disarm | Repel | Attract | Drop => them.can_act(),
        Mark | Single | Double | Triple | Quad | Through | Cleave | Blast | Crush | Slay => true,
    }
}

/// One of these, a third of the time that there are any.
fn sometimes<T: Clone>(dice: &mut Dice, from: &[T]) -> Option<T> {
    (!from.is_empty() && dice.below(3) == 0).then(|| dice.pick(from))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn posed(stage: Stage, ground: &Ground) -> Vec<Situation> {
        let mut dice = Dice(1);
        (0..1000).map(|_| pose(&mut dice, stage, ground)).collect()
    }

    #[test]
    fn the_first_questions_are_the_commonest_calls_on_someone_uninjured() {
        for it in posed(Stage::after(0), &Ground::default()) {
            let is_common = |call: BaseCall| matches!(&it.then, Happening::Call(made, _, None) if *made == call.into());
            assert!([Mark, Single, Double, Through].into_iter().any(is_common));
            assert!(matches!(it.triage, Triage::Fine | Triage::Shaken), "{it:?}");
        }
    }

    #[test]
    fn every_state_is_one_that_blows_leave() {
        let all = posed(Stage::Everything, &Ground::default());
        for it in &all {
            let is_possible = match it.triage {
                Triage::Fine => it.body == it.body_max,
                Triage::Shaken => it.body < it.body_max && it.armour == 0,
                Triage::Wounded => it.body < it.body_max,
                Triage::Incapacitated | Triage::Dying => it.body == 0,
                Triage::Dead => false,
            };
            assert!(is_possible, "{it:?}");
        }
        for triage in Triage::ALL.iter().filter(|&&it| it != Triage::Dead) {
            assert!(all.iter().any(|it| it.triage == *triage), "{triage}");
        }
    }

    #[test]
    fn nobody_is_hurt_at_the_head_where_head_blows_count_as_torso() {
        let is_at_head = |it: &Situation| it.triage.is_injured() && it.hurt_at == Location::Head;
        let mut ground = Ground::default();
        assert!(posed(Stage::Wounds, &ground).iter().any(is_at_head));
        ground.rules.set("head", "torso").unwrap();
        assert!(!posed(Stage::Wounds, &ground).iter().any(is_at_head));
    }

    #[test]
    fn care_always_helps_and_only_the_conscious_rest_or_reply() {
        let ground = Ground::default();
        let (mut cared_for, mut replies) = (0, 0);
        for it in posed(Stage::Everything, &ground) {
            let played = it.play(&ground);
            let [before, after] =
                [&played.before, &played.after].map(|it| it.field.fighter(SUBJECT).unwrap());
            match &it.then {
                Happening::Call(call, ..) if ground.additions.is_friendly(call.name()) => {
                    assert!(after.triage() < before.triage() || after.body > before.body);
                    cared_for += 1;
                }
                Happening::Call(call, _, Some(_)) => {
                    let call = ground.additions.dealt_by(call.name()).unwrap();
                    assert!(call.can_be_resisted() && before.is_conscious(), "{it:?}");
                    replies += 1;
                }
                Happening::Rest => assert!(before.is_conscious(), "{it:?}"),
                Happening::Call(..) | Happening::Wait(_) => {}
            }
        }
        assert!(cared_for > 0 && replies > 0);
    }
}
