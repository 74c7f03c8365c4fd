//! What a player's phone stores from its club: invitations, cards, and the club file's arrival.

use std::sync::Arc;

use super::{Card, Issue, Kit, Membership, MembershipFact};
use crate::aon::campaign::Campaign;
use crate::aon::combat::{Death, Value};
use crate::aon::desk::Fate;
use crate::aon::stored::{Grants, Skill, Triage};
use crate::aon::{CharacterId, RequestId};
use crate::hash::digest;

impl Campaign {
    /// Whether this is a player's own journal, which may have the club file and no character yet.
    pub fn is_a_players(&self) -> bool {
        self.player.is_some() || self.membership.is_some()
    }

    /// The character that a player's journal is about, who may have had only an invitation.
    pub fn plays(&self) -> Option<(CharacterId, &str)> {
        let invited = self.membership.as_ref().and_then(|it| it.invited.as_ref());
        let own = self.player.map(|who| (who, self.own_name(who)));
        own.or(invited.map(|(who, name)| (*who, name.as_str())))
    }

    /// The player's character, if they made it and no referee has sent its card or invitation.
    pub fn self_made(&self) -> Option<CharacterId> {
        let is_known = |it: &Membership| it.card.is_some() || it.invited.is_some();
        (self.player).filter(|_| !self.membership.as_deref().is_some_and(is_known))
    }

    /// Whether all that it knows of its skills is the names that a single card gave.
    pub fn knows_only_names(&self) -> bool {
        self.membership.as_ref().is_some_and(|it| it.file.is_none())
            && self.catalogue.trees.is_empty()
    }

    /// An invitation leaves that out, so it takes a post.
    pub fn knows_how_skills_are_taken(&self) -> bool {
        self.membership.as_ref().is_none_or(|it| it.file.is_some())
    }

    /// What a player's game lacks of its club's skills and rules, and how to get it.
    pub fn rules_lacking(&self) -> Option<&'static str> {
        match self.membership.as_deref() {
            Some(it) if it.file.is_some() => (it.needs_club_file())
                .then_some("Your club's skills or rules have changed. Open its latest post."),
            _ if self.holds_keys() => Some(
                "The rest of your club's skills and rules come with its next post. A referee can \
                 also show you your card now.",
            ),
            _ => {
                Some("Open your club's weekly post. It brings all of the club's skills and rules.")
            }
        }
    }

    /// Whether its character's hits and abilities may be wrong, for want of their skills' rules.
    pub fn lacks_own_rules(&self) -> bool {
        let own = self.player.and_then(|who| self.character(who));
        let held = Vec::from_iter(
            own.iter()
                .flat_map(|it| it.skill_set.slotted(&self.catalogue)),
        );
        let is_bare = |it: &&Skill| it.grants == Grants::default();
        self.knows_only_names() && !held.is_empty() && held.iter().all(is_bare)
    }

    /// `choose_week` is given the issues of the card and the club file, if the phone has both.
    pub(crate) fn apply_membership(
        &mut self,
        fact: &MembershipFact,
        choose_week: fn(&Issue, &Issue) -> u32,
    ) {
        let mut membership = self.membership.as_deref().cloned().unwrap_or_default();
        let issue = match fact {
            MembershipFact::SameAs(own, known) => return self.take_id(*own, *known),
            MembershipFact::Stones(cut, gone) => return self.take_stones(cut, gone),
            MembershipFact::Announcement(text) => {
                if let Some(membership) = &mut self.membership {
                    Arc::make_mut(membership).announcement.clone_from(text);
                }
                return;
            }
            MembershipFact::Invitation(invitation) => {
                Arc::make_mut(&mut self.keys).hold(&invitation.key);
                membership.learn(invitation.login.as_ref());
                membership.invited = Some((invitation.key.who, invitation.name.clone()));
                &invitation.issue
            }
            MembershipFact::ClubFile(issue) => &*membership.file.insert(issue.clone()),
            MembershipFact::Card(card) => {
                if self.take_character(card) {
                    membership.card = Some((card.who, card.issue.clone()));
                    self.take_death(card, &mut membership.dead);
                }
                membership.learn(card.login.as_ref());
                self.take_downtime(&card.downtime);
                self.take_answers(card);
                membership.answers.clone_from(&card.answers);
                &card.issue
            }
        };
        self.name.clone_from(&issue.name);
        let (club, week) = (issue.club, issue.week);
        let week = match (&membership.card, &membership.file) {
            (Some((_, card)), Some(file)) => choose_week(card, file),
            (Some((_, only)), None) | (None, Some(only)) => only.week,
            (None, None) => week,
        };
        let week = week.max(1);
        if let Some(who) = self
            .player
            .filter(|&who| week > self.week && !self.is_dead(who))
        {
            self.field.new_week(who);
        }
        self.week = week;
        if let MembershipFact::Card(card) = fact
            && let Some(kit) = &card.kit
        {
            self.take_kit(card.who, kit, card.issue.week == week);
        }
        self.membership = Some(Arc::new(Membership { club, ..membership }));
        self.retitle();
    }

    pub(crate) fn retitle(&mut self) {
        let title = match self.plays() {
            Some((_, name)) => format!("{name}, in {}", self.name),
            None => format!("A player in {}", self.name),
        };
        if let Some(membership) = &mut self.membership {
            Arc::make_mut(membership).title = title;
        }
    }

    /// Injuries, clocks and a waiting swap all go over to the new id.
    fn take_id(&mut self, own: CharacterId, known: CharacterId) {
        let Some(character) = self.characters.get(&own).cloned() else {
            return;
        };
        if self.field.fighter(known).is_some() {
            return;
        }
        self.forget_name(own, &character.name);
        self.characters.insert(known, character.clone());
        self.learn_name(known, &character.name);
        // Kept, so that the log can still name them.
        if let Some(old) = self.character_mut(own) {
            old.retired = true;
        }
        self.field.change_id(own, known);
        let desk = Arc::make_mut(&mut self.desk);
        for waiting in &mut desk.waiting {
            waiting.who = known;
        }
        if let Some(cases) = desk.cases.remove(&own) {
            desk.cases.insert(known, cases);
        }
        self.player = Some(known);
    }

    /// A desk may hold their requests under the id that they made up, and would take them for known.
    pub(super) fn ask_afresh_as(&mut self, who: CharacterId) {
        let afresh = |id: &mut RequestId| *id = RequestId(digest([id.0, who.0]));
        let desk = Arc::make_mut(&mut self.desk);
        let cases = desk.cases.get_mut(&who).into_iter().flat_map(Arc::make_mut);
        let mut renamed = Vec::new();
        for case in cases.filter(|it| it.fate == Fate::Waiting) {
            renamed.push(case.request);
            afresh(&mut case.request);
        }
        let asks = desk.waiting.iter_mut().filter_map(|it| it.request.as_mut());
        let downtime = Arc::make_mut(&mut self.downtime).iter_mut().map(|it| {
            let it = Arc::make_mut(it);
            it.who = who;
            &mut it.request
        });
        let all = asks.chain(downtime);
        all.filter(|it| renamed.contains(it)).for_each(afresh);
    }

    /// A card undoes only a death that a card brought: any other is the player's own record.
    fn take_death(&mut self, card: &Card, was_dead: &mut bool) {
        let is_dead = card.character.as_ref().is_some_and(|them| them.dead);
        let (who, unsaid) = (card.who, &mut Vec::new());
        match (is_dead, self.is_dead(who)) {
            (true, true) => self.field.confirm_death(who, unsaid),
            (true, false) => self.field.set_state(who, Triage::Dead, None, None, unsaid),
            (false, true) if *was_dead => {
                self.field.set_state(who, Triage::Fine, None, None, unsaid)
            }
            (false, _) => {}
        }
        *was_dead = is_dead;
        let Some(dates) = card.character.as_ref().and_then(|them| them.dates.as_ref()) else {
            return;
        };
        self.life_mut(who).dates = dates.clone();
        if let Some(((_, at), by_clock)) = dates.died.filter(|_| is_dead) {
            let death = Death {
                at,
                by_clock,
                confirmed: true,
            };
            self.field.restore_death(who, death, unsaid);
        }
    }

    fn take_character(&mut self, card: &Card) -> bool {
        let Some(snapshot) = card.character.clone() else {
            return false;
        };
        let mut character = snapshot.into_character(card.issue.week);
        if let Some(own) = self.character(card.who) {
            character.notes.clone_from(&own.notes);
        }
        // A swap that the card already shows was settled by word of mouth.
        let waiting = self.desk.waiting_for(card.who);
        if let Some(shown) = waiting.filter(|it| character.skill_set.shows(&it.swap)) {
            if let Some(request) = shown.request {
                self.learn_fate(card.who, request, Fate::Accepted);
            }
            Arc::make_mut(&mut self.desk).waiting.clear();
        }
        let old = self.characters.insert(card.who, Arc::new(character));
        self.rename(card.who, old.as_ref().map_or("", |old| &old.name));
        self.player = Some(card.who);
        self.refresh_profile(card.who);
        true
    }

    /// The referee's word on lasting statuses and items replaces the player's. A weekly use is
    /// spent if either of them says so.
    fn take_kit(&mut self, who: CharacterId, kit: &Kit, is_this_weeks: bool) {
        let Some(old) = self.field.fighter(who).map(Kit::of) else {
            return;
        };
        let (field, unsaid) = (&mut self.field, &mut Vec::new());
        old.statuses
            .iter()
            .for_each(|(id, _)| field.lift(who, id, unsaid));
        old.items
            .iter()
            .for_each(|(id, count)| _ = field.lose(who, id, *count, unsaid));
        (kit.statuses.iter())
            .for_each(|(id, ward)| field.resume_status(who, id, None, Some(*ward)));
        kit.items
            .iter()
            .for_each(|(id, count)| field.gain(who, id, *count));
        for (skill, left) in kit.weekly_uses_left.iter().filter(|_| is_this_weeks) {
            if old
                .weekly_uses_left
                .iter()
                .any(|(own, more)| own == skill && more > left)
            {
                field.correct(who, Value::UsesLeft(skill, *left), unsaid);
            }
        }
    }

    fn take_answers(&mut self, card: &Card) {
        for &request in &card.withdrawn {
            self.learn_fate(card.who, request, Fate::Withdrawn);
        }
        for answer in &card.answers {
            let (request, accepted) = (answer.request, answer.accepted);
            let answered = (card.issue.week, accepted);
            (Arc::make_mut(&mut self.desk).requests).insert(request, answered);
            self.learn_fate(card.who, request, Fate::of_verdict(accepted));
            (self.case_mut(card.who, request).words).clone_from(&answer.words);
        }
    }
}
