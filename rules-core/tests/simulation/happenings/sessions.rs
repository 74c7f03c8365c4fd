//! Sessions, the party and the fight.

use rules_core::aon::CharacterId;
use rules_core::aon::adventures::MonsterPicks;
use rules_core::aon::campaign::Campaign;
use rules_core::aon::field::{
    AllWereHelped, ChangeParty, Counts, EndEarlier, EndSession, FightTap, LeftOn, MonstersTap,
    PartyPicks, WalkIn,
};
use rules_core::aon::stored::Build;
use rules_core::time::Span;

use super::{Happening, Lag, Spell, one_tap, someone_living, the_living};
use crate::dice::Dice;
use crate::phone::{Phone, labelled};

pub fn start(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let mut party = the_living(&truth);
    party.retain(|_| dice.chance(70));
    let names = Vec::from_iter(party.iter().map(|&who| truth.name_of(who)));
    let words = format!("a session starts, with {}", names.join(", "));
    let happening = Happening::new(words, move |phone| {
        let campaign = phone.state();
        let mut picks = PartyPicks::of(&campaign);
        picks.add(&party);
        let is_offered =
            !campaign.session.is_on() && picks.change(&campaign).joining.len() == party.len();
        one_tap(ChangeParty(picks, phone.today()), phone)
            .filter(|_| is_offered && !party.is_empty())
    });
    Some(Happening {
        turns: Some(Spell::Session),
        ..happening
    })
}

pub fn comes_or_goes(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let who = someone_living(dice, &truth)?;
    let leaves = truth.session.party.contains(&who);
    let words = if leaves {
        "goes home"
    } else {
        "joins the party"
    };
    let happening = Happening::new(format!("{} {words}", truth.name_of(who)), move |phone| {
        let campaign = phone.state();
        let mut picks = PartyPicks::of(&campaign);
        (picks.has(who) == leaves && campaign.session.party.len() > 1).then_some(())?;
        campaign.character(who).filter(|them| !them.retired)?;
        picks.toggle(who);
        one_tap(ChangeParty(picks, phone.today()), phone)
    });
    Some(
        happening
            .knowing_the_halt()
            .knowing(move |it| (it.is_dead(who), days_had(it, who))),
    )
}

pub fn walks_in(dice: &mut Dice, _: &Phone) -> Option<Happening> {
    let (who, name) = (CharacterId(dice.id()), dice.name());
    let given = dice.one_of([None, Some("summoner"), Some("healer")]);
    let happening = Happening::of_one_tap(format!("{name} walks in as {given:?}"), move |it| {
        let (name, build, with) = (name.clone(), given.map(Into::into), Vec::new());
        it.session.is_on().then_some(WalkIn {
            who,
            name,
            build,
            with,
        })
    });
    Some(
        happening
            .knowing(|it| Build::all_offered(it.skill_setting()).len())
            .naming(Spell::Week)
            .knowing_the_halt()
            .lag(Lag::Never),
    )
}

pub fn all_were_helped(_: &mut Dice, _: &Phone) -> Option<Happening> {
    let offer = |it: &Campaign| Some(AllWereHelped::offer(it)?.tap);
    Some(Happening::of_one_tap("all were helped", offer).knowing(offer))
}

pub fn end(_: &mut Dice, _: &Phone) -> Option<Happening> {
    let happening = Happening::new("the session ends", |phone| {
        one_tap(EndSession(phone.today()), phone).filter(|_| phone.state().session.is_on())
    });
    // One that was left on ends when it was last played.
    let when = |it: &Campaign| Some(it.session.last_played.filter(|_| it.is_left_on())?.0 / 5000);
    let party = |it: &Campaign| {
        let mut party = it.session.party.clone();
        party.sort();
        Vec::from_iter(
            party
                .iter()
                .map(|&who| (it.is_dead(who), days_had(it, who))),
        )
    };
    Some(
        happening
            .knowing_the_field()
            .knowing(party)
            .knowing(when)
            .lag(Lag::LONG),
    )
}

/// Someone who has gone home and come back gets a second new day on one date.
fn days_had(campaign: &Campaign, who: CharacterId) -> String {
    let date = crate::founding::date(campaign.field.now());
    format!("{:?}", campaign.new_day(&date, &[who]))
}

pub fn goes_on_after_a_night(_: &mut Dice, _: &Phone) -> Option<Happening> {
    Some(Happening::of_one_tap("the session is still on", |it| {
        let asked = LeftOn::of(it, |_| String::new(), |_| String::new())?;
        labelled(asked.answers, "It is still on")
    }))
}

pub fn fight_button(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let offers = fight_offers(&perfect.state());
    // Most of an evening is not halted.
    let tap = dice
        .pick(offers)
        .filter(|&it| it != FightTap::Halt || dice.chance(20))?;
    Some(fight(tap))
}

pub fn fight(tap: FightTap) -> Happening {
    let offered = move |it: &Campaign| fight_offers(it).contains(&tap).then_some(tap);
    let happening = Happening::of_one_tap(format!("{tap:?}, on the fight's buttons"), offered);
    match tap {
        FightTap::End => happening
            .naming(Spell::Fight)
            .knowing_the_field()
            .lag(Lag::WALK),
        _ => happening.knowing_the_field(),
    }
}

fn fight_offers(campaign: &Campaign) -> Vec<FightTap> {
    let more = [
        FightTap::reminder(campaign),
        FightTap::rally(campaign),
        Counts::of(campaign, false).map(|it| it.halt),
    ];
    let all = FightTap::offers(campaign)
        .into_iter()
        .chain(more.into_iter().flatten());
    all.map(|it| it.tap)
        .filter(|_| campaign.session.is_on())
        .collect()
}

pub fn fight_ended_earlier(_: &mut Dice, _: &Phone) -> Option<Happening> {
    let happening = Happening::new("the fight ended a minute ago", |phone| {
        let menu = EndEarlier::menu(&phone.state(), phone.book.now(), None)?;
        let ending = labelled(menu.offers, "1 min ago")?;
        let was_quiet = phone.book.now() - phone.state().field.last_stirred() > Span::seconds(70);
        was_quiet.then_some(())?;
        Some(Box::new(move |it| _ = ending.tap(&mut it.book, "")))
    });
    Some(happening.naming(Spell::Fight).knowing_the_field())
}

pub fn monster_is_tracked(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let kind = dice.pick(perfect.state().catalogue.monsters.clone())?;
    let (id, words) = (dice.id(), format!("one {} is tracked", kind.name));
    let happening = Happening::of_one_tap(words, move |it| {
        let mut picks = MonsterPicks::default();
        picks.add(&kind.id);
        Some(picks.offers(it, true, id).into_iter().next()?.tap)
    });
    // They join any fight that is on.
    let happening = happening.knowing(|it| it.fight_clock().is_some());
    Some(happening.knowing_the_halt().lag(Lag::Never))
}

pub fn monsters_button(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let label = dice.pick(MonstersTap::offers(&perfect.state()))?.label;
    let offered = {
        let label = label.clone();
        move |it: &Campaign| labelled(MonstersTap::offers(it), &label)
    };
    Some(Happening::of_one_tap(label, offered).knowing_the_field())
}
