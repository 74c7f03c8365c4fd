//! Finding what is for this phone's players among the handouts and posts that were read.

use std::cmp::Reverse;

use crate::aon::campaign::Campaign;
use crate::aon::membership::{Games, Handout, Issue, Post};
use crate::exchange::Refusal;

/// What a scan, paste or file had for a phone's players.
#[derive(Debug, Default, PartialEq)]
pub struct Mail {
    /// The latest of each kind, with club files first.
    pub handouts: Vec<Handout>,
    /// Several characters, none known here. The player says which is theirs.
    pub to_choose: Vec<Handout>,
    /// Why something was left out.
    pub refusal: Option<Refusal>,
}

impl Games {
    /// `is_chat` if players' requests came too, so that a card among them may be anyone's.
    pub fn sort_mail(&self, mut handouts: Vec<Handout>, posts: &[Post], is_chat: bool) -> Mail {
        let mut mail = Mail::default();
        handouts.retain_mut(|it| {
            let refusal = self.vet(it).err();
            let is_kept = refusal.is_none();
            mail.refusal = refusal.or(mail.refusal.take());
            is_kept
        });
        for post in posts {
            mail.refusal = self.open_post(post, &mut handouts).err();
        }
        let kind = |it: &Handout| {
            (
                it.who(),
                matches!(it, Handout::Card(_) | Handout::Post(..)),
                it.issue().club,
            )
        };
        handouts.sort_by_key(|it| (kind(it), Reverse(lateness(it.issue()))));
        handouts.dedup_by_key(|it| kind(it));
        let mut others = Vec::new();
        for handout in handouts {
            let club = handout.issue().club;
            if handout.who().is_none() && self.referees(club) && self.homes_of_file(club).is_empty()
            {
                mail.refusal = Some(Refusal::OwnClubs);
            } else if handout.who().is_none() || self.is_own(&handout) {
                mail.handouts.push(handout);
            } else if handout.name().is_some() {
                others.push(handout);
            } else {
                mail.refusal = Some(Refusal::SomeoneElses);
            }
        }
        let has_own = mail.handouts.iter().any(|it| it.who().is_some());
        let is_one_persons = others.iter().all(|it| it.who() == others[0].who());
        match others.as_slice() {
            [] => {}
            _ if has_own => {}
            _ if is_one_persons && !is_chat => mail.handouts.extend(others),
            _ if self.has_a_character() => mail.refusal = Some(Refusal::SomeoneElses),
            _ => mail.to_choose = others,
        }
        mail
    }

    fn is_own(&self, handout: &Handout) -> bool {
        self.playing(handout).is_some()
            || self
                .self_made_for(handout)
                .is_some_and(|(.., agrees)| agrees)
    }

    /// Anyone could have written what is not sealed.
    fn vet(&self, handout: &mut Handout) -> Result<(), Refusal> {
        let game = self.playing(handout).and_then(|id| self.get(id));
        let is_invited = self.invited_to(handout.issue().club).next().is_some();
        match handout {
            Handout::Invitation(it) => game.map_or(Ok(()), |game| Ok(it.check_against(game)?)),
            _ if is_invited => Err(Refusal::NotSealed),
            Handout::Card(card) | Handout::Post(_, card) => {
                (card.login, card.dead_keys) = (None, Vec::new());
                Ok(())
            }
            Handout::ClubFile(_) => Ok(()),
        }
    }

    /// A phone with a key takes a post only with a card of its own, which shows that the club sent
    /// it. Its characters who have no key yet then take the public part. The dead get no new keys,
    /// so their lack of a card does not keep a post from the next character.
    fn open_post(&self, post: &Post, handouts: &mut Vec<Handout>) -> Result<(), Refusal> {
        let club = post.file.issue.club;
        let (mut own, mut refusal) = (Vec::new(), None);
        for game in self.invited_to(club) {
            match post.open(game) {
                Ok(handout) => own.push(handout),
                Err(why) => refusal = Some(why),
            }
        }
        let is_for_the_next = refusal == Some(Refusal::NoCardInPost)
            && self.invited_to(club).all(Campaign::has_lost_its_character)
            && !self.homes_of_file(club).is_empty();
        if let Some(why) = refusal.filter(|_| own.is_empty() && !is_for_the_next) {
            return Err(why);
        }
        if own.is_empty() || !self.homes_of_file(club).is_empty() {
            own.push(Handout::ClubFile(post.file.clone()));
        }
        handouts.extend(own);
        Ok(())
    }

    /// Each is one arrival: an invitation or card, or all that a post has for this phone. The first
    /// in it is for the character whom the player most likely plays now.
    pub(super) fn bundle(&self, handouts: Vec<Handout>) -> Vec<Vec<Handout>> {
        let mut bundles: Vec<Vec<Handout>> = Vec::new();
        for handout in handouts {
            let club = |it: &Handout| Some(it.file()?.issue.club);
            let is_its = |it: &&mut Vec<Handout>| {
                club(&handout).is_some_and(|own| club(&it[0]) == Some(own))
            };
            match bundles.iter_mut().find(is_its) {
                Some(bundle) => bundle.push(handout),
                None => bundles.push(vec![handout]),
            }
        }
        let open = self.0.first().map(|it| it.0);
        let rank = |it: &Handout| {
            let them = it.card().and_then(|card| card.character.as_ref());
            let files_home = || self.homes_of_file(it.issue().club).first().copied();
            let home = self.playing(it).or_else(files_home);
            (
                them.is_some_and(|it| it.dead || it.retired),
                home != open,
                them.is_none(),
            )
        };
        bundles.iter_mut().for_each(|it| it.sort_by_key(rank));
        bundles
    }
}

fn lateness(issue: &Issue) -> impl Ord + use<> {
    (issue.rank().0, issue.at, issue.entries)
}
