//! Whatever referees type or set: characters, the catalogue, adventures and the chronicle.

use rules_core::aon::adventures::{
    Adventure, CopyAdventure, Encounter, EncounterTap, Odds, OutlineRow, SaveAdventure, SetOdds,
    Strip,
};
use rules_core::aon::campaign::Campaign;
use rules_core::aon::chronicle::{Chronicle, Memorial, Part, PastSession, WriteUpTap};
use rules_core::aon::club::{
    CharacterForm, HouseRuleText, Rename, RetireCharacter, RetireDefinition, RuleInForce,
    SaveCharacter, SaveDefinition,
};
use rules_core::aon::membership::Announce;
use rules_core::aon::stored::{Definition, DefinitionKind, Item};
use rules_core::aon::{AdventureId, CharacterId, EncounterId};
use rules_core::time::Span;

use super::{Happening, Lag, Spell, one_tap, someone_living};
use crate::dice::Dice;
use crate::phone::{Phone, labelled};

/// Few of them, so that two referees often edit the same one.
const SKILLS: [&str; 2] = ["hardy", "first-aid"];

pub fn character_is_edited(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let who = dice.pick(truth.characters.keys().copied().take(2))?;
    let (text, is_note) = (dice.text(), dice.chance(70));
    let words = format!(
        "{}'s {} is {text}",
        truth.name_of(who),
        if is_note { "note" } else { "player" }
    );
    let mut form = CharacterForm::default();
    *(if is_note {
        &mut form.notes
    } else {
        &mut form.player
    }) = Some(text.clone());
    let happening = Happening::of_one_tap(words, move |it| {
        it.character(who)?;
        Some(SaveCharacter::correcting(who, form.clone()).tap)
    });
    Some(happening.about(who).typing(&text, move |phone| {
        let them = phone.state().character(who).cloned().unwrap_or_default();
        if is_note { them.notes } else { them.player }
    }))
}

pub fn character_retires(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let who = dice.pick(truth.characters.keys().copied())?;
    let label = RetireCharacter::offer(&truth, who)?.label;
    let happening = Happening::of_one_tap(format!("{}: {label}", truth.name_of(who)), move |it| {
        labelled(
            RetireCharacter::offer(it, who).filter(|_| !it.session.is_on()),
            &label,
        )
    });
    Some(happening.about(who))
}

fn skill(campaign: &Campaign, id: &str) -> Option<Definition> {
    campaign.catalogue.definition(DefinitionKind::Skill, id)
}

pub fn skill_is_edited(dice: &mut Dice, _: &Phone) -> Option<Happening> {
    let (id, text, is_name) = (dice.one_of(SKILLS), dice.text(), dice.chance(50));
    let part = move |definition: &mut Definition, new: &str| match definition {
        Definition::Skill(it) if is_name => std::mem::replace(&mut it.name, new.into()),
        Definition::Skill(it) => std::mem::replace(&mut it.flavour, new.into()),
        _ => unreachable!(),
    };
    let words = format!(
        "the {} of {id} is {text}",
        if is_name { "name" } else { "flavour" }
    );
    let typed = text.clone();
    let happening = Happening::of_one_tap(words, move |it| {
        let mut definition = skill(it, id)?;
        part(&mut definition, &typed);
        Some(SaveDefinition(definition))
    });
    Some(happening.typing(&text, move |phone| {
        part(&mut skill(&phone.state(), id).unwrap(), "")
    }))
}

pub fn build_is_edited(dice: &mut Dice, _: &Phone) -> Option<Happening> {
    let text = dice.text();
    let healer = |it: &Campaign| it.catalogue.definition(DefinitionKind::Build, "healer");
    let typed = text.clone();
    let happening = Happening::of_one_tap(format!("the healer plays as {text}"), move |it| {
        let mut build = healer(it)?;
        build.set_text(typed.clone());
        Some(SaveDefinition(build))
    });
    Some(happening.typing(&text, move |phone| {
        healer(&phone.state()).unwrap().text().into()
    }))
}

pub fn skill_retires(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let id = dice.one_of(SKILLS);
    let offer = move |it: &Campaign| RetireDefinition::offer(&skill(it, id)?);
    let label = offer(&perfect.state())?.label;
    Some(Happening::of_one_tap(format!("{id}: {label}"), move |it| {
        labelled(offer(it), &label)
    }))
}

pub fn item_is_defined(dice: &mut Dice, _: &Phone) -> Option<Happening> {
    let name = dice.name();
    Some(Happening::of_one_tap(
        format!("the item {name} is defined"),
        move |_| {
            let item = Item {
                name: name.clone(),
                ..Item::default()
            };
            Some(SaveDefinition(Definition::Item(item.into())))
        },
    ))
}

pub fn house_rule_changes(dice: &mut Dice, _: &Phone) -> Option<Happening> {
    let (name, value) = dice.one_of([("slots", "5"), ("slots", "7"), ("costs", "once")]);
    Some(Happening::of_one_tap(
        format!("the house rule {name} is {value}"),
        move |it| {
            let text = HouseRuleText {
                name: name.into(),
                ..Default::default()
            };
            labelled(RuleInForce::all(&[text], it).pop()?.offers(), value)
        },
    ))
}

pub fn club_is_renamed(dice: &mut Dice, _: &Phone) -> Option<Happening> {
    let text = dice.text();
    let (typed, words) = (text.clone(), format!("the club is called {text}"));
    let happening = Happening::of_one_tap(words, move |it| Some(Rename::offer(it, &typed)?.tap));
    Some(happening.typing(&text, |phone| phone.state().name))
}

pub fn announcement(dice: &mut Dice, _: &Phone) -> Option<Happening> {
    let text = dice.text();
    let (typed, words) = (text.clone(), format!("{text} is announced"));
    let happening = Happening::of_one_tap(words, move |_| Some(Announce(typed.clone())));
    Some(
        happening
            .naming(Spell::Week)
            .typing(&text, |phone| phone.state().announcement().into()),
    )
}

pub fn referee_is_named(dice: &mut Dice, _: &Phone) -> Option<Happening> {
    let name = dice.name();
    let happening = Happening::new(format!("the phone is {name}'s"), move |phone| {
        one_tap(
            WriteUpTap::Referee(phone.book.writer().phone(), name.clone()),
            phone,
        )
    });
    Some(happening.lag(Lag::Never))
}

fn first_adventure(campaign: &Campaign) -> Option<Adventure> {
    Some(Adventure::clone(campaign.adventures.all.first()?))
}

pub fn adventure_is_edited(dice: &mut Dice, _: &Phone) -> Option<Happening> {
    let text = dice.text();
    let (notes, words) = (text.clone(), format!("the adventure's notes are {text}"));
    let happening = Happening::of_one_tap(words, move |it| {
        let notes = notes.clone();
        Some(SaveAdventure(Adventure {
            notes,
            ..first_adventure(it)?
        }))
    });
    Some(happening.typing(&text, |phone| {
        first_adventure(&phone.state()).unwrap().notes
    }))
}

pub fn encounter_is_edited(dice: &mut Dice, _: &Phone) -> Option<Happening> {
    let ford = |it: &Campaign| {
        let mut encounters = first_adventure(it)?.encounters.into_iter();
        encounters.find(|it| it.name == "The Ford")
    };
    let (text, field) = (
        dice.text(),
        dice.one_of(["brief", "brief", "place", "props"]),
    );
    let part = move |it: &mut Encounter, new: String| match field {
        "brief" => std::mem::replace(&mut it.brief, new),
        "place" => std::mem::replace(&mut it.place, new),
        _ => std::mem::replace(&mut it.props, new),
    };
    let (typed, words) = (text.clone(), format!("The Ford's {field} is {text}"));
    let happening = Happening::of_one_tap(words, move |it| {
        let mut edited = ford(it)?;
        part(&mut edited, typed.clone());
        Some(EncounterTap::Save(first_adventure(it)?.id, edited))
    });
    Some(happening.typing(&text, move |phone| {
        part(&mut ford(&phone.state()).unwrap(), String::new())
    }))
}

pub fn encounter_is_added_or_cut(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let adventure = first_adventure(&perfect.state())?;
    let (tap, lag) = match adventure.encounters.get(4) {
        Some(added) => (EncounterTap::Remove(adventure.id, added.id), Lag::LONG),
        None => {
            let (id, name) = (EncounterId(dice.id()), dice.name());
            (
                EncounterTap::Save(
                    adventure.id,
                    Encounter {
                        id,
                        name,
                        ..Default::default()
                    },
                ),
                Lag::Never,
            )
        }
    };
    let happening = Happening::of_one_tap(format!("{tap:?}"), move |_| Some(tap.clone()));
    let outline = |it: &Campaign| {
        let rows = OutlineRow::all(it, &first_adventure(it)?);
        Some(Vec::from_iter(
            rows.into_iter().map(|it| (it.title, it.detail)),
        ))
    };
    Some(happening.knowing(outline).knowing(Strip::of).lag(lag))
}

pub fn adventure_is_copied(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let truth = perfect.state();
    let original = first_adventure(&truth)
        .filter(|_| truth.adventures.all.len() == 1)?
        .id;
    let new_id = AdventureId(dice.id());
    let copying = move |_: &Campaign| Some(CopyAdventure { original, new_id });
    let happening = Happening::of_one_tap("the adventure is copied", copying);
    Some(happening.knowing(first_adventure).lag(Lag::Never))
}

pub fn odds_are_set(dice: &mut Dice, _: &Phone) -> Option<Happening> {
    let odds = Odds {
        players: dice.one_of([40, 60]),
        monsters: 35,
    };
    Some(Happening::of_one_tap(format!("{odds:?}"), move |_| {
        Some(SetOdds(odds))
    }))
}

pub fn session_is_written_up(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let began = Chronicle::of(&perfect.book).sessions.last()?.began;
    let page = move |phone: &Phone| -> Option<PastSession> {
        let mut sessions = Chronicle::of(&phone.book).sessions.into_iter();
        sessions.find(|it| (it.began - began).abs() < Span::hours(4))
    };
    let (text, crew) = (dice.text(), someone_living(dice, &perfect.state())?);
    let part = dice.one_of(["name", "notes", "crew"]);
    let typed = text.clone();
    let happening = Happening::new(format!("the session's {part}: {text}"), move |phone| {
        let session = page(phone).filter(|_| phone.state().character(crew).is_some())?;
        let mut form = session.written.clone();
        match part {
            "name" => form.name = typed.clone(),
            "notes" => form.notes = typed.clone(),
            _ => form.set_part(crew, Part::Crewed),
        }
        one_tap(WriteUpTap::Session(session, form), phone)
    });
    let written = move |phone: &Phone| page(phone).unwrap_or_default().written;
    Some(match part {
        "name" => happening.typing(&text, move |phone| written(phone).name),
        "notes" => happening.typing(&text, move |phone| written(phone).notes),
        _ => happening.naming(Spell::Week),
    })
}

pub fn stone_is_cut(dice: &mut Dice, perfect: &Phone) -> Option<Happening> {
    let stones = |phone: &Phone| Chronicle::of(&phone.book).memorials(&phone.state());
    let stone = move |phone: &Phone, who: CharacterId| -> Option<Memorial> {
        stones(phone).into_iter().find(|it| it.who == who)
    };
    let (who, text, is_epitaph) = (
        dice.pick(stones(perfect))?.who,
        dice.text(),
        dice.chance(50),
    );
    let (typed, words) = (
        text.clone(),
        format!("{text} is cut on {}'s stone", perfect.state().name_of(who)),
    );
    let happening = Happening::new(words, move |phone| {
        let memorial = stone(phone, who)?;
        let (fell, epitaph) = match is_epitaph {
            true => (memorial.fell.clone(), typed.clone()),
            false => (typed.clone(), memorial.epitaph.clone()),
        };
        one_tap(
            WriteUpTap::Stone {
                memorial,
                fell,
                epitaph,
            },
            phone,
        )
    });
    Some(happening.about(who).typing(&text, move |phone| {
        let words = stone(phone, who).map(|it| if is_epitaph { it.epitaph } else { it.fell });
        words.unwrap_or_default()
    }))
}
