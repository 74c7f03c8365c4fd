//! The steps that set a scenario up: house rules, skills and characters.

use super::additions;
use super::additions::keywords;
use super::line::{Line, Read};
use super::stage::Stage;
use crate::aon::campaign::Event;
use crate::aon::club::{ClubEvent, ClubFact, Established, NewCharacter};
use crate::aon::stored::{
    Ability, Cost, Definition, Grants, Keyword, Physique, Price, Reply, Skill, Stricture, TimeHeld,
    Uses, Worn,
};
use crate::aon::{CharacterId, HouseRuleError, SkillId};

impl Stage {
    pub fn set_rule(&mut self, line: &mut Line) -> Read<()> {
        let (name, value) = (line.argument("a house rule")?, line.argument("a value")?);
        match self
            .record(ClubFact::HouseRule {
                name: name.into(),
                value: value.into(),
            })
            .first()
        {
            Some(Event::Club(ClubEvent::BadHouseRule(HouseRuleError::UnknownName))) => {
                Err(format!("\"{name}\" is not a house rule"))
            }
            Some(Event::Club(ClubEvent::BadHouseRule(_))) => {
                Err(format!("{name} cannot be \"{value}\""))
            }
            _ => Ok(()),
        }
    }

    pub fn character(&mut self, line: &mut Line) -> Read<ClubFact> {
        let name = line.argument("a name")?.to_owned();
        if self.names.contains(&name) {
            return Err(format!("there is already a character \"{name}\""));
        }
        let who = CharacterId(self.names.len() as u64);
        self.names.push(name.clone());
        self.refused.push(Vec::new());
        let mortal = Physique::default();
        let physique = Physique {
            monster: line.flag("monster"),
            body: line.number("body")?.unwrap_or(mortal.body),
            worn: (line.value_as("worn", "none, partial or full", Worn::from_word)?)
                .unwrap_or(mortal.worn),
            armour: line.number("armour")?.unwrap_or(mortal.armour),
            resists: self.known_keywords(line, "resists")?,
            immune: self.known_keywords(line, "immune")?,
            ..mortal
        };
        Ok(ClubFact::Add(Box::new(NewCharacter {
            who,
            week: self.book.state().week,
            name,
            physique,
            backgrounds: line.ids("backgrounds"),
            established: Established {
                skills: line.ids("skills"),
                earned: Vec::new(),
            },
            ..NewCharacter::default()
        })))
    }

    fn known_keywords(&self, line: &mut Line, key: &str) -> Read<Vec<Keyword>> {
        let additions = self.book.state().catalogue.additions.clone();
        let known = |text| {
            additions
                .keyword(text)
                .ok_or_else(|| format!("\"{text}\" is not a call"))
        };
        line.list(key).into_iter().map(known).collect()
    }

    pub fn skill(&mut self, line: &mut Line) -> Read<ClubFact> {
        let name = line.argument("a name")?;
        let any_of = |group: &str| group.split('|').map(SkillId::from).collect();
        let skill = Skill {
            id: name.into(),
            name: name.into(),
            background: line.flag("background"),
            needs: line.list("needs").into_iter().map(any_of).collect(),
            with: line.ids("with"),
            time: line.list_as("time", "SKILL:N", time_held)?,
            excludes: line.ids("excludes"),
            bars: line.ids("bars"),
            cost: cost(line)?,
            strictures: line.ids("stricture"),
            breaks: line.ids("breaks"),
            grants: grants(line)?,
            ..Skill::default()
        };
        for id in skill.strictures.iter().chain(&skill.breaks) {
            let (id, name) = (id.clone(), id.to_string());
            let stricture = Stricture {
                id,
                name,
                tier: 1,
                ..Stricture::default()
            };
            self.record(ClubFact::Define(Definition::Stricture(stricture)));
        }
        Ok(ClubFact::Define(Definition::Skill(Box::new(skill))))
    }
}

fn time_held(text: &str) -> Option<TimeHeld> {
    let (skill, count) = text.rsplit_once(':')?;
    Some(TimeHeld {
        skill: skill.into(),
        interactives: count.parse().ok()?,
    })
}

fn cost(line: &mut Line) -> Read<Option<Cost>> {
    let harm = line.list("cost").join(", ");
    let body = line.number("cost-body")?.unwrap_or(0);
    Ok((!harm.is_empty() || body > 0).then_some(Cost {
        harm,
        body,
        soul: None,
    }))
}

fn grants(line: &mut Line) -> Read<Grants> {
    let uses = line.value_as(
        "ability",
        "encounter:N, day:N, week:N or at-will",
        Uses::parse,
    )?;
    let mut ability = Ability {
        price: line.value_as("price", "a price", Price::parse)?,
        gives: line.ids("gives").pop(),
        answers: keywords(line, "answers"),
        reply: (line.value_as("as", "resist or negate", Reply::from_word)?).unwrap_or_default(),
        ..Ability::default()
    };
    ability.set_makes(keywords(line, "makes"));
    if uses.is_none() && ability != Ability::default() {
        return Err("a price, makes=, gives= or answers= needs ability=".into());
    }
    Ok(Grants {
        ability: uses.map(|uses| Ability { uses, ..ability }),
        ..additions::grants(line)?
    })
}
