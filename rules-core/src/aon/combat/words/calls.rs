//! What each call means, in a line, for someone who has not read the rule book.

use crate::aon::combat::{Length, Rules, Switch};
use crate::aon::stored::{BaseCall, Reply};

pub fn call_meaning(call: BaseCall, rules: &Rules) -> String {
    use BaseCall::*;
    let words = match call {
        Mark if rules.is_on(Switch::MarkTakesHitsOnly) => {
            "A glancing blow. Nothing to anyone in armour. Anyone else loses a hit, but is not injured."
        }
        Mark => "A glancing blow. Nothing to anyone in armour, and 1 hit to anyone else.",
        Single => "1 hit, from armour first.",
        Double => "2 hits, from armour first.",
        Triple => "3 hits, from armour first.",
        Quad => "4 hits, from armour first.",
        Through => "1 body hit, ignoring armour, and a wound.",
        Blast => "1 body hit to the torso, ignoring armour, and a wound. They fall over.",
        Cleave => "1 hit. If it gets past armour on a limb, that limb is incapacitated.",
        Strikedown => "They fall over. No damage.",
        Disarm => "They drop what they hold.",
        Repel => "They keep 10 m from the caller for 30 seconds.",
        Attract => "They close to melee range of the caller for 30 seconds.",
        Crush => "Incapacitates wherever it lands, ignoring armour.",
        Drop => {
            return format!(
                "They are unconscious for {}. No damage.",
                rules.length(Length::Drop)
            );
        }
        Slay if rules.is_on(Switch::SlayLeavesDying) => "They are dying.",
        Slay => "They are dead.",
        Bandage => "Mends a wound, so that it gets no worse. No hits come back.",
        Treat => "Someone incapacitated or dying gets no worse, while the caller keeps at it.",
        Cure => "1 body hit back, and injuries are mended.",
        Heal => "All body hits back, and injuries are mended.",
    };
    words.into()
}

pub fn reply_meaning(reply: Reply) -> &'static str {
    match reply {
        Reply::Negate => "Say it to a call that you are immune to. That call does nothing.",
        Reply::Resist => {
            "Say it to a call that you resist. You take any damage, but not its effect."
        }
    }
}
