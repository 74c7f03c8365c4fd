//! The table: its adepts, spellbook and active spells, and what each event does to them.

use serde::{Deserialize, Serialize};

use super::{ADJUSTMENT, OUTSIDERS, PERMANENT};
use super::{
    Adept, Agent, Arrangement, Caster, Casting, Check, Event, Outcome, Refusal, Settings, Spell,
};
use crate::journal::EntryId;
use crate::tabletop::dice::Dice;
use crate::tabletop::input::BadInput;
use crate::tabletop::report::{Report, Sum};
use crate::tabletop::roster::{Id, Listed, Roster};

pub const FIREBALL: Id = Id(1);
pub const FLIGHT: Id = Id(2);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub settings: Settings,
    pub adepts: Roster<Adept>,
    pub spellbook: Roster<Spell>,
    pub active: Vec<Active>,
}

impl Default for Table {
    fn default() -> Self {
        let mut spellbook = Roster::default();
        spellbook.put(FIREBALL, Spell::fireball());
        spellbook.put(FLIGHT, Spell::flight());
        Self {
            settings: Settings::default(),
            adepts: Roster::default(),
            spellbook,
            active: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Active {
    pub cast_in: EntryId,
    pub name: String,
    pub arrangement: Arrangement,
    pub holders: Vec<Id>,
    /// The temporary Discord that each holder bears while it lasts.
    pub discord: i32,
    /// Stamina per round, or 0.
    pub upkeep: i32,
    pub upkeep_paid: i32,
}

impl Spell {
    /// The temporary Discord of a success, or `None` if it is never active (R10).
    fn lasting_discord(&self) -> Option<i32> {
        match self.arrangement {
            Arrangement::Enchantment => Some(0),
            Arrangement::Charm => Some(1 + i32::from(self.cancelling_trigger)),
            _ if self.is_instant() => None,
            _ => Some(self.effects.len() as i32),
        }
    }
}

/// "Harmony 2" or "Discord 1".
pub fn ability_in_words(ability: i32) -> String {
    let side = if ability > 0 { "Harmony" } else { "Discord" };
    format!("{side} {}", ability.abs())
}

impl Table {
    /// A refused event changes nothing.
    pub fn apply(
        &mut self,
        event: &Event,
        dice: &mut Dice,
        entry: EntryId,
    ) -> Result<Report, Refusal> {
        Ok(match event {
            Event::Settings(settings) => {
                self.settings = *settings;
                Report::new("Settings", "Saved")
            }
            Event::Save(who, sheet) => {
                sheet.check()?;
                let mut adept = self.adepts.get(*who).cloned().unwrap_or_default();
                adept.sheet = sheet.clone();
                self.adepts.put(*who, adept);
                Report::new(&sheet.name, "Sheet saved")
            }
            Event::Remove(who) => Report::new(&self.adepts.remove(*who)?, "Removed"),
            Event::SaveSpell(id, spell) => {
                spell.check_text()?;
                let dc = spell.difficulty(&self.plain_caster(spell))?.dc.total();
                self.spellbook.put(*id, spell.clone());
                Report::new(&spell.name, &format!("Saved at DC {dc}"))
            }
            Event::RemoveSpell(id) => Report::new(&self.spellbook.remove(*id)?, "Removed"),
            Event::Cast(casting) => self.cast(casting, dice, entry)?,
            Event::PayUpkeep(cast_in) => {
                let spell = self.active_mut(*cast_in)?;
                if spell.upkeep == 0 {
                    return Err(Refusal::NoUpkeep);
                }
                spell.upkeep_paid = spell.upkeep_paid.saturating_add(spell.upkeep);
                let verdict = format!(
                    "Paid {} stamina, {} in all",
                    spell.upkeep, spell.upkeep_paid
                );
                Report::new(&spell.name, &verdict)
            }
            Event::End(cast_in) => {
                let report = Report::new(&self.active_mut(*cast_in)?.name, "Ended");
                self.active.retain(|spell| spell.cast_in != *cast_in);
                report
            }
        })
    }

    fn active_mut(&mut self, cast_in: EntryId) -> Result<&mut Active, BadInput> {
        let found = self
            .active
            .iter_mut()
            .find(|spell| spell.cast_in == cast_in);
        found.ok_or(BadInput::Gone("spell"))
    }

    pub fn active_for(&self, who: Id) -> impl Iterator<Item = &Active> {
        self.active
            .iter()
            .filter(move |spell| spell.holders.contains(&who))
    }

    /// Harmony above 0, and Discord below.
    pub fn ability(&self, who: Id) -> Result<Sum, BadInput> {
        let sheet = &self.adepts.get(who)?.sheet;
        let mut ability = Sum::new("Ability");
        ability.show("Innate", sheet.innate);
        ability.add("Permanent Discord", -sheet.permanent_discord);
        for spell in self.active_for(who) {
            ability.add(&spell.name, -spell.discord);
        }
        Ok(ability)
    }

    /// A caster of ability 0 with the spell's own skill.
    pub fn plain_caster(&self, spell: &Spell) -> Caster {
        Caster {
            straight_list: self.settings.straight_list,
            ..Caster::plain(spell.own_agent())
        }
    }

    /// The caster, and in a chorus each other adept who joins.
    fn holders(&self, casting: &Casting) -> Vec<Id> {
        let is_chorus = casting.spell.arrangement == Arrangement::Chorus;
        let joins = |id: &Id| *id == casting.who || is_chorus && casting.chorus.adepts.contains(id);
        self.adepts.iter().map(|(id, _)| id).filter(joins).collect()
    }

    pub fn check(&self, casting: &Casting) -> Result<Check, Refusal> {
        let (adept, spell) = (self.adepts.get(casting.who)?, &casting.spell);
        let mut ability = self.ability(casting.who)?;
        let mut caster = self.plain_caster(spell);
        if spell.arrangement == Arrangement::Chorus {
            let outsiders = OUTSIDERS.check(casting.chorus.outsiders)?;
            ability.show("Chorus", -outsiders - self.holders(casting).len() as i32);
            caster.adjustment = ADJUSTMENT.check(casting.chorus.adjustment)?;
        }
        if casting.covenant {
            if !adept.sheet.covenant_serves(spell) {
                return Err(Refusal::NoCovenant);
            }
            caster.covenant = adept.sheet.covenant;
        }
        caster.skill = casting.skill;
        caster.ability = ability.total();
        caster.dramatic_uses = adept.dramatic_uses(&spell.name);
        Ok(Check {
            difficulty: spell.difficulty(&caster)?,
            ranks: adept.sheet.ranks[casting.skill as usize],
            ability,
            rapture: spell.instruments.rapture,
        })
    }

    /// The skill that gives this casting its best margin; of equals, the spell's own.
    pub fn best_skill(&self, casting: &Casting) -> Agent {
        let margin = |&skill: &Agent| {
            let check = self
                .check(&Casting {
                    skill,
                    ..casting.clone()
                })
                .ok()?;
            Some(check.ranks - check.difficulty.dc.total())
        };
        let own = casting.spell.own_agent();
        let skills = Agent::ALL.iter().copied().chain([own]);
        skills.max_by_key(margin).unwrap_or(own)
    }

    fn cast(
        &mut self,
        casting: &Casting,
        dice: &mut Dice,
        entry: EntryId,
    ) -> Result<Report, Refusal> {
        let spell = &casting.spell;
        spell.check_text()?;
        let check = self.check(casting)?;
        let holders = self.holders(casting);
        let adept = self.adepts.get_mut(casting.who)?;
        let subject = format!("{} casts {}", adept.name(), spell.name);
        let (outcome, mut report) = check.roll(&subject, dice)?;

        if spell.instruments.dramatic {
            adept.count_dramatic_use(&spell.name);
        }
        // Both prices are paid even for a failure (R4).
        let enchants = spell.arrangement == Arrangement::Enchantment;
        let permanent = spell.instruments.sacrifice + i32::from(enchants);
        if permanent > 0 {
            let held = &mut adept.sheet.permanent_discord;
            *held = (*held + permanent).min(PERMANENT.max);
            report.note(&format!("Gains {permanent} permanent Discord."));
        }
        if let Some(discord) = spell
            .lasting_discord()
            .filter(|_| outcome != Outcome::Fails)
        {
            let upkeep = check.difficulty.upkeep;
            self.active.push(Active {
                cast_in: entry,
                name: spell.name.clone(),
                arrangement: spell.arrangement,
                holders,
                discord,
                upkeep: upkeep.as_ref().map_or(0, Sum::total),
                upkeep_paid: 0,
            });
            report.sums.extend(upkeep);
        }
        report.notes.extend(check.difficulty.terms);
        let ability = self.ability(casting.who)?.total();
        report.note(&format!("Now at {}.", ability_in_words(ability)));
        Ok(report)
    }
}
