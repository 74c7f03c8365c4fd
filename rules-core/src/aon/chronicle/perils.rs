//! Following each injury to its end, which is nothing much, a narrow escape or a death.

use super::{Moment, MomentKind};
use crate::aon::CharacterId;
use crate::aon::campaign::{Campaign, Event, Fact};
use crate::aon::field::words::cause_of;
use crate::aon::field::{Ended, FieldEvent, FieldFact};
use crate::aon::stored::Triage;
use crate::journal::Line;
use crate::time::Timestamp;

#[derive(Default)]
pub(super) struct Perils {
    open: Vec<Peril>,
    /// Deaths that a new day overruled. Each is an escape, unless it is confirmed after all.
    overruled: Vec<Overruled>,
}

struct Overruled {
    died: Timestamp,
    peril: Peril,
    escape: Moment,
}

#[derive(Clone)]
struct Peril {
    who: CharacterId,
    worst: Triage,
    /// When it came to that.
    week: u32,
    /// Such as " by a cleave to the head, in The Ford". Often nothing is known.
    cause: String,
}

impl Perils {
    /// Gives the narrow escapes. `then` is the campaign just after the line.
    pub fn follow(
        &mut self,
        then: &Campaign,
        fact: Option<&Fact>,
        line: &Line<Campaign>,
    ) -> Vec<Moment> {
        let mut escapes = Vec::new();
        let at = match fact {
            Some(Fact::Field(FieldFact::EndSession(ending))) => match ending.when {
                Ended::Earlier(at) => at,
                Ended::Now(_) => line.at,
            },
            _ => line.at,
        };
        for event in line.events {
            let Event::Field(event) = event else { continue };
            let who = event.who();
            let (Some(ruling), Some(them)) = (event.ruling(), then.field.fighter(who)) else {
                continue;
            };
            let (known, worst) = (
                self.open.iter().position(|it| it.who == who),
                them.condition,
            );
            let mut old = known.map(|place| self.open.remove(place));
            if worst <= Triage::Shaken || then.is_monster(who) {
                let escape = old.clone().and_then(|peril| peril.escape(then, at));
                match (overruled_death(line, who), old, escape) {
                    (Some(died), Some(peril), Some(escape)) => {
                        self.overruled.push(Overruled {
                            died,
                            peril,
                            escape,
                        });
                    }
                    (.., escape) => escapes.extend(escape),
                }
                continue;
            }
            let died = them.death.map(|death| death.at);
            let is_restored = |it: &Overruled| it.peril.who == who && Some(it.died) == died;
            if let Some(place) = self.overruled.iter().position(is_restored) {
                old = Some(self.overruled.remove(place).peril);
            }
            self.open.push(match old {
                Some(old) if old.worst >= worst => old,
                old => {
                    let blow = fact.and_then(|fact| cause_of(then, fact, ruling));
                    let cause = blow.map(|it| it + &place(then)).or(old.map(|it| it.cause));
                    Peril {
                        who,
                        worst,
                        week: then.week,
                        cause: cause.unwrap_or_else(|| place(then)),
                    }
                }
            });
        }
        escapes
    }

    /// The confirmed deaths, and those overruled. `now` is the campaign at the journal's end.
    pub fn endings(&self, now: &Campaign) -> Vec<Moment> {
        let dead = (now.field.fighters()).filter(|&(who, _)| !now.is_monster(who));
        let moments = dead.filter_map(|(who, them)| {
            let death = them.death.filter(|death| death.confirmed)?;
            let peril = self.open.iter().find(|it| it.who == who);
            let (name, cause) = (now.name_of(who), peril.map_or("", |it| &it.cause));
            let life = now.noticeboard.lives.get(&who);
            let on_record = life
                .filter(|_| peril.is_none())
                .map_or("", |it| &it.on_record);
            let words = match (death.by_clock, cause) {
                _ if !on_record.is_empty() => on_record.into(),
                (true, _) => format!("{name} was struck down{cause}, and no help came in time."),
                (false, "") => format!("{name} died."),
                (false, _) => format!("{name} was killed{cause}."),
            };
            let on_card = life.and_then(|it| it.dates.died).map(|(when, _)| when.0);
            Some(Moment {
                at: death.at,
                week: on_card.or(peril.map(|it| it.week)).unwrap_or(now.week),
                who: Some(who),
                kind: MomentKind::Death,
                words,
            })
        });
        let overruled = self.overruled.iter().map(|it| it.escape.clone());
        moments.chain(overruled).collect()
    }
}

impl Peril {
    fn escape(self, then: &Campaign, at: Timestamp) -> Option<Moment> {
        let how_near = match self.worst {
            Triage::Incapacitated => "mortally hurt",
            Triage::Dying => "left dying",
            Triage::Dead => "left for dead",
            Triage::Fine | Triage::Shaken | Triage::Wounded => return None,
        };
        let (name, cause) = (then.name_of(self.who), self.cause);
        Some(Moment {
            at,
            week: then.week,
            who: Some(self.who),
            kind: MomentKind::Escape,
            words: format!("{name} was {how_near}{cause}, and lived."),
        })
    }
}

/// When they had died, if this line lists them as living.
fn overruled_death(line: &Line<Campaign>, who: CharacterId) -> Option<Timestamp> {
    line.events.iter().find_map(|event| match *event {
        Event::Field(FieldEvent::Spared(spared, died)) if spared == who => Some(died),
        _ => None,
    })
}

fn place(then: &Campaign) -> String {
    let running = then.adventures.running();
    running.map_or_else(String::new, |(adventure, _)| {
        format!(" in {}", adventure.name)
    })
}
