//! Spending experience between games.

use super::{
    BOUGHT, Character, Health, Pool, RANK, Raise, Refusal, SKILLS, Skill, SkillKey, SkillType,
};
use crate::names::capitalised;
use crate::tabletop::input::{BadInput, check_names};
use crate::tabletop::ruling::{Ruling, Sum};

pub const NEW_SKILL_XP: i32 = 1;

impl Character {
    pub fn xp_left(&self) -> i32 {
        self.xp_earned - self.xp_spent
    }

    /// Everything that experience can raise.
    pub fn raises(&self) -> Vec<Raise> {
        let skills = self
            .sheet
            .skills
            .iter()
            .map(|skill| Raise::Skill(skill.key));
        let pools = Pool::ALL.iter().copied().map(Raise::Pool);
        let healths = Health::ALL.iter().copied().map(Raise::Health);
        skills
            .chain(pools)
            .chain([Raise::Defence])
            .chain(healths)
            .collect()
    }

    /// The name of what would rise, its present value, and the price of one more.
    pub fn quote(&self, raise: Raise) -> Result<(String, i32, i32), Refusal> {
        let sheet = &self.sheet;
        Ok(match raise {
            Raise::Skill(key) => {
                let skill = self.skill(key)?;
                let price = match skill.kind {
                    SkillType::Mage => 2,
                    SkillType::Faith => 3,
                    SkillType::Background
                    | SkillType::General
                    | SkillType::Professional
                    | SkillType::Combat
                    | SkillType::Psychic => 1,
                };
                (skill.name.clone(), skill.rank, price)
            }
            Raise::Pool(pool) => {
                let name = format!("Bought {} pool", pool.word());
                (name, sheet.bought_pools[pool as usize], 3)
            }
            Raise::Defence => ("Bought defence".to_owned(), sheet.bought_defence, 5),
            Raise::Health(health) => {
                let name = capitalised(health.word()) + " health";
                (name, sheet.health[health as usize], 5)
            }
        })
    }

    pub(super) fn raise(&mut self, raise: Raise) -> Result<Ruling, Refusal> {
        let (name, value, price) = self.quote(raise)?;
        let earlier = self.raises_since_game.iter().filter(|&&done| done == raise);
        if earlier.count() >= 2 {
            return Err(Refusal::ThirdRaise);
        }
        let limit = if matches!(raise, Raise::Skill(_)) {
            RANK
        } else {
            BOUGHT
        };
        let raised = limit.check(value + 1)?;
        let ruling = self.pay(raise, price, &format!("{name} rises to {raised}"))?;
        *match raise {
            Raise::Skill(key) => &mut self.skill_mut(key)?.rank,
            Raise::Pool(pool) => &mut self.sheet.bought_pools[pool as usize],
            Raise::Defence => &mut self.sheet.bought_defence,
            Raise::Health(health) => &mut self.sheet.health[health as usize],
        } = raised;
        Ok(ruling)
    }

    /// Opening a skill is one of its two raises (R11).
    pub(super) fn learn(
        &mut self,
        key: SkillKey,
        name: &str,
        kind: SkillType,
    ) -> Result<Ruling, Refusal> {
        let skills = self.sheet.skills.iter();
        let names: Vec<&str> = skills.map(|skill| &*skill.name).chain([name]).collect();
        SKILLS.count(names.len())?;
        check_names("A skill's name", &names)?;
        self.sheet.check_magic(kind)?;
        if let Some(held) = self.sheet.skill(key) {
            return Err(BadInput::Repeated(held.name.clone()).into());
        }
        let ruling = self.pay(Raise::Skill(key), NEW_SKILL_XP, &format!("Learns {name}"))?;
        self.sheet.skills.push(Skill::new(key, name, kind, 1));
        Ok(ruling)
    }

    fn pay(&mut self, raise: Raise, cost: i32, verdict: &str) -> Result<Ruling, Refusal> {
        let left = self.xp_left();
        if cost > left {
            return Err(Refusal::ExperienceShort { cost, left });
        }
        self.xp_spent += cost;
        self.raises_since_game.push(raise);
        self.sheet.seasoned = true;
        let mut experience = Sum::new("XP left");
        experience.show("Before", left);
        experience.show("Price", -cost);
        let mut ruling = Ruling::new(&self.sheet.name, verdict);
        ruling.sums.push(experience);
        Ok(ruling)
    }
}
