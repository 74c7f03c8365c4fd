//! What has been tapped on the pad so far, and the entries that taps make.

use super::entered::Entered;
use super::ledger::Ledger;
use super::taps::{Extra, PadTap};
use crate::aon::campaign::Campaign;
use crate::aon::control::Offer;
use crate::aon::field::{FieldFact, words};
use crate::aon::stored::{Call, Keyword, Location, Reply, Response, Triage};
use crate::aon::{CharacterId, SkillId};
use crate::time::Span;

#[derive(Debug)]
pub struct Pad {
    pub(super) who: CharacterId,
    pub(super) chosen: Chosen,
    pub(super) details: Details,
    pub(super) extra: Option<Extra>,
    /// Those picked for a mass call, each with how they met it.
    pub(super) picked: Vec<(CharacterId, Option<Response>)>,
    pub(super) last: Option<Entered>,
    pub(super) shows_why: bool,
    /// Its blows are remembered from a fight that has ended, and start no other.
    pub(super) late: bool,
    /// So are the next character's.
    all_are_late: bool,
    /// The details were last used for the chosen call, so they do not pass to another.
    details_are_spent: bool,
}

/// What a tap on the body will enter.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Chosen {
    Nothing,
    Call(Call),
    /// It has been entered already, and a location would replace that entry.
    State(Triage),
}

/// The optional parts of the next entry.
#[derive(Debug, Default)]
pub(super) struct Details {
    pub by: Option<CharacterId>,
    /// The caller's ability, and the call that it is making.
    pub ability: Option<(SkillId, Keyword)>,
    pub reply: Option<Reply>,
    pub flavour: Option<Keyword>,
    pub ago: Span,
}

impl Pad {
    pub fn new(who: CharacterId) -> Self {
        Self {
            who,
            chosen: Chosen::Nothing,
            details: Details::default(),
            extra: None,
            picked: Vec::new(),
            last: None,
            shows_why: false,
            late: false,
            all_are_late: false,
            details_are_spent: false,
        }
    }

    /// Its blows land now, and start no fight.
    pub fn for_late_blows(who: CharacterId) -> Self {
        Self {
            late: true,
            all_are_late: true,
            ..Self::new(who)
        }
    }

    /// Tells whether it changed the journal.
    pub fn tap(&mut self, tap: PadTap, book: &mut dyn Ledger) -> bool {
        let held = book.entries();
        match tap {
            PadTap::Turn(who) if who == self.who => {}
            PadTap::Turn(who) => *self = self.afresh_for(who),
            PadTap::State(triage) => self.enter(FieldFact::set(self.who, triage, None), book),
            PadTap::Call(call) => self.choose(call, book),
            PadTap::Location(at) => self.locate(at, book),
            PadTap::Do(doing) => self.enter(doing.fact(self.who), book),
            PadTap::Use(skill, name) => self.begin_ability(skill, name),
            PadTap::On(target) => self.aim_ability(target, book),
            PadTap::Amend(amendment) => self.replace(|last| amendment.applied_to(last), book),
            PadTap::Late => {
                self.late = true;
                self.replace(FieldFact::clone, book);
            }
            PadTap::Undo => self.undo(book),
            PadTap::Why => self.shows_why = !self.shows_why,
            PadTap::Show(extra) => {
                self.drop_spent_details();
                if extra.is_none() && self.chosen == Chosen::Nothing {
                    self.drop_ability();
                }
                self.show(extra, &book.state());
            }
            PadTap::Caller(by) => {
                self.drop_ability();
                self.fresh_details().by = by;
            }
            PadTap::Flavour(flavour) => self.fresh_details().flavour = flavour,
            PadTap::Reply(reply) => {
                let details = self.fresh_details();
                details.reply = (details.reply != Some(reply)).then_some(reply);
            }
            PadTap::Ago(ago) => {
                let details = self.fresh_details();
                details.ago = if ago == details.ago { Span::ZERO } else { ago };
            }
            PadTap::Target(who) => match self.picked.iter().position(|it| it.0 == who) {
                Some(place) => _ = self.picked.remove(place),
                None => self.picked.push((who, None)),
            },
            PadTap::Response(who, response) => {
                if let Some(picked) = self.picked.iter_mut().find(|it| it.0 == who) {
                    picked.1 = response;
                }
            }
            PadTap::Mass(call) => self.enter(self.mass_call(&call, &book.state()), book),
        }
        book.entries() != held
    }

    pub fn afresh_for(&self, who: CharacterId) -> Self {
        match self.all_are_late {
            true => Self::for_late_blows(who),
            false => Self::new(who),
        }
    }

    /// Those picked whom a mass call could reach, in the board's order.
    pub(super) fn targets(&self, campaign: &Campaign) -> Vec<CharacterId> {
        let mut targets = campaign.within_mass_call(self.details.by);
        targets.retain(|&who| self.picked.iter().any(|it| it.0 == who));
        targets
    }

    pub(super) fn flavoured(&self, call: &Call) -> Call {
        let mut call = call.clone();
        call.flavour = call.flavour.take().or(self.details.flavour.clone());
        call
    }

    fn show(&mut self, extra: Option<Extra>, campaign: &Campaign) {
        self.extra = extra;
        // On a monster's pad, the monster is more likely the caster than a target.
        self.picked = Vec::from_iter((!campaign.is_monster(self.who)).then_some((self.who, None)));
    }

    pub(super) fn choose(&mut self, call: Call, book: &mut dyn Ledger) {
        if self.abilitys_call() != Some(call.name()) {
            self.drop_ability();
        }
        if self.chosen != Chosen::Call(call.clone()) {
            self.drop_spent_details();
        }
        let campaign = book.state();
        if call.is_mass() {
            self.details.flavour = self.flavoured(&call).flavour;
            self.show(Some(Extra::Mass), &campaign);
        } else if campaign.catalogue.additions.is_aimed(&call) {
            (self.chosen, self.extra) = (Chosen::Call(call), None);
        } else {
            self.enter_call(&call, None, &campaign, book);
        }
    }

    fn locate(&mut self, at: Location, book: &mut dyn Ledger) {
        let who = self.who;
        match self.chosen.clone() {
            Chosen::Nothing => {}
            Chosen::Call(call) => self.enter_call(&call, Some(at), &book.state(), book),
            Chosen::State(triage) => self.replace(|_| FieldFact::set(who, triage, Some(at)), book),
        }
    }

    fn undo(&mut self, book: &mut dyn Ledger) {
        match &mut self.last {
            None => {}
            Some(last) if last.is_undone => last.put_back(book),
            Some(last) => {
                last.undo(book);
                self.shows_why = false;
                if let Chosen::State(_) = self.chosen {
                    self.chosen = Chosen::Nothing;
                }
            }
        }
    }

    fn mass_call(&self, call: &Call, campaign: &Campaign) -> FieldFact {
        let (Details { by, reply, .. }, targets) = (&self.details, self.targets(campaign));
        let responses = (self.picked.iter().filter(|it| targets.contains(&it.0)))
            .filter_map(|(who, response)| Some((*who, response.clone()?)))
            .collect();
        let call = self.flavoured(call);
        self.with_ability(campaign.call_in_play(call, targets, None, *by, *reply, responses))
    }

    fn enter_call(
        &mut self,
        call: &Call,
        at: Option<Location>,
        before: &Campaign,
        book: &mut dyn Ledger,
    ) {
        let (Details { by, reply, ago, .. }, on) = (&self.details, vec![self.who]);
        let fact = before.call_in_play(self.flavoured(call), on, at, *by, *reply, Vec::new());
        self.record(self.with_ability(fact), *ago, before, book);
    }

    pub(super) fn enter(&mut self, fact: FieldFact, book: &mut dyn Ledger) {
        self.record(fact, self.details.ago, &book.state(), book);
    }

    /// Enters something in place of the last entry, and at that entry's time.
    fn replace(&mut self, with: impl FnOnce(&FieldFact) -> FieldFact, book: &mut dyn Ledger) {
        if let Some(last) = &self.last {
            let (fact, ago) = (with(&last.fact), last.make_way(book));
            self.record(fact, ago, &book.state(), book);
        }
    }

    fn record(&mut self, mut fact: FieldFact, ago: Span, before: &Campaign, book: &mut dyn Ledger) {
        let mut next = self.afresh_for(self.who);
        next.late = self.late;
        if let FieldFact::Call { party, late, .. } = &mut fact
            && !party.is_empty()
        {
            *late = self.late || before.field.is_any_fighting(party);
            if self.late {
                party.clear();
            }
        }
        if let FieldFact::Call { at, .. } = fact {
            // The same blow again takes one tap, unless it would spend another use.
            if at.is_some() && self.details.ability.is_none() {
                next.details.by = self.details.by;
                next.details.flavour = self.details.flavour.clone();
                (next.chosen, next.details_are_spent) = (self.chosen.clone(), true);
            }
        } else if let FieldFact::Set {
            triage, at: None, ..
        } = fact
            && triage.is_injured()
        {
            next.chosen = Chosen::State(triage);
        }
        let amendments = self.amendments_to(&fact, before);
        next.last
            .insert(Entered::record(self.who, fact, ago, book))
            .amendments = amendments;
        *self = next;
    }

    /// What could be added to a call, given the state before it.
    fn amendments_to(&self, fact: &FieldFact, before: &Campaign) -> Vec<Offer<PadTap>> {
        let restarts_fight = matches!(fact, FieldFact::Call { party, .. } if !party.is_empty());
        let late = (restarts_fight && before.fight_has_just_ended() && self.details.ago.is_zero())
            .then(|| Offer::new(PadTap::Late, "Part of the last fight"));
        let amendments = before.amendments(fact).into_iter().map(|it| {
            let label = words::amendment(before, &it);
            Offer::new(PadTap::Amend(it), label)
        });
        late.into_iter().chain(amendments).collect()
    }

    fn fresh_details(&mut self) -> &mut Details {
        self.details_are_spent = false;
        &mut self.details
    }

    pub(super) fn drop_spent_details(&mut self) {
        if std::mem::take(&mut self.details_are_spent) {
            self.details = Details::default();
        }
    }
}
