//! Everyone's state together: who treats whom, and whose clock is due next.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::turn::Turn;
use super::{Additions, Borne, Fighter, Involvement, Profile, Reason, Rules, Ruling, Timer};
use crate::aon::CharacterId;
use crate::aon::stored::{Harm, Location, Triage, Uses};
use crate::time::{Span, Timestamp};

/// Changes apply at [`Field::now`], and add their rulings to `out`. Whoever is not enlisted is
/// passed over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub rules: Rules,
    pub(super) additions: Arc<Additions>,
    pub(super) now: Timestamp,
    fighters: BTreeMap<CharacterId, Arc<Fighter>>,
    /// The next clock of each fighter who has one running, in firing order.
    pub(super) due: Vec<(Timestamp, Timer, CharacterId)>,
    /// When anyone was last said to be fighting. Unlike a fighter's own times, this and the next
    /// are not moved by a halt or lost with a death.
    last_fought: Timestamp,
    /// The same, or a later outcome for someone in the fight.
    last_stirred: Timestamp,
    /// Whose maxima wait for [`Field::finish_entry`].
    pub(super) kit_changed: Vec<CharacterId>,
}

impl Field {
    /// The instant to which the clocks have been advanced.
    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn fighter(&self, who: CharacterId) -> Option<&Fighter> {
        self.fighters.get(&who).map(Arc::as_ref)
    }

    pub fn fighters(&self) -> impl Iterator<Item = (CharacterId, &Fighter)> {
        self.fighters
            .iter()
            .map(|(&who, fighter)| (who, fighter.as_ref()))
    }

    /// A fight cannot have ended before this.
    pub fn last_fought(&self) -> Timestamp {
        self.last_fought
    }

    /// The time of the last call or outcome in a fight.
    pub fn last_stirred(&self) -> Timestamp {
        self.last_stirred
    }

    pub fn is_halted(&self) -> bool {
        self.fighters().any(|(_, them)| them.halted.is_some())
    }

    pub fn is_any_fighting(&self, those: &[CharacterId]) -> bool {
        (those.iter()).any(|&who| self.fighter(who).is_some_and(Fighter::is_fighting))
    }

    pub fn left(&self, who: CharacterId, timer: Timer) -> Option<Span> {
        self.fighter(who)?.left(timer, self.now)
    }

    /// Enlists a newcomer, fine and out of the fight, or fits someone's hits to new maxima.
    pub fn set_profile(&mut self, who: CharacterId, profile: Profile) {
        let Some(fighter) = self.fighter(who) else {
            self.fighters
                .insert(who, Fighter::fresh(profile.into()).into());
            return;
        };
        let profile = profile.bearing(fighter.profile.borne.clone());
        if *fighter.profile != profile {
            self.rule_on(who, &mut Vec::new(), |turn| turn.refit(profile.clone()));
        }
    }

    /// A field with the same rules and time, and only these on it.
    pub fn with_only(&self, those: &[CharacterId]) -> Self {
        let mut field = self.clone();
        for (who, _) in self.fighters().filter(|(who, _)| !those.contains(who)) {
            field.dismiss(who, &mut Vec::new());
        }
        field
    }

    /// A copy of just these, as they are, on which to try something out. Its cost does not grow
    /// with the campaign.
    pub fn excerpt(&self, those: impl IntoIterator<Item = CharacterId>) -> Self {
        let fighters: BTreeMap<_, _> = (those.into_iter())
            .filter_map(|who| Some((who, self.fighters.get(&who)?.clone())))
            .collect();
        let due = self.due.iter().filter(|it| fighters.contains_key(&it.2));
        Self {
            rules: self.rules,
            additions: self.additions.clone(),
            due: due.copied().collect(),
            fighters,
            kit_changed: Vec::new(),
            ..*self
        }
    }

    /// Takes someone out of the game altogether.
    pub fn dismiss(&mut self, who: CharacterId, out: &mut Vec<Ruling>) {
        self.respawn(who, out);
        self.fighters.remove(&who);
        self.kit_changed.retain(|&other| other != who);
    }

    /// For a field of one, since nobody else's treatment follows.
    pub fn change_id(&mut self, old: CharacterId, new: CharacterId) {
        if let Some(fighter) = self.fighters.remove(&old) {
            self.fighters.insert(new, fighter);
        }
        for (.., who) in self.due.iter_mut().filter(|due| due.2 == old) {
            *who = new;
        }
    }

    /// Makes someone as they were when enlisted, even from death.
    pub fn respawn(&mut self, who: CharacterId, out: &mut Vec<Ruling>) {
        self.rule_on(who, out, |turn| _ = turn.refresh());
    }

    pub fn start_fight(&mut self, who: CharacterId, out: &mut Vec<Ruling>) {
        self.rule_on(who, out, |turn| turn.join_fight());
    }

    pub fn keep_fighting(&mut self, who: CharacterId, out: &mut Vec<Ruling>) {
        if self.is_any_fighting(&[who]) {
            self.start_fight(who, out);
        }
    }

    pub fn end_fight(&mut self, who: CharacterId, out: &mut Vec<Ruling>) {
        self.rule_on(who, out, |turn| turn.leave_fight());
    }

    /// Gives a new day to someone known to be living, whatever the record says of them.
    pub fn new_day(&mut self, who: CharacterId, out: &mut Vec<Ruling>) {
        self.rule_on(who, out, |turn| {
            let severed = Location::ARMS.map(|arm| turn.fighter.harm(arm) == Harm::Severed);
            turn.restore_statuses();
            let mut old = turn.refresh();
            old.statuses.retain(Borne::outlasts_the_day);
            old.regain_uses(|uses| !matches!(uses, Uses::Week(_)));
            let fighter = &mut *turn.fighter;
            (fighter.statuses, fighter.items, fighter.spent) = (old.statuses, old.items, old.spent);
            turn.note(Reason::DayRestores);
            for (arm, _) in Location::ARMS
                .into_iter()
                .zip(severed)
                .filter(|(_, gone)| *gone)
            {
                turn.fighter.mark(arm, Harm::Severed);
                turn.note(Reason::ArmStaysSevered);
            }
        });
    }

    /// Gives back the uses that return when a week is closed.
    pub fn new_week(&mut self, who: CharacterId) {
        if self.fighter(who).is_some_and(|them| !them.spent.is_empty()) {
            self.rule_on(who, &mut Vec::new(), |turn| {
                turn.fighter
                    .regain_uses(|uses| matches!(uses, Uses::Week(_)));
            });
        }
    }

    pub(super) fn rule_on(
        &mut self,
        who: CharacterId,
        out: &mut Vec<Ruling>,
        change: impl FnOnce(&mut Turn),
    ) {
        self.rule(who, Involvement::Subject, out, change);
    }

    /// The one way in which a fighter changes. It keeps the queue of clocks, and both ends of
    /// each treatment, in step. Tells whether there is such a fighter.
    pub(super) fn rule(
        &mut self,
        who: CharacterId,
        role: Involvement,
        out: &mut Vec<Ruling>,
        change: impl FnOnce(&mut Turn),
    ) -> bool {
        let Some(fighter) = self.fighters.get_mut(&who).map(Arc::make_mut) else {
            return false;
        };
        let medic_of = |fighter: &Fighter| fighter.treatment.and_then(|treatment| treatment.medic);
        let (was_due, old_medic, old_patient) =
            (fighter.next_due(), medic_of(fighter), fighter.patient);
        let mut turn = Turn {
            now: fighter.time(self.now),
            ruling: blank_ruling(who, role, fighter.triage()),
            rules: &self.rules,
            additions: &self.additions,
            kit_changed: false,
            fought: false,
            stirred: false,
            fighter,
        };
        change(&mut turn);
        turn.settle();
        let Turn {
            fighter,
            mut ruling,
            fought,
            stirred,
            kit_changed,
            ..
        } = turn;
        if kit_changed {
            self.kit_changed.push(who);
        }
        if fought {
            self.last_fought = self.now;
        }
        if fought || stirred {
            self.last_stirred = self.now;
        }
        ruling.after = fighter.triage();
        let (due, medic, patient) = (fighter.next_due(), medic_of(fighter), fighter.patient);
        if !ruling.reasons.is_empty() {
            ruling
                .reasons
                .extend(fighter.halted.map(|_| Reason::DuringHalt));
            out.push(ruling);
        }

        self.requeue(who, was_due, due);
        if medic != old_medic {
            self.set_patient(old_medic, None);
            let displaced = self.set_patient(medic, Some(who));
            self.release(displaced, out);
        }
        if patient != old_patient {
            self.release(old_patient, out);
        }
        true
    }

    fn requeue(
        &mut self,
        who: CharacterId,
        old: Option<(Timestamp, Timer)>,
        new: Option<(Timestamp, Timer)>,
    ) {
        if old == new {
            return;
        }
        if let Some((at, timer)) = old
            && let Ok(index) = self.due.binary_search(&(at, timer, who))
        {
            self.due.remove(index);
        }
        if let Some((at, timer)) = new
            && let Err(index) = self.due.binary_search(&(at, timer, who))
        {
            self.due.insert(index, (at, timer, who));
        }
    }

    /// Returns the medic's patient until now.
    fn set_patient(
        &mut self,
        medic: Option<CharacterId>,
        patient: Option<CharacterId>,
    ) -> Option<CharacterId> {
        let medic = Arc::make_mut(self.fighters.get_mut(&medic?)?);
        std::mem::replace(&mut medic.patient, patient)
    }

    /// Rules on a patient whose medic has already turned to something else.
    fn release(&mut self, patient: Option<CharacterId>, out: &mut Vec<Ruling>) {
        let Some(patient) = patient else { return };
        if let Some(fighter) = self.fighters.get_mut(&patient).map(Arc::make_mut)
            && let Some(treatment) = &mut fighter.treatment
        {
            treatment.medic = None;
        }
        self.rule(patient, Involvement::Patient, out, |turn| {
            turn.end_treatment()
        });
    }
}

fn blank_ruling(who: CharacterId, role: Involvement, triage: Triage) -> Ruling {
    Ruling {
        who,
        role,
        before: triage,
        after: triage,
        at: None,
        ward_lost: 0,
        armour_lost: 0,
        items_had: 0,
        gained: Vec::new(),
        ended: Vec::new(),
        body_lost: 0,
        reasons: Vec::new(),
    }
}

impl Turn<'_> {
    /// Returns them as they were. A halt is not the fighter's own state, so it outlasts this.
    fn refresh(&mut self) -> Fighter {
        let fresh = Fighter {
            halted: self.fighter.halted,
            ..Fighter::fresh(self.fighter.profile.clone())
        };
        self.kit_changed = true;
        std::mem::replace(self.fighter, fresh)
    }

    pub fn refit(&mut self, profile: Profile) {
        let fighter = &mut *self.fighter;
        let old = std::mem::replace(&mut fighter.profile, profile.into());
        let new = &fighter.profile;
        let is_fine = fighter.condition == Triage::Fine;
        let fit = |hits: u32, old_max: u32, new_max: u32| {
            let rise = if is_fine {
                new_max.saturating_sub(old_max)
            } else {
                0
            };
            hits.saturating_add(rise).min(new_max)
        };
        fighter.body = fit(fighter.body, old.body_max, new.body_max);
        fighter.armour = fit(fighter.armour, old.armour_max, new.armour_max);
        // This also forgets abilities that are no longer slotted, so one retaken is fully charged.
        fighter.regain_uses(|uses| uses == Uses::AtWill);
    }
}
