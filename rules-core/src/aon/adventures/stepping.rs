//! Applying the steps of a run. A step only ever moves it forward, so one that a colleague has
//! already taken, or gone beyond, does nothing.

use std::sync::Arc;

use super::{AdventureEvent, Adventures, Arrival, Run, RunId, Scene, Share, Stage, Step};
use crate::aon::campaign::{Campaign, Event, Family};
use crate::aon::field::FieldFact;
use crate::aon::{AdventureId, CharacterId, EncounterId};
use crate::journal::EntryId;
use crate::time::Timestamp;

type Stepped = Result<(), AdventureEvent>;

/// One step's entry, on its way through a campaign.
pub(super) struct Stepping<'a> {
    pub campaign: &'a mut Campaign,
    pub adventure: AdventureId,
    pub run: RunId,
    pub entry: EntryId,
    pub at: Timestamp,
    pub events: Vec<Event>,
}

impl Stepping<'_> {
    pub fn take(mut self, step: &Step) -> Vec<Event> {
        let stepped = match *step {
            Step::Begin => self.begin(),
            Step::CarryOn(sitting) => self.carry_on(sitting),
            Step::SetAside(sitting) => self.set_aside(sitting),
            Step::Start {
                scene,
                ref monsters,
                ref fighters,
            } => (self.start(scene, monsters, fighters)).inspect_err(|_| {
                self.pass_over(monsters);
                self.campaign.note_past_fight(self.entry);
            }),
            Step::Finish {
                scene,
                fight,
                ref fighters,
                ref monsters,
            } => {
                if !fighters.is_empty() {
                    self.on_the_field(&FieldFact::ending(fight, fighters.clone()));
                }
                self.finish(scene, monsters)
            }
            Step::Skip(scene) => self.skip(scene),
            Step::PlayAgain(scene) => self.play_again(scene),
            Step::Loot(encounter, ref shares) => self.loot(encounter, shares),
            Step::End => self.end(),
        };
        if matches!(step, Step::Start { .. }) && stepped.is_ok() {
            self.campaign.note_arrival_at(self.adventure);
        }
        if matches!(step, Step::Begin | Step::CarryOn(_)) && self.campaign.is_left_on() {
            let last_played = self.campaign.session.last_played;
            if let Ok(run) = self.run() {
                run.follows = last_played;
            }
        }
        self.events.extend(stepped.err().map(Event::Adventure));
        self.events
    }

    fn adventures(&mut self) -> &mut Adventures {
        Arc::make_mut(&mut self.campaign.adventures)
    }

    fn run(&mut self) -> Result<&mut Run, AdventureEvent> {
        let (adventure, run) = (self.adventure, self.run);
        (self.adventures().find_run(adventure, run)).ok_or(AdventureEvent::NotRunning)
    }

    fn is_running(&self) -> bool {
        (self.campaign.adventures).is_running(self.adventure, self.run)
    }

    fn on_the_field(&mut self, fact: &FieldFact) {
        let events = fact.apply(self.campaign, self.entry, self.at);
        self.events.extend(events);
    }

    fn begin(&mut self) -> Stepped {
        let (adventure, id) = (self.adventure, self.run);
        let adventures = self.adventures();
        (adventures.get(adventure)).ok_or(AdventureEvent::NoSuchAdventure)?;
        if adventures.find_run(adventure, id).is_some() {
            return Err(AdventureEvent::AlreadyPast);
        }
        if let Some(run) = (adventures.run.as_mut()).filter(|it| it.adventure == adventure) {
            run.other_ids.push(id);
            return Err(AdventureEvent::AlreadyPast);
        }
        adventures.play(Run::new(adventure, id));
        Ok(())
    }

    fn carry_on(&mut self, sitting: u32) -> Stepped {
        let (adventure, id) = (self.adventure, self.run);
        let run = self.run()?;
        if run.is_finished || run.sitting >= sitting {
            return Err(AdventureEvent::AlreadyPast);
        }
        run.sitting = sitting;
        self.adventures().take_up(adventure, id);
        Ok(())
    }

    fn set_aside(&mut self, sitting: u32) -> Stepped {
        if self.run()?.sitting > sitting || !self.is_running() {
            return Err(AdventureEvent::AlreadyPast);
        }
        self.adventures().set_aside();
        Ok(())
    }

    fn start(&mut self, scene: Scene, monsters: &[Arrival], fighters: &[CharacterId]) -> Stepped {
        let is_running = self.is_running();
        let mut fighters = fighters.to_vec();
        let run = self.run()?;
        match run.stage_of(scene) {
            Stage::Waiting => self.open(scene)?,
            // Doing nothing yields to doing something, until the run has moved on.
            Stage::Skipped if is_running && run.moved_last(scene) => self.open(scene)?,
            // A twin joins in while the fight is on, since it may track monsters and the first not.
            Stage::Started => {
                let first = run.progress_mut(scene).and_then(|it| it.start);
                if !first.is_some_and(|it| self.campaign.session.fights.is_on(it)) {
                    return Err(AdventureEvent::AlreadyPast);
                }
                // It brings back nobody who has left the fight since.
                let field = &self.campaign.field;
                fighters.retain(|&who| field.fighter(who).is_none_or(|them| them.is_fighting()));
            }
            Stage::Skipped | Stage::Done => return Err(AdventureEvent::AlreadyPast),
        }
        self.bring(scene, monsters)?;
        if !fighters.is_empty() {
            self.on_the_field(&FieldFact::FightStarts(fighters));
        }
        Ok(())
    }

    /// A run that a colleague has left is taken up again, if the game is plainly still going on.
    fn open(&mut self, scene: Scene) -> Stepped {
        let (adventure, id, entry) = (self.adventure, self.run, self.entry);
        if !self.campaign.session.is_on() {
            return Err(AdventureEvent::NoSession);
        } else if self.campaign.adventures.run.is_some() && !self.is_running() {
            return Err(AdventureEvent::NotRunning);
        }
        self.adventures().take_up(adventure, id);
        let run = self.run()?;
        run.mark(scene, Stage::Started);
        if let Some(progress) = run.progress_mut(scene) {
            progress.start = Some(entry);
        }
        Ok(())
    }

    /// An encounter has one lot of monsters.
    fn bring(&mut self, scene: Scene, monsters: &[Arrival]) -> Stepped {
        let progress = self.run()?.progress_mut(scene);
        let Some(progress) = progress.filter(|it| it.monsters.is_empty()) else {
            self.pass_over(monsters);
            return Ok(());
        };
        let ids: Vec<_> = monsters.iter().flat_map(Arrival::ids).collect();
        progress.monsters.clone_from(&ids);
        for arrival in monsters {
            self.on_the_field(&arrival.spawning());
        }
        self.on_the_field(&FieldFact::JoinHalt(ids));
        Ok(())
    }

    /// The writer's next entries may name these, who are then no strangers.
    fn pass_over(&mut self, monsters: &[Arrival]) {
        for Arrival(_, band) in monsters {
            self.campaign.note_past_monsters(band);
        }
    }

    /// It also sends away those that a colleague's start brought.
    fn finish(&mut self, scene: Scene, monsters: &[CharacterId]) -> Stepped {
        let progress = self.run().ok().and_then(|run| run.progress_mut(scene));
        let brought = progress.map(|it| it.monsters.clone()).unwrap_or_default();
        let mut leaving = self.campaign.session.monsters.clone();
        leaving.retain(|who| monsters.contains(who) || brought.contains(who));
        self.on_the_field(&FieldFact::Leave(leaving));
        let run = self.run()?;
        if run.stage_of(scene) == Stage::Done {
            return Err(AdventureEvent::AlreadyPast);
        }
        run.mark(scene, Stage::Done);
        Ok(())
    }

    fn skip(&mut self, scene: Scene) -> Stepped {
        let run = self.run()?;
        if run.stage_of(scene) != Stage::Waiting {
            return Err(AdventureEvent::AlreadyPast);
        }
        run.mark(scene, Stage::Skipped);
        Ok(())
    }

    fn play_again(&mut self, scene: Scene) -> Stepped {
        let run = self.run()?;
        if run.scene(scene.0).1 >= scene.1 {
            return Err(AdventureEvent::AlreadyPast);
        }
        run.mark(scene, Stage::Waiting);
        Ok(())
    }

    /// The players have it in their hands, whatever has become of the run.
    fn loot(&mut self, encounter: EncounterId, shares: &[Share]) -> Stepped {
        if let Ok(run) = self.run() {
            run.loot(encounter, shares)?;
        }
        self.campaign.give_shares(shares);
        Ok(())
    }

    fn end(&mut self) -> Stepped {
        let adventure = self.campaign.adventures.get(self.adventure).cloned();
        let run = self.run()?;
        if run.is_finished {
            return Err(AdventureEvent::AlreadyPast);
        } else if adventure.is_some_and(|it| !run.ahead(&it).is_empty()) {
            return Err(AdventureEvent::StillToPlay);
        }
        run.is_finished = true;
        if self.is_running() {
            self.adventures().set_aside();
        }
        Ok(())
    }
}

impl Campaign {
    pub(crate) fn give_shares(&mut self, shares: &[Share]) {
        for Share(who, item, count) in shares {
            self.field.gain(*who, item, *count);
        }
    }
}

impl Arrival {
    pub(super) fn ids(&self) -> impl Iterator<Item = CharacterId> {
        self.1.iter().map(|monster| monster.0)
    }

    pub(super) fn spawning(&self) -> FieldFact {
        FieldFact::Spawn(self.0.clone(), self.1.clone())
    }
}
