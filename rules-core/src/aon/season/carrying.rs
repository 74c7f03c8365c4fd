//! Writing down what a season hands on.

use super::{Beginning, Carried, CarriedClose, CarriedDesk, PastSeason, Stayer};
use crate::aon::CharacterId;
use crate::aon::campaign::Campaign;
use crate::aon::chronicle::{Chronicle, MomentKind};
use crate::aon::desk::{Case, Decision, REQUEST_WEEKS_KEPT};
use crate::aon::membership::Snapshot;

impl Beginning {
    /// `ending` is the season that `campaign` is the end of. The dead come whoever is to `stay`.
    pub(crate) fn handed_on_by(
        campaign: &Campaign,
        chronicle: &Chronicle,
        ending: PastSeason,
        name: &str,
        stay: &[CharacterId],
    ) -> Self {
        let season = &campaign.season;
        let (mut characters, mut stayers) = (Vec::new(), season.stayers.clone());
        // Namesakes are numbered in this order.
        for &who in campaign.namesakes.holders.values().flatten() {
            match Carried::as_they_stand(campaign, chronicle, who) {
                Some(them) if stay.contains(&who) && !them.character.dead => {
                    stayers.push(Stayer {
                        who,
                        name: them.character.name,
                        season: season.earlier.len() as u32 + 1,
                    });
                }
                them => characters.extend(them),
            }
        }
        let pages = campaign.safety.pages.iter();
        Self {
            name: name.into(),
            earlier: season.earlier.iter().cloned().chain([ending]).collect(),
            club: campaign.name.clone(),
            founding: campaign.keys.founding().cloned(),
            week: campaign.week,
            session_ended: campaign.session.ended,
            last_day: campaign.session.last_day,
            house_rules: campaign.house_rules(),
            definitions: campaign.catalogue.definitions(),
            adventures: (campaign.adventures.all.iter())
                .map(|it| (**it).clone())
                .collect(),
            odds: campaign.adventures.odds,
            safety: pages.map(|(&site, page)| (site, page.clone())).collect(),
            referees: campaign.noticeboard.referees.clone(),
            announcement: campaign.announcement().into(),
            desk: CarriedDesk::handed_on_by(campaign, &stayers),
            characters,
            stayers,
            left: season.left.clone(),
        }
    }
}

impl Carried {
    pub(crate) fn as_they_stand(
        campaign: &Campaign,
        chronicle: &Chronicle,
        who: CharacterId,
    ) -> Option<Self> {
        let (them, fighter) = (campaign.character(who)?, campaign.field.fighter(who)?);
        let life = campaign
            .noticeboard
            .lives
            .get(&who)
            .cloned()
            .unwrap_or_default();
        let (swapped_in, is_dead) = (
            them.skill_set.swapping.week,
            campaign.is_confirmed_dead(who),
        );
        let mut moments = chronicle.moments.iter().rev().filter(|_| is_dead);
        let death = moments.find(|it| it.who == Some(who) && it.kind == MomentKind::Death);
        Some(Self {
            who,
            character: Snapshot {
                dates: Some(campaign.dates_of(who)),
                ..Snapshot::of(them, swapped_in, is_dead)
            },
            swapped_in,
            notes: them.notes.clone(),
            state: fighter.field_state(),
            died: fighter.death.map(|it| (it.at, it.by_clock)),
            ended_by_death: fighter.statuses_ended_by_death(),
            fell: life.fell.clone(),
            epitaph: life.epitaph.clone(),
            on_record: death.map(|it| it.words.clone()).unwrap_or_default(),
        })
    }
}

impl CarriedDesk {
    fn handed_on_by(campaign: &Campaign, stayers: &[Stayer]) -> Self {
        let desk = &campaign.desk;
        let comes = |who| stayers.iter().all(|it| it.who != who);
        // The dead, and newcomers who were refused, are told for one more season, or some weeks.
        let is_told = |who, week| {
            let is_playing = campaign.character(who).is_some() && !campaign.is_at_rest(who);
            let recently = campaign.week.saturating_sub(REQUEST_WEEKS_KEPT);
            comes(who) && (is_playing || week >= campaign.season.first_week.min(recently))
        };
        let cases = desk.cases.iter().map(|(&who, all)| {
            let told = all.iter().filter(|it| is_told(who, it.since.0));
            // The entry that made a swap cannot be struck out from the new season.
            (
                who,
                Vec::from_iter(told.map(|it| Case {
                    made_by: None,
                    ..it.clone()
                })),
            )
        });
        let accepted = desk.records.iter().filter_map(|it| match &it.decision {
            Decision::Accepted { swap, .. } => Some((it.week, it.who, swap.clone())),
            Decision::Refused { .. } | Decision::Breached(..) | Decision::Restored(_) => None,
        });
        let waiting = desk.waiting.iter().filter(|it| comes(it.who));
        let downtime = campaign
            .downtime
            .iter()
            .filter(|it| is_told(it.who, it.week));
        Self {
            waiting: waiting
                .map(|it| (it.who, it.swap.clone(), it.request, it.in_parts))
                .collect(),
            marks: (desk.marks.iter())
                .map(|(&(week, who), &here)| (week, who, here))
                .collect(),
            took_part: desk.took_part.iter().copied().collect(),
            accepted: accepted.collect(),
            cases: cases.filter(|it| !it.1.is_empty()).collect(),
            judged: (desk.requests.iter())
                .map(|(&id, &(week, yes))| (id, week, yes))
                .collect(),
            reasons: desk.reasons.clone(),
            downtime: downtime.map(|it| (**it).clone()).collect(),
            last_close: desk.last_close.as_ref().map(|it| CarriedClose {
                week: it.week,
                attended: it.attended.clone(),
                absent: it.absent.clone(),
                dead: it.dead.clone(),
                uncredited: (it.uncredited.iter())
                    .map(|(&who, it)| (who, it.skills.clone(), it.was_listed_present))
                    .collect(),
            }),
        }
    }
}
