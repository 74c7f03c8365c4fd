//! What players do on their own phones, and how their requests reach a desk.

use rules_core::aon::club::{Making, Newcomer};
use rules_core::aon::desk::{ConductTap, Proposal, SwapTap};
use rules_core::aon::downtime::Writing;
use rules_core::aon::membership::{Wish, Withdraw, unanswered};
use rules_core::aon::stored::Build;
use rules_core::aon::stored::Swap;
use rules_core::aon::{CharacterId, RequestId};
use rules_core::exchange::opening::Opening;
use rules_core::exchange::{Device, NextCharacter, to_send};

use crate::club::Club;
use crate::dice::nonces;
use crate::phone::labelled;
use crate::player_phone::PlayerPhone;
use crate::story::{Player, Referee};

impl PlayerPhone {
    pub(super) fn make_character(&mut self, who: CharacterId, name: &str) -> Option<()> {
        match NextCharacter::offer(self) {
            Some(next) => drop(next.tap.tap(self)),
            None => self.first_character.is_none().then_some(())?,
        }
        let game = self.state();
        (game.membership.is_some() && game.plays().is_none()).then_some(())?;
        let mut making = Making::named(name);
        let builds = Build::all_offered(game.skill_setting());
        making.begin_from(builds.get(who.0 as usize % (builds.len() + 1)).copied());
        self.tap(&Newcomer { who, making })
    }

    pub(super) fn ask(&mut self, swap: &Swap, id: RequestId) -> Option<()> {
        let game = self.state();
        let who = game.player.filter(|&who| !game.has_left_play(who))?;
        let proposal = Proposal {
            swap: swap.clone(),
            replaces: game.desk.waiting_for(who).map(|it| it.swap.clone()),
        };
        self.tap(&labelled(
            SwapTap::offers(&game, who, &proposal, id),
            "Ask",
        )?)
    }

    pub(super) fn withdraw(&mut self) -> Option<()> {
        let waiting = self.read(self.open_campaign()?, unanswered);
        self.tap(&waiting.iter().find_map(Withdraw::offer)?.tap)
    }

    pub(super) fn write(&mut self, text: &str, request: RequestId) -> Option<()> {
        let (game, text) = (self.state(), text.into());
        let who = Writing::author(&game)?;
        self.tap(&Writing { who, text, request }.offer(&game)?.tap)
    }

    pub(super) fn own_up(&mut self) -> Option<()> {
        let game = self.state();
        let who = game.player.filter(|&who| !game.has_left_play(who))?;
        let all = game.conduct_of(who).into_iter();
        let offers = all.flat_map(|it| ConductTap::offers(&game, who, &it));
        self.tap(&labelled(offers, "I broke it")?)
    }
}

impl Club {
    pub fn note_requests(&mut self) {
        for (player, phone) in self.players.iter().enumerate() {
            let open = phone.open_campaign();
            for request in open.map_or(Vec::new(), |id| phone.read(id, unanswered)) {
                let is_known = self.chat.asked.iter().any(|it| it.1.id == request.id);
                if !is_known && request.wish != Wish::Withdrawal {
                    self.chat.asked.push((player, request));
                }
            }
        }
    }

    pub fn send_requests(&mut self, player: Player) -> Option<()> {
        let phone = &self.players[player];
        let open = phone.open_campaign()?;
        (!phone.read(open, unanswered).is_empty()).then_some(())?;
        let sent = phone.read(open, |book| to_send(book, &nonces(phone)));
        self.secrets.check_requests(&sent, player, &phone.state());
        self.chat.requests.push(sent);
        Some(())
    }

    pub fn read_chat(&mut self, by: Referee, count: usize) -> Option<()> {
        let latest = self.chat.requests.iter().rev().take(count).rev();
        let codes: Vec<_> = latest.map(|it| it.pack().to_text()).collect();
        let read = Opening::default().read(&codes.join("\nSee you!\n"), &mut self.phones[by]);
        read.ok().map(drop)
    }
}
