//! The table: its adepts, spellbook and active spells, and what each fact does to them.

use serde::{Deserialize, Serialize};

use super::earning::Earned;
use super::{
    ADJUSTMENT, Adept, Agent, Arrangement, Caster, Casting, Check, Difficulty, Fact, Idea,
    OUTSIDERS, Outcome, PERMANENT, Refusal, Settings, Sheet, Spell,
};
use crate::journal::EntryId;
use crate::tabletop::dice::Dice;
use crate::tabletop::edit::Editable;
use crate::tabletop::input::BadInput;
use crate::tabletop::occasion::Occasion;
use crate::tabletop::roster::{Id, Listed, Roster};
use crate::tabletop::ruling::{Ruling, Sum};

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

/// An ability as its Harmony and its Discord, of which one is 0.
pub fn harmony_and_discord(ability: i32) -> (i32, i32) {
    (ability.max(0), (-ability).max(0))
}

/// "Harmony 2" or "Discord 1".
pub fn ability_in_words(ability: i32) -> String {
    let side = if ability > 0 { "Harmony" } else { "Discord" };
    format!("{side} {}", ability.abs())
}

impl Table {
    /// A refused fact changes nothing.
    pub fn apply(&mut self, fact: &Fact, dice: &mut Dice, on: Occasion) -> Result<Ruling, Refusal> {
        Ok(match fact {
            Fact::EditSettings(edit) => {
                self.settings.apply(edit);
                Ruling::new("Settings", "Saved")
            }
            Fact::Save(who, sheet) => self.save(*who, sheet.clone())?,
            Fact::Edit(who, edit) => self.save(*who, self.adepts.get(*who)?.sheet.edited(edit))?,
            Fact::Remove(who) => Ruling::new(&self.adepts.remove(*who)?, "Removed"),
            Fact::SaveSpell(id, spell) => self.save_spell(*id, spell.clone())?,
            Fact::EditSpell(id, edit) => {
                self.save_spell(*id, self.spellbook.get(*id)?.edited(edit))?
            }
            Fact::RemoveSpell(id) => Ruling::new(&self.spellbook.remove(*id)?, "Removed"),
            Fact::Cast(casting) => self.cast(casting, dice, on)?,
            Fact::PayUpkeep(cast_in) => {
                let spell = self.active_mut(*cast_in)?;
                if spell.upkeep == 0 {
                    return Err(Refusal::NoUpkeep);
                }
                spell.upkeep_paid = spell.upkeep_paid.saturating_add(spell.upkeep);
                let verdict = format!(
                    "Paid {} stamina, {} in all",
                    spell.upkeep, spell.upkeep_paid
                );
                Ruling::new(&spell.name, &verdict)
            }
            Fact::End(cast_in) => {
                let ruling = Ruling::new(&self.active_mut(*cast_in)?.name, "Ended");
                self.active.retain(|spell| spell.cast_in != *cast_in);
                ruling
            }
        })
    }

    fn save(&mut self, who: Id, sheet: Sheet) -> Result<Ruling, Refusal> {
        sheet.check()?;
        let ruling = Ruling::new(&sheet.name, "Sheet saved");
        let known = self.adepts.get(who).cloned().unwrap_or_default();
        self.adepts.put(who, Adept { sheet, ..known });
        Ok(ruling)
    }

    fn save_spell(&mut self, id: Id, spell: Spell) -> Result<Ruling, Refusal> {
        spell.check_text()?;
        let difficulty = self.quote(&spell)?;
        Ok(self.shelve(id, spell, &difficulty))
    }

    pub(crate) fn shelve(&mut self, id: Id, spell: Spell, difficulty: &Difficulty) -> Ruling {
        let verdict = format!("Saved at DC {}", difficulty.dc.total());
        let ruling = Ruling::new(&spell.name, &verdict);
        self.spellbook.put(id, spell);
        ruling
    }

    /// A spell's DC for a caster of ability 0 who has its own skill, formula and covenant.
    pub fn quote(&self, spell: &Spell) -> Result<Difficulty, Refusal> {
        Earned::by_spell(spell)?.difficulty(&self.plain_caster(spell))
    }

    /// The spells that a sheet may tick as formulas known.
    pub fn formulas(&self) -> Vec<(Id, String)> {
        let formulas = self
            .spellbook
            .iter()
            .filter(|(_, spell)| spell.is_formula());
        formulas
            .map(|(id, spell)| (id, spell.name.clone()))
            .collect()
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
    pub(crate) fn plain_caster(&self, spell: &Spell) -> Caster {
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
        let recipe = casting.listed.and_then(|id| self.spellbook.get(id).ok());
        if recipe.is_some_and(|recipe| casting.spell.outgrows(recipe)) {
            return Err(Refusal::FormulaGrew);
        }
        self.check_as_made(casting)
    }

    /// Whatever has become of its recipe.
    fn check_as_made(&self, casting: &Casting) -> Result<Check, Refusal> {
        self.check_priced(casting, &Idea::of(casting), |sheet, caster| {
            Earned::by_adept(&casting.spell, casting.listed, sheet)?.difficulty(caster)
        })
    }

    /// `price` gives the spell's DC for the adept, as they stand.
    pub(crate) fn check_priced(
        &self,
        casting: &Casting,
        idea: &Idea,
        price: impl FnOnce(&Sheet, &Caster) -> Result<Difficulty, Refusal>,
    ) -> Result<Check, Refusal> {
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
        caster.dramatic_uses = adept.dramatic_uses(idea);
        Ok(Check {
            difficulty: price(&adept.sheet, &caster)?,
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
        on: Occasion,
    ) -> Result<Ruling, Refusal> {
        casting.spell.check_text()?;
        // A casting that has been made stands, whatever has since become of its recipe.
        let check = if dice.is_recorded() {
            self.check_as_made(casting)?
        } else {
            self.check(casting)?
        };
        self.settle(casting, Idea::of(casting), check, dice, on.entry)
    }

    /// Rolls the check, and leaves on the table what the casting leaves.
    pub(crate) fn settle(
        &mut self,
        casting: &Casting,
        idea: Idea,
        check: Check,
        dice: &mut Dice,
        entry: EntryId,
    ) -> Result<Ruling, Refusal> {
        let spell = &casting.spell;
        let holders = self.holders(casting);
        let adept = self.adepts.get_mut(casting.who)?;
        let subject = format!("{} casts {}", adept.name(), spell.name);
        let (outcome, mut ruling) = check.roll(&subject, dice)?;

        if spell.instruments.dramatic {
            adept.count_dramatic_use(idea);
        }
        // Both prices are paid even for a failure (R4).
        let enchants = spell.arrangement == Arrangement::Enchantment;
        let permanent = spell.instruments.sacrifice + i32::from(enchants);
        if permanent > 0 {
            let held = &mut adept.sheet.permanent_discord;
            *held = (*held + permanent).min(PERMANENT.max);
            ruling.note(&format!("Gains {permanent} permanent Discord."));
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
            ruling.sums.extend(upkeep);
        }
        ruling.notes.extend(check.difficulty.terms);
        let ability = self.ability(casting.who)?.total();
        ruling.note(&format!("Now at {}.", ability_in_words(ability)));
        Ok(ruling)
    }
}
