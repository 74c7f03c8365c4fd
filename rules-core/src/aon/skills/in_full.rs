//! Physiques and trees as the state holds them in a checkpoint. An entry leaves out their empty
//! parts, and postcard cannot read a value with a field left out.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::aon::stored::{Keyword, MonsterKind, Physique, Tree, Worn};
use crate::aon::{MonsterKindId, SkillId};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Physique")]
pub(crate) struct PhysiqueInFull {
    monster: bool,
    body: u32,
    worn: Worn,
    armour: u32,
    resists: Vec<Keyword>,
    immune: Vec<Keyword>,
    calls: Vec<Keyword>,
    abilities: Vec<SkillId>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "MonsterKind")]
struct MonsterKindInFull {
    id: MonsterKindId,
    name: String,
    brief: String,
    #[serde(with = "PhysiqueInFull")]
    physique: Physique,
    retired: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct MonsterInFull(#[serde(with = "MonsterKindInFull")] MonsterKind);

impl MonsterInFull {
    pub fn write_all<S: Serializer>(all: &[MonsterKind], out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(all.iter().cloned().map(Self))
    }

    pub fn read_all<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<MonsterKind>, D::Error> {
        let all = Vec::<Self>::deserialize(input)?;
        Ok(all.into_iter().map(|it| it.0).collect())
    }
}

pub(super) fn trees_in_full<S: Serializer>(all: &[Tree], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(all.iter().map(
        |Tree {
             id,
             name,
             outline,
             retired,
             emblem,
         }| (id, name, outline, retired, emblem),
    ))
}
