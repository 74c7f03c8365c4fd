//! What is stored. Names and meanings here are kept for ever, and no rule lives here.

use serde::{Deserialize, Serialize};

use crate::journal::EntryId;
use crate::tabletop::edit::{Keyed, edited_by_part, edited_whole};
use crate::tabletop::roster::Id;
use crate::vocabulary::vocabulary;

vocabulary! {
    /// The skills. The first seven form a ring around Symphony.
    pub enum Agent {
        Cacophony = "cacophony",
        Discord = "discord",
        Quiet = "quiet",
        Resonance = "resonance",
        Harmony = "harmony",
        Melody = "melody",
        Polyphony = "polyphony",
        Symphony = "symphony",
    }
}

vocabulary! {
    pub enum Subtlety {
        Chance = "chance",
        Perception = "perception",
        Ambience = "ambience",
        Protection = "protection",
        Manipulation = "manipulation",
        Distortion = "distortion",
        Joining = "joining",
        Summoning = "summoning",
        Transmutation = "transmutation",
        Reality = "reality",
    }
}

vocabulary! {
    pub enum Movement {
        Slide = "slide",
        Brachiate = "brachiate",
        Swim = "swim",
        Run = "run",
        Cling = "cling",
        Glide = "glide",
        Levitate = "levitate",
        Fly = "fly",
        Seep = "seep",
        BypassBarrier = "bypass barrier",
        Teleport = "teleport",
        BeyondAtmosphere = "beyond atmosphere",
        LightSpeed = "light speed",
        Superluminal = "superluminal",
        DimensionShift = "dimension shift",
    }
}

vocabulary! {
    pub enum Arrangement {
        Invocation = "invocation",
        Enchantment = "enchantment",
        Spellbind = "spellbind",
        Charm = "charm",
        Chorus = "chorus",
    }
}

vocabulary! {
    pub enum LengthUnit { Metres = "m", Kilometres = "km", Au = "AU", Parsecs = "parsec" }
}

vocabulary! {
    pub enum TimeUnit {
        Seconds = "seconds",
        Minutes = "minutes",
        Hours = "hours",
        Days = "days",
        Weeks = "weeks",
        Months = "months",
        Years = "years",
    }
}

vocabulary! {
    pub enum Reach { Oneself = "self", Touch = "touch", Ranged = "at a distance" }
}

vocabulary! {
    pub enum Confines {
        Point = "point",
        Ray = "ray",
        Plane = "plane",
        Horn = "horn",
        Sphere = "sphere",
        Convex = "convex volume",
        Symmetric = "symmetric volume",
        Irregular = "irregular volume",
    }
}

vocabulary! {
    pub enum Transmission {
        Direct = "direct",
        Curved = "curved",
        Echo = "echo",
        Reverberate = "reverberate",
        Muffled = "muffled",
        Silenced = "silenced",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Length(pub i32, pub LengthUnit);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Time(pub i32, pub TimeUnit);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upkeep {
    pub stamina: i32,
    pub casting_seconds: i32,
    pub tempo_times: i32,
    pub size_times: i32,
}

edited_by_part! {
    InstrumentsEdit,
    /// A count of 0, `false` or `None` is an instrument that is not used.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    pub struct Instruments {
        /// The distance points still paid, each easing the attack's range penalty by a row.
        pub channeled: Option<i32>,
        /// The backlash's subtlety and performance.
        pub consequence: Option<(Subtlety, i32)>,
        pub covenant: i32,
        pub crescendo: Option<Time>,
        pub dramatic: bool,
        pub expression: i32,
        pub feedback: bool,
        pub fetish: i32,
        /// 1 is concentration and 2 is trance.
        pub casting_focus: i32,
        pub sustaining_focus: i32,
        pub formula: i32,
        pub fringe_senses: i32,
        pub maintained: Option<Upkeep>,
        pub rapture: bool,
        /// The P left to a target who resists.
        pub resisted_to: Option<i32>,
        pub ritual: Option<Time>,
        /// The permanent Discord accepted.
        pub sacrifice: i32,
        pub tuned: bool,
    }
}

edited_by_part! {
    EffectEdit,
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub struct Effect {
        /// Every agent that fits. The caster gets the best.
        pub agents: Vec<Agent>,
        pub subtlety: Subtlety,
        pub performance: i32,
        pub movement: Option<Movement>,
        pub reach: Reach,
        /// Counts only at a distance.
        pub distance: Length,
        pub confines: Confines,
        /// Full widths (R8). Only the first `Confines::sizes` count.
        pub size: [Length; 3],
        pub separate: i32,
        /// `None` is instant.
        pub tempo: Option<Time>,
        pub transmission: Transmission,
        /// Counts only when silenced.
        pub barrier: i32,
    }
}

edited_whole!(
    Agent,
    Arrangement,
    Confines,
    Length,
    Reach,
    Subtlety,
    Transmission
);

impl Keyed for Agent {
    type Key = Self;

    fn key_at(&self, _: usize) -> Self {
        *self
    }
}

impl Keyed for Effect {
    type Key = usize;

    fn key_at(&self, place: usize) -> usize {
        place
    }
}

edited_by_part! {
    SpellEdit,
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub struct Spell {
        pub name: String,
        pub arrangement: Arrangement,
        /// Counts only for a charm.
        pub cancelling_trigger: bool,
        pub effects: Vec<Effect>,
        pub instruments: Instruments,
        pub notes: String,
    }
}

edited_by_part! {
    SheetEdit,
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub struct Sheet {
        pub name: String,
        pub level: i32,
        /// By `MODIFIERS`.
        pub modifiers: [i32; 3],
        /// By [`Agent`].
        pub ranks: [i32; 8],
        pub innate: i32,
        pub permanent_discord: i32,
        pub covenant: i32,
        /// The one agent that the covenant serves, if it is so bound.
        pub covenant_agent: Option<Agent>,
        /// Spells of the spellbook that this adept knows as formulas.
        pub formulas: Vec<Id>,
        pub notes: String,
    }
}

edited_by_part! {
    SettingsEdit,
    #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
    pub struct Settings {
        /// Mismatch counts along the list of agents, not the short way round the ring (R2).
        pub straight_list: bool,
    }
}

/// Those who join the leader (R13).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chorus {
    pub adepts: Vec<Id>,
    /// Those with no sheet.
    pub outsiders: i32,
    pub adjustment: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Casting {
    pub who: Id,
    /// Its id in the spellbook, unless it was improvised. Format 1 did not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub listed: Option<Id>,
    /// A copy, so that editing the spellbook changes no past.
    pub spell: Spell,
    pub skill: Agent,
    /// Calls on the adept's own covenant.
    pub covenant: bool,
    /// Counts only if the spell is a chorus.
    pub chorus: Chorus,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    EditSettings(SettingsEdit),
    /// A new adept.
    Save(Id, Sheet),
    Edit(Id, SheetEdit),
    Remove(Id),
    SaveSpell(Id, Spell),
    EditSpell(Id, SpellEdit),
    RemoveSpell(Id),
    Cast(Casting),
    /// An active spell is named by the entry that cast it.
    PayUpkeep(EntryId),
    End(EntryId),
}
