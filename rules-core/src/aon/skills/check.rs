//! Finding what is wrong with a catalogue, before an edit or an import is saved.

use std::collections::BTreeMap;

use super::Catalogue;
use crate::aon::stored::{Definition, DefinitionKind, Keyword, Skill};
use crate::aon::{SkillId, StrictureId};
use crate::limits::{PastLimit, checked_name, checked_note};
use crate::names::name_key;
use crate::vocabulary::vocabulary;

vocabulary! {
    /// The part of a definition that is at fault, by its heading in the editor and in a spreadsheet.
    pub enum Aspect {
        Name = "name",
        Tree = "tree",
        Flavour = "flavour",
        Mechanics = "mechanics",
        Needs = "needs",
        With = "with",
        Time = "time",
        Excludes = "excludes",
        Bars = "bars",
        Cost = "cost",
        Strictures = "strictures",
        Breaks = "breaks",
        Ability = "ability",
        Tier = "tier",
        Kind = "kind",
        Resists = "resists",
        Immune = "immune",
        Calls = "calls",
        AbilityCall = "ability call",
        Answers = "answers",
        Abilities = "abilities",
        Makes = "makes",
        Gives = "gives",
        Lasts = "lasts",
        LiftedBy = "lifted by",
        Then = "then",
        Deals = "deals",
        PastArmour = "past armour",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: DefinitionKind,
    pub id: String,
    pub part: Aspect,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Limit(PastLimit),
    /// Another definition of this kind has the name.
    NameTaken,
    Unknown(DefinitionKind, String),
    /// Each needs the next, or time with it, and the last needs the first.
    Cycle(Vec<SkillId>),
    NamesItself,
    EmptyGroup,
    /// No member of this group can be held beside the skill.
    NeedsRival(Vec<SkillId>),
    /// Both are required, and they cannot be held together.
    NeedsBothRivals(SkillId, SkillId),
    /// It asks for time with a skill that bars it.
    BarredByItsPast(SkillId),
    BreaksOwnStricture(StrictureId),
    /// Taking it would suspend a skill that it cannot do without, and so itself.
    BreaksWhatItNeeds(SkillId, StrictureId),
    IsBackground(SkillId),
    NotBackground(SkillId),
    BackgroundWithRules,
    Zero,
    NoSuchTier,
    /// The keyword means nothing in that list.
    DoesNotSuit(Keyword),
    NotOneWord,
    BuiltInWord,
    CannotBeDealt,
    NeverPastArmour,
    NoTime,
    ThenWithoutTime,
    ThenIsNoCall,
}

impl Catalogue {
    /// Everything that is wrong with it.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut names: BTreeMap<(DefinitionKind, String), Vec<Fault>> = BTreeMap::new();
        for definition in self.definitions() {
            let mut flag =
                |part, flaw| faults.push(fault(definition.kind(), definition.id(), part, flaw));
            check_text(&definition, &mut flag);
            self.check_additions(&definition, &mut flag);
            match &definition {
                Definition::Skill(skill) => {
                    self.check_references(skill, &mut flag);
                    self.check_sense(skill, &mut flag);
                }
                Definition::Stricture(stricture) if !(1..=3).contains(&stricture.tier) => {
                    flag(Aspect::Tier, Flaw::NoSuchTier);
                }
                _ => {}
            }
            let if_shared = fault(
                definition.kind(),
                definition.id(),
                Aspect::Name,
                Flaw::NameTaken,
            );
            names
                .entry((definition.kind().named_among(), name_key(definition.name())))
                .or_default()
                .push(if_shared);
        }
        faults.extend(
            names
                .into_values()
                .filter(|alike| alike.len() > 1)
                .flatten(),
        );
        self.check_cycles(&mut faults);
        faults
    }

    /// What would be wrong after these edits, leaving out old faults in other definitions: a merge can
    /// leave several, and they must be mendable one at a time.
    pub fn faults_after(&self, edits: &[Definition]) -> Vec<Fault> {
        let old = self.faults();
        let mut faults = self.with(edits).faults();
        faults.retain(|fault| {
            let is_about = |edit: &Definition| edit.kind() == fault.kind && edit.id() == fault.id;
            edits.iter().any(is_about) || !(fault.flaw == Flaw::NameTaken || old.contains(fault))
        });
        faults
    }

    fn check_references(&self, skill: &Skill, flag: &mut impl FnMut(Aspect, Flaw)) {
        let unknown = |kind, id: &str| Flaw::Unknown(kind, id.to_owned());
        if let Some(tree) = skill.tree.as_ref().filter(|id| self.tree(id).is_none()) {
            flag(Aspect::Tree, unknown(DefinitionKind::Tree, tree.as_str()));
        }
        let (needs, timed) = (skill.needs.concat(), timed(skill));
        for (part, ids) in [
            (Aspect::Needs, &needs),
            (Aspect::With, &skill.with),
            (Aspect::Time, &timed),
            (Aspect::Excludes, &skill.excludes),
            (Aspect::Bars, &skill.bars),
        ] {
            for id in ids {
                let flaw = match (part, self.skill(id).map(|other| other.background)) {
                    _ if *id == skill.id => Flaw::NamesItself,
                    (_, None) => unknown(DefinitionKind::Skill, id.as_str()),
                    (Aspect::Needs, Some(true)) => Flaw::IsBackground(id.clone()),
                    (Aspect::With, Some(false)) => Flaw::NotBackground(id.clone()),
                    _ => continue,
                };
                flag(part, flaw);
            }
        }
        for (part, ids) in [
            (Aspect::Strictures, &skill.strictures),
            (Aspect::Breaks, &skill.breaks),
        ] {
            for id in ids.iter().filter(|id| !self.strictures.contains_key(*id)) {
                flag(part, unknown(DefinitionKind::Stricture, id.as_str()));
            }
        }
    }

    fn check_sense(&self, skill: &Skill, flag: &mut impl FnMut(Aspect, Flaw)) {
        if skill.background && has_rules(skill) {
            flag(Aspect::Kind, Flaw::BackgroundWithRules);
        }
        self.check_needs(skill, flag);
        for time in &skill.time {
            if time.interactives == 0 {
                flag(Aspect::Time, Flaw::Zero);
            }
            if (self.skill(&time.skill)).is_some_and(|past| past.bars.contains(&skill.id)) {
                flag(Aspect::Time, Flaw::BarredByItsPast(time.skill.clone()));
            }
        }
        for broken in (skill.breaks.iter()).filter(|id| skill.strictures.contains(id)) {
            flag(Aspect::Breaks, Flaw::BreaksOwnStricture(broken.clone()));
        }
    }

    fn check_needs(&self, skill: &Skill, flag: &mut impl FnMut(Aspect, Flaw)) {
        let mut required: Vec<&Skill> = Vec::new();
        for group in &skill.needs {
            let is_rival = |id| self.skill(id).is_some_and(|other| rivals(skill, other));
            if group.is_empty() {
                flag(Aspect::Needs, Flaw::EmptyGroup);
            } else if group.iter().all(is_rival) {
                flag(Aspect::Needs, Flaw::NeedsRival(group.clone()));
            } else if let [only] = group.as_slice() {
                required.extend(self.skill(only));
            }
        }
        for (place, one) in required.iter().enumerate() {
            if let Some(other) = required[..place].iter().find(|other| rivals(one, other)) {
                let flaw = Flaw::NeedsBothRivals(other.id.clone(), one.id.clone());
                flag(Aspect::Needs, flaw);
            }
            if let Some(broken) = skill.breaks.iter().find(|id| one.strictures.contains(id)) {
                let flaw = Flaw::BreaksWhatItNeeds(one.id.clone(), broken.clone());
                flag(Aspect::Breaks, flaw);
            }
        }
    }

    /// A depth-first walk with its own stack, since a chain can be as long as the catalogue.
    fn check_cycles(&self, faults: &mut Vec<Fault>) {
        let skills: Vec<&Skill> = self.skills.values().map(AsRef::as_ref).collect();
        let leads = |skill: &Skill| -> Vec<usize> {
            let ids = skill.needs.concat().into_iter().chain(timed(skill));
            (ids.filter(|id| *id != skill.id))
                .filter_map(|id| skills.binary_search_by_key(&&id, |it| &it.id).ok())
                .collect()
        };
        let mut unwalked: Vec<Vec<usize>> = skills.iter().map(|skill| leads(skill)).collect();
        let mut depth_on_path = vec![None; skills.len()];
        let mut reported = vec![false; skills.len()];
        for start in 0..skills.len() {
            let mut path = vec![start];
            while let Some(&here) = path.last() {
                depth_on_path[here] = Some(path.len() - 1);
                match unwalked[here].pop().map(|next| (next, depth_on_path[next])) {
                    None => {
                        depth_on_path[here] = None;
                        path.pop();
                    }
                    Some((next, None)) => path.push(next),
                    Some((_, Some(_))) if reported[here] => {}
                    Some((next, Some(depth))) => {
                        let ring = &path[depth..];
                        ring.iter().for_each(|&member| reported[member] = true);
                        let ids = ring.iter().map(|&member| skills[member].id.clone());
                        let (id, flaw) = (skills[next].id.as_str(), Flaw::Cycle(ids.collect()));
                        faults.push(fault(DefinitionKind::Skill, id, Aspect::Needs, flaw));
                    }
                }
            }
        }
    }
}

fn fault(kind: DefinitionKind, id: &str, part: Aspect, flaw: Flaw) -> Fault {
    let id = id.to_owned();
    Fault {
        kind,
        id,
        part,
        flaw,
    }
}

fn check_text(definition: &Definition, flag: &mut impl FnMut(Aspect, Flaw)) {
    let mut check = |part, checked: Result<&str, PastLimit>| {
        if let Err(limit) = checked {
            flag(part, Flaw::Limit(limit));
        }
    };
    check(Aspect::Name, checked_name(definition.name()));
    check(Aspect::Mechanics, checked_note(definition.text()));
    if let Definition::Skill(skill) = definition {
        check(Aspect::Flavour, checked_note(&skill.flavour));
        if let Some(cost) = &skill.cost {
            check(Aspect::Cost, checked_note(&cost.harm));
            check(
                Aspect::Cost,
                cost.soul.as_deref().map_or(Ok(""), checked_name),
            );
        }
    }
}

fn timed(skill: &Skill) -> Vec<SkillId> {
    skill.time.iter().map(|time| time.skill.clone()).collect()
}

/// A bar works whichever is taken first: the barred skill is refused, or has to go.
fn rivals(one: &Skill, other: &Skill) -> bool {
    let shuts_out = |a: &Skill, b: &Skill| a.excludes.contains(&b.id) || a.bars.contains(&b.id);
    one.id != other.id && (shuts_out(one, other) || shuts_out(other, one))
}

fn has_rules(skill: &Skill) -> bool {
    let conditions = skill.needs.len() + skill.with.len() + skill.time.len();
    let effects = skill.bars.len() + skill.strictures.len() + skill.breaks.len();
    conditions + effects > 0 || skill.cost.is_some() || skill.grants != Default::default()
}
