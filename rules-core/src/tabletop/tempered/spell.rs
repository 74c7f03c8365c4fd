//! A spell, and the combinations that the rules forbid.

use super::{
    Agent, Arrangement, Confines, Effect, Instruments, Length, LengthUnit, Level, Movement,
    PERFORMANCE, Reach, Refusal, Spell, Subtlety, Time, TimeUnit, Transmission, Upkeep,
};
use crate::tabletop::input::{BadInput, Limit, check_name, check_note};
use crate::tabletop::roster::Listed;

/// What a spell is called until it is given a name.
pub const IMPROVISED: &str = "An improvised spell";
pub const SEPARATE: Limit = Limit::new("Separate confines", 1, 1_000_000);
pub const BARRIER: Limit = Limit::new("Barrier's DC", 0, 200);

impl Default for Effect {
    fn default() -> Self {
        Self {
            agents: vec![Agent::Cacophony],
            subtlety: Subtlety::Chance,
            performance: 0,
            movement: None,
            reach: Reach::Ranged,
            distance: Length::METRE,
            confines: Confines::Point,
            size: [Length::METRE; 3],
            separate: 1,
            tempo: None,
            transmission: Transmission::Direct,
            barrier: 0,
        }
    }
}

impl Effect {
    /// P, which includes movement but not the Tuned bonus (R7).
    pub fn power(&self) -> i32 {
        self.performance + self.movement.map_or(0, Movement::cost)
    }

    pub fn can_grant_movement(&self) -> bool {
        self.subtlety == Subtlety::Manipulation
    }

    fn check(&self) -> Result<(), Refusal> {
        if self.agents.is_empty() {
            return Err(BadInput::Blank("An agent").into());
        }
        PERFORMANCE.check(self.performance)?;
        SEPARATE.check(self.separate)?;
        BARRIER.check(self.barrier)?;
        if self.movement.is_some() && !self.can_grant_movement() {
            return Err(Refusal::MovementNeedsManipulation);
        }
        Ok(())
    }
}

impl Default for Spell {
    fn default() -> Self {
        Self {
            name: String::new(),
            arrangement: Arrangement::Invocation,
            cancelling_trigger: false,
            effects: vec![Effect::default()],
            instruments: Instruments::default(),
            notes: String::new(),
        }
    }
}

impl Listed for Spell {
    const NOUN: &'static str = "spell";

    fn name(&self) -> &str {
        &self.name
    }
}

impl Spell {
    pub fn is_instant(&self) -> bool {
        let instant = self.effects.iter().all(|effect| effect.tempo.is_none());
        instant && self.arrangement != Arrangement::Enchantment
    }

    pub fn is_formula(&self) -> bool {
        self.instruments.formula > 0
    }

    pub(super) fn is_on_self(&self) -> bool {
        self.effects
            .iter()
            .all(|effect| effect.reach == Reach::Oneself)
    }

    /// Without the parts that its arrangement and subtleties have no place for, which a builder
    /// keeps in case the choice is changed back.
    #[must_use]
    pub fn trimmed(mut self) -> Self {
        if self.arrangement != Arrangement::Spellbind {
            self.effects.truncate(1);
        }
        for effect in &mut self.effects {
            effect.movement = effect.movement.filter(|_| effect.can_grant_movement());
        }
        self
    }

    /// The temporary Discord of a success, or `None` if it is never active (R10).
    pub(super) fn lasting_discord(&self) -> Option<i32> {
        match self.arrangement {
            Arrangement::Enchantment => Some(0),
            Arrangement::Charm => Some(1 + i32::from(self.cancelling_trigger)),
            Arrangement::Invocation | Arrangement::Spellbind | Arrangement::Chorus => {
                (!self.is_instant()).then_some(self.effects.len() as i32)
            }
        }
    }

    /// The skill that suits it, for quoting a DC with no caster in mind.
    pub fn own_agent(&self) -> Agent {
        let first = self
            .effects
            .first()
            .and_then(|effect| effect.agents.first());
        first.copied().unwrap_or(Agent::Symphony)
    }

    pub(crate) fn check_text(&self) -> Result<(), BadInput> {
        check_name("A name", &self.name)?;
        check_note("Notes", &self.notes)
    }

    pub(super) fn check_parts(&self) -> Result<(), Refusal> {
        let is_bind = self.arrangement == Arrangement::Spellbind;
        if self.effects.is_empty() || is_bind != (self.effects.len() > 1) {
            return Err(Refusal::EffectCount);
        }
        let mut levels = Vec::new();
        for effect in &self.effects {
            effect.check()?;
            let level = Level::of(effect.performance);
            if levels.contains(&level) {
                return Err(Refusal::SamePerformance);
            }
            levels.push(level);
        }
        self.instruments.check()?;
        self.forbidden_instrument().map_or(Ok(()), Err)
    }

    fn forbidden_instrument(&self) -> Option<Refusal> {
        let with = &self.instruments;
        let on_self = self.is_on_self();
        let maintained = with.maintained.is_some();
        Some(match self.arrangement {
            Arrangement::Enchantment if maintained || with.sustaining_focus > 0 => {
                Refusal::OngoingEnchantment
            }
            Arrangement::Charm if maintained => Refusal::MaintainedCharm,
            _ if maintained && self.is_instant() => Refusal::MaintainedInstant,
            _ if with.dramatic && with.formula > 0 => Refusal::DramaticFormula,
            _ if on_self && with.tuned => Refusal::OnSelf("Tuned"),
            _ if on_self && with.channeled.is_some() => Refusal::OnSelf("Channeled"),
            _ if on_self && with.resisted_to.is_some() && with.formula == 0 => {
                Refusal::ResistedByWilling
            }
            _ => return None,
        })
    }

    pub fn fireball() -> Self {
        let mut spell = Self::example("Fireball");
        spell.effects = vec![Effect {
            subtlety: Subtlety::Distortion,
            performance: 12,
            distance: Length(20, LengthUnit::Metres),
            confines: Confines::Sphere,
            size: [Length(5, LengthUnit::Metres); 3],
            ..Effect::default()
        }];
        let with = &mut spell.instruments;
        (with.fetish, with.fringe_senses) = (1, 1);
        (with.channeled, with.resisted_to) = (Some(0), Some(8));
        spell
    }

    pub fn flight() -> Self {
        let mut spell = Self::example("Flight");
        spell.effects = vec![Effect {
            agents: vec![Agent::Melody],
            subtlety: Subtlety::Manipulation,
            performance: 8,
            movement: Some(Movement::Fly),
            reach: Reach::Oneself,
            tempo: Some(Time(1, TimeUnit::Minutes)),
            ..Effect::default()
        }];
        let with = &mut spell.instruments;
        (with.fetish, with.fringe_senses) = (2, 3);
        with.maintained = Some(Upkeep::of(2));
        spell
    }

    fn example(name: &str) -> Self {
        let mut spell = Self {
            name: name.to_owned(),
            ..Self::default()
        };
        (spell.instruments.expression, spell.instruments.formula) = (2, 3);
        spell
    }
}
