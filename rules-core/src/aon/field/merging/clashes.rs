//! Two referees' entries that are not alike, and cannot both be true.

use std::collections::BTreeMap;

use crate::aon::campaign::{Campaign, Event, Fact, Family};
use crate::aon::club::Doubt;
use crate::aon::combat::{Reason, Ruling};
use crate::aon::field::{FieldEvent, FieldFact};
use crate::aon::merging::{Finding, Remedy, let_stand, record, strike};
use crate::aon::stored::Triage;
use crate::aon::twins::{Matter, SAME_EVENT_WITHIN};
use crate::aon::{CharacterId, ItemId};
use crate::journal::{Entry, EntryId, Line};
use crate::phrases::sentence;
use crate::time::{Span, Timestamp};

#[derive(Default)]
pub(crate) struct Clashes {
    /// By giver and item, each with its receiver.
    handed: BTreeMap<(CharacterId, ItemId), Vec<(EntryId, CharacterId)>>,
    /// The last call on which each caller spent an item or a use.
    spent: BTreeMap<Matter, EntryId>,
    /// The last word on each life that was in doubt.
    settled: BTreeMap<CharacterId, Word>,
    /// The last entry to kill each character, or to confirm their death.
    killed: BTreeMap<CharacterId, Word>,
}

#[derive(Clone, Copy)]
struct Word {
    id: EntryId,
    at: Timestamp,
    fate: Fate,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Lives,
    Died,
}

impl Clashes {
    /// Takes each entry that counts, in order.
    pub fn follow(
        &mut self,
        campaign: &Campaign,
        entry: &Entry<Fact>,
        line: &Line<Campaign>,
    ) -> Option<(Doubt, Finding)> {
        let (id, Some(Fact::Field(fact))) = (entry.id, entry.fact()) else {
            return None;
        };
        let events = line.events.iter().filter_map(|event| match event {
            Event::Field(event) => Some(event),
            _ => None,
        });
        let rulings = || events.clone().filter_map(FieldEvent::ruling);
        let gave = |reason| rulings().any(|it| it.reasons.contains(&reason));
        let was_dead = rulings().any(|it| it.before == Triage::Dead)
            || (events.clone()).any(|it| matches!(it, FieldEvent::StaysDead(_)));
        let word = |fate| Word {
            id,
            at: line.at,
            fate,
        };
        let revival = rulings().find_map(|it| self.revival(campaign, fact, it, word(Fate::Lives)));
        let clash = match *fact {
            FieldFact::Hand(both, ref item, _) => {
                self.hand(campaign, id, both, item, gave(Reason::TooFewItems))
            }
            FieldFact::WasHelped(who) | FieldFact::KeepAlive(who) => {
                self.settle(campaign, who, word(Fate::Lives), |_| was_dead)
            }
            FieldFact::ConfirmDeath(who) => self.settle(campaign, who, word(Fate::Died), |_| {
                gave(Reason::NoDeathInDoubt)
            }),
            // Long after help, it is a new death.
            FieldFact::Set {
                who,
                triage: Triage::Dead,
                ..
            } => self.settle(campaign, who, word(Fate::Died), |help| {
                !was_dead && line.at - help.at <= SAME_EVENT_WITHIN
            }),
            _ => {
                // A later danger is another question.
                for ruling in rulings().filter(|it| it.injured()) {
                    self.settled.remove(&ruling.who);
                }
                self.spend(campaign, id, fact, gave(Reason::UsingDoesNotCount))
            }
        };
        let late = events.clone().find_map(|event| match *event {
            FieldEvent::LateTwin(who, apart) => Some(late_twin(campaign, id, fact, who, apart)),
            _ => None,
        });
        clash.or(late).or(revival).map(|it| (Doubt::LostEffect, it))
    }

    /// The call counts even with nothing left to make it with, since its maker was told so.
    fn spend(
        &mut self,
        campaign: &Campaign,
        id: EntryId,
        fact: &FieldFact,
        had_none: bool,
    ) -> Option<Finding> {
        let FieldFact::Call {
            by: Some(by),
            using: Some(using),
            ..
        } = fact
        else {
            return None;
        };
        let what = Matter::of(&(by, using));
        if !had_none {
            self.spent.insert(what, id);
            return None;
        }
        self.spent.get(&what).filter(|&&it| are_apart(it, id))?;
        Some(Finding {
            title: "Used with none left",
            at: None,
            words: format!(
                "{} By another referee's record, {} had used it already. Both count.",
                sentence(fact.words(campaign)),
                campaign.name_of(*by)
            ),
            remedies: vec![
                strike("Count it once", id),
                record("It happened twice", vec![let_stand(id, Doubt::LostEffect)]),
            ],
        })
    }

    fn hand(
        &mut self,
        campaign: &Campaign,
        id: EntryId,
        [from, to]: [CharacterId; 2],
        item: &ItemId,
        fell_short: bool,
    ) -> Option<Finding> {
        let earlier = self.handed.entry((from, item.clone())).or_default();
        if !fell_short {
            earlier.push((id, to));
            return None;
        }
        let mut colleagues = earlier.iter().rev().filter(|it| are_apart(it.0, id));
        let &(first, holder) = colleagues.next().filter(|it| it.1 != to)?;
        let [from, holder, to] = [from, holder, to].map(|who| campaign.name_of(who));
        let item = campaign.catalogue.additions.item_name(item);
        Some(Finding {
            title: "Handed to two people",
            at: None,
            words: format!(
                "One referee has {from}'s {item} going to {holder}, and another to {to}. \
                 {from} had too few for both, so {to} went short."
            ),
            remedies: vec![
                record(
                    &format!("{holder} has it"),
                    vec![let_stand(id, Doubt::LostEffect)],
                ),
                strike(&format!("{to} has it"), first),
            ],
        })
    }

    fn settle(
        &mut self,
        campaign: &Campaign,
        who: CharacterId,
        word: Word,
        is_of_the_same_danger: impl Fn(&Word) -> bool,
    ) -> Option<Finding> {
        let first = (self.settled.insert(who, word))
            .filter(|it| it.fate != word.fate && are_apart(it.id, word.id))
            .filter(is_of_the_same_danger)?;
        let (help, death) = match word.fate {
            Fate::Lives => (word.id, first.id),
            Fate::Died => (first.id, word.id),
        };
        Some(alive_or_dead(campaign, who, help, |it| strike(it, death)))
    }

    /// A state works on the dead as a correction, but whoever gave it may not have heard of the death.
    fn revival(
        &mut self,
        campaign: &Campaign,
        fact: &FieldFact,
        ruling: &Ruling,
        word: Word,
    ) -> Option<Finding> {
        let (who, was_dead) = (ruling.who, ruling.before == Triage::Dead);
        let is_a_state = match fact {
            FieldFact::Set { .. } | FieldFact::Says(..) | FieldFact::ConfirmDeath(_) => true,
            // Striking out several would lose the others.
            FieldFact::Reports(all) => all.len() == 1,
            _ => false,
        };
        if ruling.after == Triage::Dead {
            if !was_dead || is_a_state {
                let fate = Fate::Died;
                self.killed.insert(who, Word { fate, ..word });
            }
            return None;
        }
        let (death, id) = (self.killed.remove(&who)?, word.id);
        if !(was_dead && is_a_state && are_apart(death.id, id)) || campaign.is_monster(who) {
            return None;
        }
        let lives = |label: &str| record(label, vec![let_stand(id, Doubt::LostEffect)]);
        Some(Finding {
            // Findings are looked for from the earliest that is unanswered.
            at: Some(death.at),
            words: format!(
                "{} By another referee's record, {} had already died.",
                sentence(fact.words(campaign)),
                campaign.name_of(who)
            ),
            ..alive_or_dead(campaign, who, id, lives)
        })
    }
}

fn alive_or_dead(
    campaign: &Campaign,
    who: CharacterId,
    help: EntryId,
    lives: impl FnOnce(&str) -> (String, Remedy),
) -> Finding {
    let name = campaign.name_of(who);
    Finding {
        title: "Alive or dead?",
        at: None,
        words: format!("One referee said that {name} lived, and another that they died."),
        remedies: vec![
            lives(&format!("{name} lives")),
            strike(&format!("{name} died"), help),
        ],
    }
}

fn are_apart(one: EntryId, other: EntryId) -> bool {
    one.writer.phone() != other.writer.phone()
}

fn late_twin(
    campaign: &Campaign,
    id: EntryId,
    fact: &FieldFact,
    who: CharacterId,
    apart: Span,
) -> Finding {
    Finding {
        title: "Recorded twice?",
        at: None,
        words: format!(
            "{} Another referee entered this {} s earlier. The second undoes what happened to {} \
             in between, which may have been a cure.",
            sentence(fact.words(campaign)),
            apart.0 / 1000,
            campaign.name_of(who)
        ),
        remedies: vec![
            strike("Count it once", id),
            record("It happened twice", vec![let_stand(id, Doubt::LostEffect)]),
        ],
    }
}
