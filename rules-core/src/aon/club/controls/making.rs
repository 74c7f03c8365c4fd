//! A player making their own character.

use serde::{Deserialize, Serialize};

use crate::aon::campaign::{Campaign, Fact};
use crate::aon::club::{ClubFact, NewCharacter, Origin};
use crate::aon::control::{Deed, Tap};
use crate::aon::desk::{DeskFact, Verdict};
use crate::aon::skills::{SKILLS_JUDGED_MAX, Setting, Standing};
use crate::aon::stored::{Build, Skill, Swap};
use crate::aon::{BuildId, CharacterId, SkillId};
use crate::limits::{PastLimit, checked_name};

/// What has been chosen so far. It is kept as a draft.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Making {
    pub name: String,
    /// Their own name. It may be left blank.
    pub player: String,
    pub origin: Origin,
    pub backgrounds: Vec<SkillId>,
    pub skills: Vec<SkillId>,
    /// The one that they began from.
    pub build: Option<BuildId>,
    /// The backgrounds and skills that each other start was left with.
    set_aside: Vec<(Option<BuildId>, Vec<SkillId>, Vec<SkillId>)>,
}

impl Making {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    /// `None` starts from nothing. One that was tried before comes back as it was left.
    pub fn begin_from(&mut self, build: Option<&Build>) {
        let id = build.map(|it| it.id.clone());
        self.set_aside.push((
            self.build.take(),
            self.backgrounds.clone(),
            self.skills.clone(),
        ));
        let tried = self.set_aside.extract_if(.., |it| it.0 == id).last();
        let Build {
            backgrounds,
            skills,
            ..
        } = build.cloned().unwrap_or_default();
        (self.build, self.backgrounds, self.skills) = tried.unwrap_or((id, backgrounds, skills));
    }

    /// With whatever it is open with. Backgrounds give way, if that makes room enough.
    pub fn take(&mut self, id: &SkillId, standing: &Standing, slots: usize) {
        let mut swap = Swap::taking_all(&self.skills);
        match standing {
            Standing::OpenWith(with) => swap.add(id, with),
            _ => swap.add(id, &Swap::default()),
        }
        self.skills = swap.take;
        if let Some(room) = slots.checked_sub(self.skills.len()) {
            self.backgrounds.truncate(room);
        }
    }

    /// The earliest others give way to it, if there is no room.
    pub fn add_background(&mut self, id: &SkillId, slots: usize) {
        let room = slots.saturating_sub(self.skills.len() + 1);
        self.backgrounds
            .drain(..self.backgrounds.len().saturating_sub(room));
        self.backgrounds.push(id.clone());
    }

    pub fn remove(&mut self, id: &SkillId) {
        self.backgrounds.retain(|it| it != id);
        self.skills.retain(|it| it != id);
    }

    /// Those of these skills that could be added this week, the simplest first.
    pub fn within_reach<'a>(
        &self,
        setting: Setting,
        skills: Vec<&'a Skill>,
    ) -> Vec<(&'a Skill, Standing)> {
        let (new, draft) = (
            setting.newcomer(&self.backgrounds),
            Swap::taking_all(&self.skills),
        );
        // Nobody new has served any time.
        let hopeful =
            |it: &&Skill| !it.background && it.time.is_empty() && !self.skills.contains(&it.id);
        let judged = (skills.into_iter().filter(hopeful).take(SKILLS_JUDGED_MAX))
            .map(|it| (it, new.standing(setting, &draft, &it.id)));
        let mut open = Vec::from_iter(
            judged.filter(|it| matches!(it.1, Standing::Open | Standing::OpenWith(_))),
        );
        open.sort_by_cached_key(|it| it.1 != Standing::Open);
        open
    }

    pub fn checked_player(&self) -> Result<&str, PastLimit> {
        match self.player.trim() {
            "" => Ok(""),
            name => checked_name(name),
        }
    }
}

/// Makes the phone's own character, on a phone that has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Newcomer {
    /// A random id.
    pub who: CharacterId,
    pub making: Making,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfinished {
    #[error("{0}")]
    Name(#[from] PastLimit),
    #[error("{0}")]
    Skills(String),
}

impl Newcomer {
    pub fn facts(&self, setting: Setting) -> Result<Vec<Fact>, Unfinished> {
        let Self { who, ref making } = *self;
        let new = NewCharacter {
            who,
            week: setting.week,
            name: checked_name(&making.name)?.into(),
            player: making.checked_player()?.into(),
            origin: making.origin,
            backgrounds: making.backgrounds.clone(),
            ..NewCharacter::default()
        };
        if let Some(fault) = setting
            .first_faults(&making.backgrounds, &making.skills)
            .pop()
        {
            return Err(Unfinished::Skills(fault));
        }
        let first_swap = (!making.skills.is_empty()).then(|| Verdict {
            who,
            week: setting.week,
            swap: Swap::taking_all(&making.skills),
            request: None,
            reasons: Vec::new(),
            note: String::new(),
        });
        let mut facts = vec![
            ClubFact::Add(new.into()).into(),
            ClubFact::PlayAs(who).into(),
        ];
        facts.extend(first_swap.map(|it| Fact::from(DeskFact::Accept(it.into()))));
        Ok(facts)
    }
}

impl Tap for Newcomer {
    type Refusal = Unfinished;

    fn deed(&self, player: &Campaign) -> Result<Deed, Unfinished> {
        Ok(Deed::unsaid(self.facts(player.skill_setting())?))
    }
}
