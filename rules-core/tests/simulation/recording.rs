//! Who records a happening, and when a story may have them do so.

use std::rc::Rc;

use rules_core::journal::{EntryId, IdSet};
use rules_core::time::{Span, Timestamp};

use crate::club::Club;
use crate::happenings::slips::Slip;
use crate::happenings::{Happening, Lag, Spell, Taps};
use crate::record::{Recording, each_of};
use crate::story::Referee;

pub struct Happened {
    what: Rc<Happening>,
    pub at: Timestamp,
    scene: Scene,
    /// Of everyone who has recorded it.
    pub entries: IdSet,
    /// What the perfect phone held before it.
    pub truth_before: IdSet,
}

/// What the recorders of a happening have to know, as it truly was.
struct Scene {
    knowing: String,
    week: u32,
    /// The phone must hold some of each.
    heard_of: Vec<IdSet>,
}

pub struct Slipped {
    slip: Rc<Slip>,
    by: Referee,
    entries: IdSet,
}

impl Club {
    pub fn happen(
        &mut self,
        what: &Rc<Happening>,
        by: Referee,
        wrong: Option<Referee>,
    ) -> Option<()> {
        // A close that stands in the way is undone first.
        (!what.closes_a_week() || self.slip.is_none()).then_some(())?;
        // Nobody could say which of two like entries the slip was.
        (self
            .slip
            .as_ref()
            .is_none_or(|it| it.slip.recorded.gist != what.gist))
        .then_some(())?;
        // A wrong record that then comes true is just like an early one.
        (!self.was_recorded_wrongly(what)).then_some(())?;
        // To a phone that missed the last fight's end, a blow is still a part of that one.
        let has_missed_end = !self.is_fighting() && self.phones[by].state().fight_clock().is_some();
        (what.turns != Some(Spell::Fight) || !has_missed_end).then_some(())?;
        // A session that was left on ends at its last entry, which a second record can put later.
        let truth = self.perfect.state();
        let left_at = truth.session.last_played.filter(|_| truth.is_left_on());
        let is_later = |it: &Recording| {
            it.is_surplus && left_at.is_some_and(|at| it.at - at > Span::seconds(8))
        };
        let ends_it = what.names.contains(&Spell::Session);
        (!ends_it || !self.record.recordings.iter().any(is_later)).then_some(())?;
        let scene = self.scene_of(what);
        let truly = (what.taps)(&self.perfect)?;
        let taps = self.taps_of(by, what, what, &scene)?;
        let mut entries = IdSet::default();
        if let Some(wrong) = wrong.filter(|&it| it != by) {
            let mistake = what
                .mistake
                .as_ref()
                .filter(|_| !what.mistake_comes_second)?;
            let taps = self.taps_of(wrong, mistake, what, &scene)?;
            entries = self.enter(wrong, mistake, taps, true);
            self.record.has_differences = true;
            self.wait_until(self.now + Span::seconds(1));
        }
        if let Some((text, over)) = &what.typing {
            self.record.has_differences |= over(&self.phones[by]) != over(&self.perfect);
            self.record.texts_owed.insert(text.clone());
        }
        // An announcement is for its week alone.
        if what.closes_a_week() {
            self.record.saw(self.perfect.state().announcement());
        }
        let (truth_before, was_fighting) = (self.perfect.book.held().clone(), self.is_fighting());
        truly(&mut self.perfect);
        // A phone on which it worked has told a player something untrue, and should own up.
        self.record.has_differences |= self.perfect.has_just_missed();
        entries.insert_all(&self.enter(by, what, taps, false));
        if !was_fighting && self.is_fighting() {
            self.fight_start = Some(entries.clone());
        }
        let (what, at) = (what.clone(), self.now);
        self.happened.push(Happened {
            what,
            at,
            scene,
            entries,
            truth_before,
        });
        Some(())
    }

    /// Since everybody last met, in place of something else.
    fn was_recorded_wrongly(&self, what: &Happening) -> bool {
        let mut recent = (self.record.recordings.iter())
            .filter(|it| it.at > self.seasons.all_met && it.gist == what.gist);
        recent.any(|record| {
            let mut others = self.happened.iter().filter(|it| it.what.gist != what.gist);
            others.any(|it| holds_any(&it.entries, &record.entries))
        })
    }

    pub fn record_again(&mut self, what: &Rc<Happening>, by: Referee, wrongly: bool) -> Option<()> {
        let place = self
            .happened
            .iter()
            .rposition(|it| Rc::ptr_eq(&it.what, what))?;
        let (first, since) = self.happened[place..].split_first()?;
        let is_in_time = self.now - first.at <= what.lag.most()?
            && (!matches!(what.lag, Lag::AtOnce) || !since.iter().any(|it| it.what.touches(what)));
        let is_unaware = !holds_any(&self.phones[by].heard(), &first.entries);
        // A season's start has counted it, and nothing could tell the second record from a new one.
        (!holds_any(&self.seasons.counted, &first.entries)).then_some(())?;
        // Each referee records in the order of events.
        let is_theirs = |id: EntryId| id.writer.phone() == self.phones[by].book.writer().phone();
        let is_in_order =
            !(since.iter()).any(|it| it.what.touches(what) && each_of(&it.entries).any(is_theirs));
        // A start that comes after anyone has left the fight is just like a new one.
        let is_as_it_began =
            self.is_fighting() && (what.knowing)(&self.perfect) == first.scene.knowing;
        let has_no_fight = self.phones[by].state().fight_clock().is_none();
        let restarts_fight = what.turns == Some(Spell::Fight) && has_no_fight && !is_as_it_began;
        (is_in_time && is_unaware && is_in_order && !restarts_fight).then_some(())?;
        let recorded = if wrongly {
            what.mistake.as_ref()?
        } else {
            what
        };
        let taps = self.taps_of(by, recorded, what, &first.scene)?;
        self.record.has_differences |= wrongly;
        let entries = self.enter(by, recorded, taps, true);
        let first = &mut self.happened[place];
        if let Some(start) = self
            .fight_start
            .as_mut()
            .filter(|it| has_no_fight && **it == first.entries)
        {
            start.insert_all(&entries);
        }
        first.entries.insert_all(&entries);
        Some(())
    }

    pub fn make_slip(&mut self, slip: &Rc<Slip>, by: Referee) -> Option<()> {
        let what = &slip.recorded;
        (self.slip.is_none() && (what.taps)(&self.perfect).is_some()).then_some(())?;
        let scene = self.scene_of(what);
        let taps = self.taps_of(by, what, what, &scene)?;
        let was_fighting = self.is_fighting();
        if let Some(truly) = slip.really.as_ref().and_then(|it| (it.taps)(&self.perfect)) {
            truly(&mut self.perfect);
        }
        let (slip, entries) = (slip.clone(), self.enter(by, what, taps, true));
        if !was_fighting && self.is_fighting() {
            self.fight_start = Some(entries.clone());
        }
        self.slip = Some(Slipped { slip, by, entries });
        Some(())
    }

    pub fn mend_slip_if(&mut self, is_due: impl FnOnce(&Slip) -> bool) -> Option<()> {
        let Slipped { slip, by, entries } = self.slip.take_if(|it| is_due(&it.slip))?;
        let (held, phone) = (self.phones[by].book.held().clone(), &mut self.phones[by]);
        (slip.mend)(phone, each_of(&entries).collect());
        if slip.recorded.closes_a_week() {
            self.last_undo = Some(phone.book.held().without(&held));
        }
        Some(())
    }

    /// Takes out of the truth what only these entries recorded. `None` unless those are the very
    /// last things that happened, since others would have gone differently without them.
    pub fn forget(&mut self, lost: &IdSet) -> Option<()> {
        let kept = self
            .happened
            .iter()
            .rposition(|it| !it.entries.is_subset(lost));
        let (_, forgotten) = self.happened.split_at(kept.map_or(0, |place| place + 1));
        let mut theirs = IdSet::default();
        forgotten
            .iter()
            .for_each(|it| theirs.insert_all(&it.entries));
        lost.is_subset(&theirs).then_some(())?;
        (forgotten.iter().all(|it| it.at > self.seasons.began)).then_some(())?;
        let truth = forgotten.first().map(|it| it.truth_before.clone());
        let slipped_since = |it: &Recording| {
            forgotten
                .first()
                .is_some_and(|first| it.at >= first.at && !it.entries.is_subset(lost))
        };
        (!self.record.recordings.iter().any(slipped_since)).then_some(())?;
        for (text, _) in forgotten.iter().filter_map(|it| it.what.typing.as_ref()) {
            self.record.saw(text);
        }
        self.happened
            .truncate(self.happened.len() - forgotten.len());
        if let Some(truth) = truth {
            self.perfect = self.perfect.with_only(&truth);
        }
        Some(())
    }

    fn scene_of(&self, what: &Happening) -> Scene {
        let began = |&spell: &Spell| match spell {
            Spell::Fight => self.fight_start.as_ref(),
            _ => Some(
                &self
                    .happened
                    .iter()
                    .rfind(|it| it.what.turns == Some(spell))?
                    .entries,
            ),
        };
        // An undo cancels every close of its week that is made in ignorance of it.
        let undo = self.last_undo.as_ref().filter(|_| what.closes_a_week());
        Scene {
            knowing: (what.knowing)(&self.perfect),
            week: self.perfect.state().week,
            heard_of: what
                .names
                .iter()
                .filter_map(began)
                .chain(undo)
                .cloned()
                .collect(),
        }
    }

    /// The taps for `recorded` on that phone, if it knows what the happening needs it to.
    fn taps_of(
        &self,
        by: Referee,
        recorded: &Happening,
        what: &Happening,
        scene: &Scene,
    ) -> Option<Taps> {
        let phone = &self.phones[by];
        let held = &phone.heard();
        let closed_too_soon = (self.slip.as_ref())
            .is_some_and(|it| it.slip.recorded.closes_a_week() && it.entries.is_subset(held));
        let week = scene.week + u32::from(closed_too_soon);
        let knows = (!what.names.contains(&Spell::Week) || phone.state().week == week)
            && scene.heard_of.iter().all(|it| holds_any(held, it))
            && (what.knowing)(phone) == scene.knowing;
        knows.then(|| (recorded.taps)(phone))?
    }

    fn is_fighting(&self) -> bool {
        self.perfect.state().fight_clock().is_some()
    }

    fn enter(&mut self, by: Referee, what: &Happening, taps: Taps, is_surplus: bool) -> IdSet {
        let phone = &mut self.phones[by];
        let held = phone.book.held().clone();
        if let Some((text, over)) = &what.typing {
            self.record.saw(&over(phone));
            self.record.types(
                phone.book.writer().phone(),
                what.words.replace(text, ""),
                text,
            );
        }
        taps(phone);
        let entries = phone.book.held().without(&held);
        self.record.recordings.push(Recording {
            entries: entries.clone(),
            at: self.now,
            phone: phone.book.writer().phone(),
            gist: what.gist.clone(),
            about: what.about.clone(),
            is_surplus,
        });
        entries
    }
}

pub fn holds_any(held: &IdSet, entries: &IdSet) -> bool {
    each_of(entries).any(|id: EntryId| held.contains(id))
}
