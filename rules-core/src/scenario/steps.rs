//! Turning steps into entries.

use std::rc::Rc;

use super::club_rules;
use super::line::{Line, Read, items};
use crate::aon::campaign::{Campaign, Event, Fact};
use crate::aon::club::ClubFact;
use crate::aon::combat::{Location, Reply, Report, Response, Triage, Using, words};
use crate::aon::desk::DeskFact;
use crate::aon::field::FieldFact;
use crate::aon::skills::Swap;
use crate::aon::{CharacterId, ItemId, StatusId};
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
    pub has_unchecked_words: bool,
}

impl Stage {
    pub fn new() -> Self {
        let storage = PhoneStorage::new(Rc::new(MemoryStore::default()));
        let book = Book::open(&storage, JournalId(1), WriterId(1), START);
        Self {
            book,
            names: Vec::new(),
            refused: Vec::new(),
            has_unchecked_words: false,
        }
    }

    pub fn record(&mut self, fact: impl Into<Fact>) -> Vec<Event> {
        self.book.record(vec![fact.into()]).events
    }

    pub fn step(&mut self, verb: &str, line: &mut Line) -> Read<()> {
        match verb {
            "skill" | "flavour" | "status" | "club-call" | "item" => {
                self.has_unchecked_words = true
            }
            "rule" => {}
            _ => self.check_words()?,
        }
        let fact: Fact = match verb {
            "flavour" | "status" | "club-call" | "item" => {
                ClubFact::Define(club_rules::definition(verb, line)?).into()
            }
            "time" => return self.move_time(line),
            "rule" => return self.set_rule(line),
            "character" => self.character(line)?.into(),
            "skill" => self.skill(line)?.into(),
            "swap" => self.swap(line)?.into(),
            "week" => self.close_week(line)?.into(),
            "breach" | "restore" => {
                let (who, stricture) = (self.subject(line)?, line.word("a stricture")?.into());
                Fact::Desk(match verb {
                    "breach" => DeskFact::Breach {
                        who,
                        stricture,
                        request: None,
                        week: None,
                    },
                    _ => DeskFact::Restore {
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
            "give" => FieldFact::Give(self.subject(line)?, self.status(line)?),
            "lift" => FieldFact::Lift(self.subject(line)?, self.status(line)?),
            "gain" | "lose" | "hand" => {
                let (who, item) = (self.subject(line)?, self.item(line)?);
                let count = line.word_as("a whole number", |text| text.parse().ok())?;
                match verb {
                    "gain" => FieldFact::Gain(who, item, count),
                    "lose" => FieldFact::Lose(who, item, count),
                    _ => FieldFact::Hand(
                        [
                            who,
                            self.id_of(line.value("to").ok_or("it needs to=NAME")?)?,
                        ],
                        item,
                        count,
                    ),
                }
            }
            "report" => FieldFact::Reports(vec![self.report(line)?]),
            _ => return Err(format!("\"{verb}\" is not a step")),
        })
    }

    fn call(&self, line: &mut Line) -> Read<FieldFact> {
        let shouted: Vec<_> = line.words.drain(..).collect();
        let on = self.all_of(items(line.value("on").ok_or("a call needs on=NAMES")?))?;
        let catalogue = self.book.state().catalogue;
        let by = line.value("by").map(|name| self.id_of(name)).transpose()?;
        let using = line.value("using").map(|name| {
            match catalogue.skill(&name.into()).is_none()
                && catalogue.additions.item(&name.into()).is_some()
            {
                true => Using::Item(name.into()),
                false => Using::Ability(name.into()),
            }
        });
        let reply = line.value_as("reply", "negate or resist", Reply::from_word)?;
        let answer = line
            .value("answer")
            .map(|skill| Response::Answer(skill.into()));
        if using.is_some() && by.is_none() {
            return Err("using= needs by=".into());
        } else if reply.is_some() && answer.is_some() {
            return Err("answer= stands in place of reply=".into());
        }
        Ok(FieldFact::Call {
            call: (catalogue.additions.read_call(&shouted.join(" ")))
                .map_err(|error| words::call_error(&error))?,
            at: line.value_as("at", "a location", Location::from_word)?,
            responses: on
                .iter()
                .filter_map(|&who| Some((who, answer.clone()?)))
                .collect(),
            party: Vec::new(),
            on,
            by,
            using,
            reply,
        })
    }

    fn report(&self, line: &mut Line) -> Read<Report> {
        let uses_left = |text: &str| {
            let (skill, left) = text.rsplit_once(':')?;
            Some((skill.into(), left.parse().ok()?))
        };
        Ok(Report {
            who: self.subject(line)?,
            triage: (!line.words.is_empty())
                .then(|| line.word_as("a triage word", Triage::from_word))
                .transpose()?,
            at: line.value_as("at", "a location", Location::from_word)?,
            body: line.number("body")?,
            armour: line.number("armour")?,
            uses: line.list_as("uses", "SKILL:N", uses_left)?,
            used: Vec::new(),
        })
    }

    fn status(&self, line: &mut Line) -> Read<StatusId> {
        let id = line.word("a status")?.into();
        let known = self
            .book
            .state()
            .catalogue
            .additions
            .status(&id)
            .map(|it| it.id.clone());
        known.ok_or_else(|| format!("there is no status \"{id}\""))
    }

    fn item(&self, line: &mut Line) -> Read<ItemId> {
        let id = line.word("an item")?.into();
        let known = self
            .book
            .state()
            .catalogue
            .additions
            .item(&id)
            .map(|it| it.id.clone());
        known.ok_or_else(|| format!("there is no item \"{id}\""))
    }

    fn move_time(&mut self, line: &mut Line) -> Read<()> {
        let to = START + line.word_as("a time such as 5:00", Span::parse)?;
        if to < self.book.now() {
            return Err(format!("it is already {}", self.book.now() - START));
        }
        self.book.tick(to);
        Ok(())
    }

    fn swap(&mut self, line: &mut Line) -> Read<DeskFact> {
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

    fn close_week(&self, line: &mut Line) -> Read<DeskFact> {
        let absent = self.all_of(line.list("absent"))?;
        let present = self
            .everyone()
            .filter(|who| !absent.contains(who))
            .collect();
        Ok(DeskFact::close(self.book.state().week, present, absent))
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
