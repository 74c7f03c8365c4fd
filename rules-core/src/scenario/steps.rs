//! Turning steps into entries.

use std::rc::Rc;

use super::line::{Line, Read, items};
use crate::aon::campaign::{Campaign, Event, Fact, FieldFact, SkillFact};
use crate::aon::combat::{Call, Location, Reply, Triage};
use crate::aon::skills::Swap;
use crate::aon::{CharacterId, words};
use crate::journal::{Book, JournalId, MemoryStore, PhoneStorage, WriterId};
use crate::time::{Span, Timestamp};

/// The wall clock at a scenario's 0:00.
const START: Timestamp = Timestamp(1_800_000_000_000);

/// One scenario's journal.
pub(super) struct Stage {
    pub book: Book<Campaign>,
    /// Everyone's name, at the index that is their id.
    pub names: Vec<String>,
    /// The kinds of reason from each character's last swap.
    pub refused: Vec<Vec<String>>,
}

impl Stage {
    pub fn new() -> Self {
        let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
        let book = Book::open(&storage, JournalId(1), WriterId(1), START);
        Self {
            book,
            names: Vec::new(),
            refused: Vec::new(),
        }
    }

    pub fn record(&mut self, fact: impl Into<Fact>) -> Vec<Event> {
        self.book.record(vec![fact.into()]).events
    }

    pub fn step(&mut self, verb: &str, line: &mut Line) -> Read<()> {
        let fact: Fact = match verb {
            "time" => return self.move_time(line),
            "rule" => return self.set_rule(line),
            "character" => self.character(line)?.into(),
            "skill" => self.skill(line)?.into(),
            "swap" => self.swap(line)?.into(),
            "week" => self.close_week(line)?.into(),
            "breach" | "restore" => {
                let (who, stricture) = (self.subject(line)?, line.word("a stricture")?.into());
                Fact::Skills(match verb {
                    "breach" => SkillFact::Breach {
                        who,
                        stricture,
                        request: None,
                        week: None,
                    },
                    _ => SkillFact::Restore {
                        who,
                        stricture,
                        week: None,
                    },
                })
            }
            _ => self.field_step(verb, line)?.into(),
        };
        self.record(fact);
        Ok(())
    }

    fn field_step(&self, verb: &str, line: &mut Line) -> Read<FieldFact> {
        Ok(match verb {
            "call" => self.call(line)?,
            "set" => FieldFact::Set {
                who: self.subject(line)?,
                triage: line.word_as("a triage word", Triage::from_word)?,
                at: line.value_as("at", "a location", Location::from_word)?,
                body: line.number("body")?,
            },
            "pause" => FieldFact::Halt(self.named_or_everyone(line)?),
            "resume" => FieldFact::Resume(self.named_or_everyone(line)?),
            "new-day" => self
                .book
                .state()
                .new_day("scenario", &self.named_or_everyone(line)?),
            "fight-starts" => FieldFact::FightStarts(self.named_or_everyone(line)?),
            "fight-ends" => FieldFact::FightEnds(self.named_or_everyone(line)?),
            "let-go" => FieldFact::LetGo(self.subject(line)?),
            "rest" => FieldFact::Rest(vec![self.subject(line)?]),
            "run" => FieldFact::Run(self.subject(line)?),
            "swing" => {
                let arm = |word: &str| Location::from_word(word).filter(|at| at.is_arm());
                FieldFact::Swing(self.subject(line)?, line.word_as("an arm", arm)?)
            }
            "repair" => FieldFact::Repair(self.subject(line)?),
            "rite" => FieldFact::StartRite(self.subject(line)?),
            "disrupt" => FieldFact::DisruptRite(self.subject(line)?),
            "continue" => FieldFact::ContinueRite(self.subject(line)?),
            "activate" => FieldFact::Activate(self.subject(line)?, line.word("a skill")?.into()),
            _ => return Err(format!("\"{verb}\" is not a step")),
        })
    }

    fn call(&self, line: &mut Line) -> Read<FieldFact> {
        let shouted: Vec<_> = line.words.drain(..).collect();
        let on = line.value("on").ok_or("a call needs on=NAMES")?;
        Ok(FieldFact::Call {
            call: Call::parse(&shouted.join(" ")).map_err(|error| words::call_error(&error))?,
            on: self.all_of(items(on))?,
            at: line.value_as("at", "a location", Location::from_word)?,
            by: line.value("by").map(|name| self.id_of(name)).transpose()?,
            reply: line.value_as("reply", "negate or resist", Reply::from_word)?,
            party: Vec::new(),
        })
    }

    fn move_time(&mut self, line: &mut Line) -> Read<()> {
        let to = START + line.word_as("a time such as 5:00", Span::parse)?;
        if to < self.book.now() {
            return Err(format!("it is already {}", self.book.now() - START));
        }
        self.book.tick(to);
        Ok(())
    }

    fn swap(&mut self, line: &mut Line) -> Read<SkillFact> {
        let who = self.subject(line)?;
        let swap = Swap {
            take: line.ids("take"),
            drop: line.ids("drop"),
        };
        let campaign = self.book.state();
        let refusals = campaign.check_swap(who, &swap).refusals;
        self.refused[who.0 as usize] = refusals.iter().map(|why| why.kind().to_string()).collect();
        Ok(campaign.judge_swap(who, &swap))
    }

    fn close_week(&self, line: &mut Line) -> Read<SkillFact> {
        let absent = self.all_of(line.list("absent"))?;
        let present = self
            .everyone()
            .filter(|who| !absent.contains(who))
            .collect();
        Ok(SkillFact::close(self.book.state().week, present, absent))
    }

    pub fn subject(&self, line: &mut Line) -> Read<CharacterId> {
        self.id_of(line.word("a character's name")?)
    }

    fn named_or_everyone(&self, line: &mut Line) -> Read<Vec<CharacterId>> {
        if line.words.is_empty() {
            return Ok(self.everyone().collect());
        }
        self.all_of(line.words.drain(..).flat_map(items).collect())
    }

    fn everyone(&self) -> impl Iterator<Item = CharacterId> {
        (0..self.names.len() as u64).map(CharacterId)
    }

    fn all_of(&self, names: Vec<&str>) -> Read<Vec<CharacterId>> {
        names.into_iter().map(|name| self.id_of(name)).collect()
    }

    fn id_of(&self, name: &str) -> Read<CharacterId> {
        let index = self.names.iter().position(|known| known == name);
        (index.map(|index| CharacterId(index as u64)))
            .ok_or_else(|| format!("there is no character \"{name}\""))
    }
}
