//! Invitations, posts and changes of keys, by the taps that a referee is offered.

use rules_core::aon::CharacterId;
use rules_core::aon::keys::KeyTap;
use rules_core::aon::membership::{Handout, Post};
use rules_core::exchange::{Carrier, Message, change_every_key, invitations};

use crate::club::Club;
use crate::dice::{nonces, random};
use crate::phone::labelled;
use crate::secrets::Handed;
use crate::story::{Player, Referee};

impl Club {
    pub fn invite(&mut self, by: Referee, player: Player) -> Option<()> {
        let who = self.players[player].known_as(&self.phones[by].state())?;
        let is_anothers = |it: Player| it != player && self.players[it].has_played(who);
        (!(0..self.players.len()).any(is_anothers)).then_some(())?;
        self.invite_as(by, player, who)
    }

    pub fn invite_as(&mut self, by: Referee, player: Player, who: CharacterId) -> Option<()> {
        let phone = &mut self.phones[by];
        let random = random(phone);
        if let Some(tap) = labelled(KeyTap::offer(&phone.state(), who, &random), "Invite") {
            phone.tap(&tap);
        }
        let invitation = invitations(&phone.book, &[who], Carrier::Code).pop()?;
        phone.tap(&KeyTap::Gave(who));
        let handed = self.handed(by, Message::Handout(Handout::Invitation(invitation.into())));
        self.hand_over(&handed, player);
        Some(())
    }

    pub(super) fn revoke(&mut self, by: Referee, player: Player) -> Option<()> {
        let who = self.players[player].known_as(&self.phones[by].state())?;
        self.revoke_for(by, who)
    }

    pub fn revoke_for(&mut self, by: Referee, who: CharacterId) -> Option<()> {
        let phone = &mut self.phones[by];
        let (held, random) = (phone.book.held().clone(), random(phone));
        phone.tap(&labelled(
            KeyTap::offer(&phone.state(), who, &random),
            "Revoke",
        )?);
        self.secrets
            .revoke(who, &held, phone.book.held().without(&held));
        Some(())
    }

    /// Of two changes made in ignorance of each other, each referee would have to vouch for the
    /// other's by hand, so a story has one at a time.
    pub fn change_every_key(&mut self, by: Referee) -> Option<()> {
        let all_have_heard = (self.phones.iter()).all(|it| self.secrets.knows_every_change(it));
        (all_have_heard && self.clocks_are_right()).then_some(())?;
        let phone = &mut self.phones[by];
        let (held, random) = (phone.book.held().clone(), random(phone));
        change_every_key(&mut phone.book, None, &random);
        self.secrets.change(phone.book.held().without(&held));
        self.secrets.watch(&self.phones);
        Some(())
    }

    /// Everyone's, or with only one card.
    pub fn post(&mut self, by: Referee, only: Option<CharacterId>) -> Handed {
        let phone = &self.phones[by];
        let post = match only {
            Some(who) => Post::for_one(&phone.book, who, &nonces(phone)),
            None => Post::of(&phone.book, &nonces(phone)),
        };
        self.secrets.check_post(&post, phone);
        self.handed(by, Message::Post(post.into()))
    }

    pub(super) fn show_card(&mut self, by: Referee, player: Player) -> Option<()> {
        let who = self.players[player].known_as(&self.phones[by].state())?;
        let card = self.post(by, Some(who));
        self.hand_over(&card, player);
        Some(())
    }

    fn handed(&mut self, by: Referee, message: Message) -> Handed {
        let phone = &self.phones[by];
        self.chat.told.insert_all(&phone.heard());
        self.secrets.watch(&self.phones);
        self.secrets.handed(message, phone)
    }

    pub fn hand_over(&mut self, handed: &Handed, player: Player) {
        let before = self.players[player].cards();
        self.players[player].open(&handed.message, |_| false);
        let after = self.players[player].cards();
        let renewed = after.into_iter().filter(|it| !before.contains(it));
        self.secrets
            .player_takes(player, handed, renewed.map(|it| it.0).collect());
    }
}
