//! What can happen at the table, as it is stored. Names and meanings here are kept for ever.

use serde::{Deserialize, Serialize};

use super::{Armour, Health, Magic, Pool, Sheet, SheetEdit, SkillKey, SkillType, Weapon};
use crate::journal::EntryId;
use crate::tabletop::edit::edited_by_field;
use crate::tabletop::input::Field;
use crate::tabletop::roster::Id;

pub const DIFFICULTY: Field = Field::new("Difficulty", 1, 50);
pub const DEFENCE: Field = Field::new("Defence", 1, 999);
pub const WARD_SCORE: Field = Field::new("Best magic rank", 0, 20);
pub const POINTS: Field = Field::new("Points to add", 1, 999);
pub const CHANGE: Field = Field::new("Change", -999, 999);
pub const AWARD: Field = Field::new("XP", 0, 3);
pub const PENALTY: Field = Field::new("Penalty", -20, 0);
pub const FOE_HEALTH: Field = Field::new("Health", 1, 999);
pub const FIGHTERS: Field = Field::new("The number of fighters", 1, 50);

edited_by_field! {
    SettingsEdit,
    #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
    pub struct Settings {
        pub every_one_botches: bool,
        /// Pools keep their size at creation, so only purchases raise them (R3).
        pub frozen_pools: bool,
        pub damage_dice: bool,
        pub armour_stops_magic: bool,
        /// A ward score of 20 gives immunity.
        pub ward_immunity: bool,
    }
}

/// All that a roll needs to know of its target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guard {
    pub defence: i32,
    pub armour: Armour,
    pub magic: Magic,
    pub ward_score: i32,
}

impl Default for Guard {
    /// Someone ordinary.
    fn default() -> Self {
        Self {
            defence: 10,
            armour: Armour::None,
            magic: Magic::None,
            ward_score: 0,
        }
    }
}

/// Someone with no sheet who is in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foe {
    pub id: Id,
    pub name: String,
    pub guard: Guard,
    /// The maximum of both healths.
    pub health: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    Character(Id),
    /// One of the fight that is on.
    Foe(Id),
    /// Someone with no sheet.
    Extra(Guard),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// The target matters to magic, which a ward can cancel.
    Check(i32, Option<Target>),
    /// With a magic skill, the weapon is ignored.
    Attack(Option<Weapon>, Target),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Using {
    Skill(SkillKey),
    /// The referee picks the pool (R4).
    Untrained(Pool),
}

/// What a player may do after seeing their die.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Amend {
    Reroll,
    Add(i32),
    /// Gives up a 10's bonus to erase the skill's oldest botch.
    EraseBotch,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Raise {
    Skill(SkillKey),
    Pool(Pool),
    Defence,
    Health(Health),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    RollHealth,
    Roll(Using, Task),
    /// Format 1's form of `AmendRoll`, which took whichever roll came just before it.
    Amend(Amend),
    /// Changes the roll in the entry named.
    AmendRoll(EntryId, Amend),
    /// Changes current health: harm is negative.
    Health(Health, i32),
    /// Below 0 it also clears the skill's botch log; 0 lifts the penalty.
    Penalty(SkillKey, i32),
    Debt(i32),
    Invocations(i32),
    GreatSpell(String),
    Raise(Raise),
    /// Format 1's form of `LearnAs`, which took the next free key.
    Learn(String, SkillType),
    LearnAs(SkillKey, String, SkillType),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// Format 1's form of `EditSettings`.
    Settings(Settings),
    EditSettings(SettingsEdit),
    /// A new character. In format 1, also an edit.
    Save(Id, Box<Sheet>),
    Edit(Id, Box<SheetEdit>),
    Remove(Id),
    Act(Id, Act),
    /// Format 1's form of `Fight`, whose foes were only names in the order.
    Initiative(Vec<Id>, Vec<(String, Armour)>),
    /// Starts a fight, or rolls its order again. A foe who was already in it keeps their harm.
    Fight(Vec<Id>, Vec<Foe>),
    NextRound,
    EndFight,
    Day {
        who: Vec<Id>,
        restful: bool,
        calm: bool,
        /// Mages whose debt is acceptable, and the faithful who kept their devotions.
        in_good_standing: Vec<Id>,
    },
    EndGame(Vec<(Id, i32)>),
}
