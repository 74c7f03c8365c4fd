//! What has been tapped on the pad so far, and the entries that taps make.

use std::rc::Rc;

use rules_core::aon::CharacterId;
use rules_core::aon::campaign::{Campaign, Event};
use rules_core::aon::combat::{
    BaseCall, Call, Keyword, Location, Reply, Response, Role, Ruling, Triage,
};
use rules_core::aon::field::{FieldEvent, FieldFact, words};
use rules_core::journal::{Book, EntryId};
use rules_core::time::{Span, Timestamp};

/// Those with a key of their own.
pub const COMMON_CALLS: [BaseCall; 10] = {
    use BaseCall::*;
    [
        Mark, Single, Double, Through, Cleave, Blast, Bandage, Treat, Cure, Heal,
    ]
};

#[derive(Clone, Debug, PartialEq)]
pub struct Pad {
    pub who: CharacterId,
    pub chosen: Chosen,
    pub details: Details,
    pub extra: Option<Extra>,
    pub last: Option<Rc<Entered>>,
    pub undone: bool,
    pub shows_why: bool,
    /// When calls are dated, if they are part of a fight that has ended.
    pub late: Option<Timestamp>,
    /// The details were last used for the chosen call, so they do not pass to another.
    details_are_spent: bool,
}

/// What a tap on the body will enter.
#[derive(Clone, Debug, PartialEq)]
pub enum Chosen {
    Nothing,
    Call(Call),
    /// It has been entered already, and a location would replace that entry.
    State(Triage),
}

/// The optional parts of the next entry.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    pub by: Option<CharacterId>,
    pub reply: Option<Reply>,
    pub flavour: Option<Keyword>,
    pub ago: Span,
}

/// A second drawer, over the pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    Mass,
    More,
}

#[derive(Debug, PartialEq)]
pub struct Entered {
    pub fact: FieldFact,
    pub events: Vec<FieldEvent>,
    /// What could take its place, each with its words.
    pub amendments: Vec<(Tap, String)>,
    ids: Vec<EntryId>,
    at: Timestamp,
}

impl Entered {
    /// A blow that starts a fight also rules on bystanders, who must not be taken for its target.
    pub fn own_ruling_and_others(&self, who: CharacterId) -> (Option<&Ruling>, Vec<&FieldEvent>) {
        let is_own = |event: &&FieldEvent| {
            let ruling = event.ruling().filter(|_| *self.fact.subjects() == [who]);
            ruling.is_some_and(|it| it.who == who && it.role == Role::Subject)
        };
        let mut others: Vec<_> = self.events.iter().collect();
        let own = others.iter().position(is_own).map(|at| others.remove(at));
        (own.and_then(FieldEvent::ruling), others)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Tap {
    State(Triage),
    Call(Call),
    CallOn(Call, Vec<CharacterId>, Vec<(CharacterId, Response)>),
    Location(Location),
    Enter(FieldFact),
    /// Puts this in place of the last entry.
    Amend(FieldFact),
    /// Moves the last call, and any more, to this moment of the fight that has ended.
    Late(Timestamp),
    Details(Details),
    Show(Option<Extra>),
    Why,
    /// Undoes the last entry, or puts it back.
    Undo,
}

/// What a tap asks of the journal.
pub enum Write {
    Enter(FieldFact),
    /// Enters it in place of the last entry, and at that entry's time.
    Replace(Rc<Entered>, FieldFact),
    Strike(Rc<Entered>),
    PutBack(Rc<Entered>),
}

impl Pad {
    pub fn new(who: CharacterId) -> Self {
        Self {
            who,
            chosen: Chosen::Nothing,
            details: Details::default(),
            extra: None,
            last: None,
            undone: false,
            shows_why: false,
            late: None,
            details_are_spent: false,
        }
    }

    /// The blow that a tap there would enter, if it can be foreseen from the present state.
    pub fn blow_at(&self, at: Location, campaign: &Campaign) -> Option<FieldFact> {
        match &self.chosen {
            Chosen::Call(call) if self.details.ago.is_zero() && self.late.is_none() => {
                Some(self.call(call, Some(at), campaign))
            }
            _ => None,
        }
    }

    /// Takes a tap. If it makes an entry, that must be passed to [`Pad::write`].
    pub fn tap(&mut self, tap: Tap, campaign: &Campaign) -> Option<Write> {
        match tap {
            Tap::State(triage) => {
                return Some(Write::Enter(FieldFact::set(self.who, triage, None)));
            }
            Tap::Call(call) => return self.choose(call, campaign),
            Tap::CallOn(call, on, responses) => {
                let Details { by, reply, .. } = self.details;
                let fact =
                    campaign.call_in_play(self.flavoured(&call), on, None, by, reply, responses);
                return Some(Write::Enter(fact));
            }
            Tap::Amend(fact) => return Some(Write::Replace(self.last.clone()?, fact)),
            Tap::Late(at) => {
                let last = self.last.clone()?;
                self.late = Some(at);
                return Some(Write::Replace(last.clone(), last.fact.clone()));
            }
            Tap::Location(at) => return self.locate(at, campaign),
            Tap::Enter(fact) => return Some(Write::Enter(fact)),
            Tap::Undo if self.undone => return self.last.clone().map(Write::PutBack),
            Tap::Undo => return self.last.clone().map(Write::Strike),
            Tap::Details(details) => (self.details, self.details_are_spent) = (details, false),
            Tap::Show(extra) => {
                self.drop_spent_details();
                self.extra = extra;
            }
            Tap::Why => self.shows_why = !self.shows_why,
        }
        None
    }

    pub fn write(&mut self, write: Write, book: &mut Book<Campaign>) {
        match write {
            Write::Enter(fact) => self.enter(fact, self.details.ago, book),
            Write::Replace(last, fact) => {
                book.strike(last.ids.clone());
                self.enter(fact, book.now() - last.at, book);
            }
            Write::Strike(last) => {
                book.strike(last.ids.clone());
                (self.undone, self.shows_why) = (true, false);
                if let Chosen::State(_) = self.chosen {
                    self.chosen = Chosen::Nothing;
                }
            }
            Write::PutBack(last) => {
                book.put_back(last.ids.clone());
                self.undone = false;
            }
        }
    }

    fn choose(&mut self, call: Call, campaign: &Campaign) -> Option<Write> {
        if self.chosen != Chosen::Call(call.clone()) {
            self.drop_spent_details();
        }
        if call.is_mass() {
            self.details.flavour = self.flavoured(&call).flavour;
            self.extra = Some(Extra::Mass);
            None
        } else if campaign.catalogue.additions.is_aimed(&call) {
            (self.chosen, self.extra) = (Chosen::Call(call), None);
            None
        } else {
            Some(Write::Enter(self.call(&call, None, campaign)))
        }
    }

    fn locate(&self, at: Location, campaign: &Campaign) -> Option<Write> {
        Some(match &self.chosen {
            Chosen::Nothing => return None,
            Chosen::Call(call) => Write::Enter(self.call(call, Some(at), campaign)),
            Chosen::State(triage) => {
                let located = FieldFact::set(self.who, *triage, Some(at));
                Write::Replace(self.last.clone()?, located)
            }
        })
    }

    fn flavoured(&self, call: &Call) -> Call {
        let mut call = call.clone();
        call.flavour = call.flavour.take().or(self.details.flavour.clone());
        call
    }

    fn call(&self, call: &Call, at: Option<Location>, campaign: &Campaign) -> FieldFact {
        let Details { by, reply, .. } = self.details;
        campaign.call_in_play(
            self.flavoured(call),
            vec![self.who],
            at,
            by,
            reply,
            Vec::new(),
        )
    }

    /// What could be added to a call, given the state before it.
    fn amendments(&self, fact: &FieldFact, before: &Campaign) -> Vec<(Tap, String)> {
        let restarts_fight = matches!(fact, FieldFact::Call { party, .. } if !party.is_empty());
        let late = before
            .last_moment_of_fight()
            .filter(|_| restarts_fight && self.late.is_none() && self.details.ago.is_zero());
        let mut all =
            Vec::from_iter(late.map(|at| (Tap::Late(at), "Part of the last fight".into())));
        for it in before.amendments(fact) {
            all.push((
                Tap::Amend(it.applied_to(fact)),
                words::amendment(before, &it),
            ));
        }
        all
    }

    fn enter(&mut self, fact: FieldFact, mut ago: Span, book: &mut Book<Campaign>) {
        let mut next = Self {
            late: self.late,
            ..Self::new(self.who)
        };
        let mut amendments = Vec::new();
        if let FieldFact::Call { .. } = fact {
            amendments = self.amendments(&fact, &book.state());
            ago = self.late.map_or(ago, |at| ago.max(book.now() - at));
        }
        if let FieldFact::Call { at: Some(_), .. } = fact {
            // The same blow again takes one tap.
            (next.details.by, next.details.flavour) =
                (self.details.by, self.details.flavour.clone());
            (next.chosen, next.details_are_spent) = (self.chosen.clone(), true);
        } else if let FieldFact::Set {
            triage, at: None, ..
        } = fact
            && triage.is_injured()
        {
            next.chosen = Chosen::State(triage);
        }
        let recorded = book.record_dated(vec![(ago, fact.clone().into())]);
        let events = recorded.events.into_iter().filter_map(|event| match event {
            Event::Field(event) => Some(event),
            _ => None,
        });
        next.last = Some(Rc::new(Entered {
            fact,
            events: events.collect(),
            amendments,
            ids: recorded.ids,
            at: book.now() - ago,
        }));
        *self = next;
    }

    fn drop_spent_details(&mut self) {
        if std::mem::take(&mut self.details_are_spent) {
            self.details = Details::default();
        }
    }
}

#[cfg(test)]
mod tests {
    use rules_core::aon::combat::{Fighter, Harm, Timer};

    use super::*;
    use crate::testing::{ASH, BEA, START, session_of_two};

    struct Referee {
        pad: Pad,
        book: Book<Campaign>,
    }

    impl Referee {
        fn at_ashs_pad() -> Self {
            Self {
                pad: Pad::new(ASH),
                book: session_of_two(1),
            }
        }

        fn taps(&mut self, taps: impl IntoIterator<Item = Tap>) {
            for tap in taps {
                if let Some(write) = self.pad.tap(tap, &self.book.state()) {
                    self.pad.write(write, &mut self.book);
                }
            }
        }

        fn sees(&self, who: CharacterId) -> Fighter {
            self.book.state().field.fighter(who).unwrap().clone()
        }
    }

    fn call(base: BaseCall) -> Tap {
        Tap::Call(base.into())
    }

    #[test]
    fn an_aimed_call_waits_for_its_place_and_then_repeats_in_one_tap() {
        let mut referee = Referee::at_ashs_pad();
        referee.taps([Tap::Location(Location::Head), call(BaseCall::Single)]);
        assert_eq!(referee.pad.last, None);
        referee.taps([Tap::Location(Location::LeftLeg)]);
        assert_eq!(referee.sees(ASH).triage(), Triage::Shaken);
        referee.taps([Tap::Location(Location::LeftLeg)]);
        assert_eq!(referee.sees(ASH).harm(Location::LeftLeg), Harm::Wounded);
    }

    #[test]
    fn one_undo_takes_back_a_call_and_the_fight_that_it_began() {
        let mut referee = Referee::at_ashs_pad();
        referee.taps([call(BaseCall::Single), Tap::Location(Location::Torso)]);
        assert!(referee.sees(BEA).is_fighting());
        referee.taps([Tap::Undo]);
        assert_eq!(referee.book.state().fight_clock(), None);
        assert_eq!(referee.sees(ASH).triage(), Triage::Fine);
        referee.taps([Tap::Undo]);
        assert_eq!(referee.sees(ASH).triage(), Triage::Shaken);
    }

    #[test]
    fn a_blow_that_starts_a_fight_is_told_of_its_target_and_not_of_a_resting_bystander() {
        let mut referee = Referee::at_ashs_pad();
        referee.taps([
            Tap::Enter(FieldFact::set(BEA, Triage::Shaken, None)),
            Tap::Enter(FieldFact::Rest(vec![BEA])),
            call(BaseCall::Double),
            Tap::Location(Location::LeftArm),
        ]);
        let last = referee.pad.last.clone().unwrap();
        let (own, others) = last.own_ruling_and_others(ASH);
        assert_eq!(
            own.map(|it| (it.who, it.after)),
            Some((ASH, referee.sees(ASH).triage()))
        );
        assert!(others.iter().any(|event| event.who() == BEA));
    }

    #[test]
    fn placing_an_injury_moves_it_and_keeps_its_clock() {
        let mut referee = Referee::at_ashs_pad();
        referee.taps([Tap::State(Triage::Wounded)]);
        referee.book.tick(START + Span::seconds(20));
        referee.taps([Tap::Location(Location::LeftArm)]);
        let ash = referee.sees(ASH);
        assert_eq!(ash.harm(Location::Torso), Harm::Sound);
        assert_eq!(ash.harm(Location::LeftArm), Harm::Wounded);
        let left = referee.book.state().field.left(ASH, Timer::Injury);
        assert_eq!(left, Some(Span::seconds(280)));
    }

    #[test]
    fn a_blow_moved_into_the_last_fight_restarts_nothing_and_so_with_the_next() {
        let mut referee = Referee::at_ashs_pad();
        referee.taps([Tap::Enter(referee.book.state().start_fight())]);
        referee.book.tick(START + Span::minutes(1));
        referee.taps([Tap::Enter(referee.book.state().end_fight())]);
        referee.book.tick(START + Span::minutes(2));
        referee.taps([call(BaseCall::Single), Tap::Location(Location::LeftLeg)]);
        assert!(referee.sees(BEA).is_fighting());
        let (late, _) = referee.pad.last.as_ref().unwrap().amendments[0].clone();
        referee.taps([late, Tap::Location(Location::LeftLeg)]);
        let state = referee.book.state();
        assert_eq!(
            (state.fight_clock(), referee.sees(ASH).triage()),
            (None, Triage::Wounded)
        );
        assert_eq!(state.field.left(ASH, Timer::Injury), Some(Span::minutes(4)));
    }

    #[test]
    fn an_undone_state_cannot_be_placed() {
        let mut referee = Referee::at_ashs_pad();
        let placed = Tap::Location(Location::Head);
        referee.taps([Tap::State(Triage::Dying), Tap::Undo, placed]);
        assert_eq!(referee.sees(ASH).triage(), Triage::Fine);
    }

    #[test]
    fn a_caller_stays_for_the_same_call_and_a_reply_does_not() {
        let mut referee = Referee::at_ashs_pad();
        let details = Details {
            by: Some(BEA),
            reply: Some(Reply::Resist),
            ..Details::default()
        };
        let blow = [call(BaseCall::Cleave), Tap::Location(Location::LeftArm)];
        referee.taps([Tap::Details(details)]);
        referee.taps(blow);
        let kept = &referee.pad.details;
        assert_eq!((kept.by, kept.reply), (Some(BEA), None));
        referee.taps([call(BaseCall::Single)]);
        assert_eq!(referee.pad.details, Details::default());
    }
}
