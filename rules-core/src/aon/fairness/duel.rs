//! The standard fight: one character against each of four foes in turn, by the rating's engine.

use std::sync::Arc;

use crate::aon::CharacterId;
use crate::aon::adventures::{Band, FIGHTS, Rater};
use crate::aon::campaign::Campaign;
use crate::aon::combat::Profile;
use crate::aon::skills::SkillSet;
use crate::aon::stored::{BaseCall, Keyword, MonsterKind, Physique};

/// What each foe calls.
pub(super) const FOES: [BaseCall; 4] = [
    BaseCall::Single,
    BaseCall::Double,
    BaseCall::Through,
    BaseCall::Cleave,
];
pub(super) const FOE_BODY: u32 = 2;
const HERO: CharacterId = CharacterId(1);
const SEED: u64 = 1;

/// A club's rules and odds, with nobody in it but the foes.
pub(super) struct Arena {
    campaign: Campaign,
    /// Most skills change nothing in a fight, so most fighters have been seen before.
    fought: Vec<(Profile, u32)>,
}

impl Arena {
    pub fn of(campaign: &Campaign) -> Self {
        let mut arena = campaign.clone();
        arena.field = campaign.field.excerpt([]);
        let foe = |call: BaseCall| MonsterKind {
            id: call.word().into(),
            physique: Physique {
                monster: true,
                body: FOE_BODY,
                calls: vec![Keyword::Call(call)],
                ..Physique::default()
            },
            ..MonsterKind::default()
        };
        Arc::make_mut(&mut arena.catalogue).monsters = FOES.map(foe).into();
        Self {
            campaign: arena,
            fought: Vec::new(),
        }
    }

    /// The share of fights that a mortal with these skills wins, in per cent. The dice are the same
    /// each time, so what plays no part changes nothing.
    pub fn wins(&mut self, skill_set: &SkillSet) -> u32 {
        let profile = skill_set.profile(&self.campaign.catalogue, &Physique::default());
        if let Some(&(_, wins)) = self.fought.iter().find(|it| it.0 == profile) {
            return wins;
        }
        let wins = self.fight(profile.clone());
        self.fought.push((profile, wins));
        wins
    }

    fn fight(&self, profile: Profile) -> u32 {
        let mut arena = self.campaign.clone();
        arena.field.set_profile(HERO, profile);
        let won = arena.catalogue.monsters.iter().map(|foe| {
            let band = Band {
                kind: foe.id.clone(),
                count: 1,
                respawns: 0,
            };
            let mut rater = Rater::new(&arena, &[HERO], true, &[band], SEED);
            (0..FIGHTS).for_each(|_| rater.play());
            FIGHTS - rater.rating.lost
        });
        (won.sum::<u32>() * 200 / (FIGHTS * FOES.len() as u32)).div_ceil(2)
    }
}
