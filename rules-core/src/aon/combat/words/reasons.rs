//! Why a ruling in the field is what it is.

use crate::aon::combat::{CallError, Reason, Ruling};
use crate::phrases::{counted, listed};

/// The reason, with the ruling's own figures.
pub fn reason_in(ruling: &Ruling, why: Reason) -> String {
    match why {
        Reason::ArmourTook => format!(
            "It takes {}.",
            counted(ruling.armour_lost, "armour hit", "armour hits")
        ),
        Reason::BodyTook => format!(
            "It takes {}.",
            counted(ruling.body_lost, "body hit", "body hits")
        ),
        Reason::WardTook => format!(
            "It takes {}.",
            counted(ruling.ward_lost, "ward hit", "ward hits")
        ),
        Reason::StatusGained => format!("Now {}.", listed(ruling.gained.clone(), "and")),
        Reason::StatusEnded => format!("No longer {}.", listed(ruling.ended.clone(), "or")),
        Reason::TooFewItems => format!("Cut short: they had only {}.", ruling.items_had),
        Reason::PriceIsACall if ruling.reasons.contains(&Reason::StatusHasAPrice) => {
            "A status has run out, which lands a call on their torso, ignoring armour.".into()
        }
        Reason::PriceIsADeathCount if ruling.reasons.contains(&Reason::StatusHasAPrice) => {
            "A status has run out, which starts a death count, with no visible damage.".into()
        }
        _ => reason(why).into(),
    }
}

pub fn reason(why: Reason) -> &'static str {
    use Reason::*;
    match why {
        AlreadyDead => "Nothing has any effect on the dead.",
        CannotAct => "They cannot act, so nothing happens.",

        CallerLacksCall => "The caller has no skill that gives this call.",
        CallerCannotAct => "The caller cannot act.",
        CallerLockedOut => "The caller is locked out.",
        CalledTooSoon => "The caller's last call was under a second ago.",

        Negated => "Negate cancels the call.",
        Resisted => "It is resisted, and does nothing.",
        CleaveResisted => "A resisted cleave lands as a single.",
        FallResisted => "The fall is resisted, but not the damage.",
        AlwaysResists => "They resist this every time.",
        ResistIgnored => "Resist does nothing against this call.",
        NegateIgnored => "Negate does not apply to healing calls.",
        FlavourIgnored => "A flavour word has no effect.",

        MarkTurned => "A mark does nothing to the armoured.",
        ArmouredThoughSpent => "Spent armour still counts as armour.",
        MarkAsSingle => "With no armour, a mark is a single.",
        MarkCanIncapacitate => "A mark can incapacitate the unarmoured.",
        MarkHitsOnly => "A mark takes a body hit if there is one, and never injures.",
        BorrowedDamage => "Triple is 3 damage, and quad is 4.",
        KnockedDown => "They fall over.",
        FallIsHarmless => "The fall does no damage.",
        Disarmed => "They drop what they hold.",
        Repelled => "They keep 10 m from the caller for 30 s.",
        Attracted => "They close to melee range for 30 s.",
        CompulsionReplaced => "The later of repel and attract replaces the other.",
        Dropped => "Drop leaves them unconscious, with no damage.",
        Slain => "Slay kills outright.",
        SlayLeavesDying => "Slay leaves them dying, or dead if they already were.",

        TorsoByDefault => "With no location given, it lands on the torso.",
        TorsoForMass => "A mass call lands on the torso.",
        TorsoForBlast => "A blast always lands on the torso.",
        TorsoForSeveredArm => "That arm is gone, so it lands on the torso.",
        TorsoForHead => "Head blows count as torso.",
        ArmourTook => "Armour takes damage first.",
        BodyTook => "Damage past armour takes body hits.",
        ArmourHeld => "Armour stops it, and losing armour is no injury.",
        IgnoresArmour => "It ignores armour, and always wounds.",
        LastHitSpares => "Taking the last hit exactly does not injure.",
        LastHitInjures => "The blow that takes the last body hit injures.",
        OverflowLost => "Damage left over from the last body hit is lost.",
        InjuresOnce => "However big, a blow injures only once.",
        Crushed => "Crush incapacitates where it lands.",
        CrushCostsNoHits => "Crush ignores armour and costs no hits.",
        Cleaved => "A cleave past armour incapacitates a limb.",
        CleavedWithNoHits => "It does so even at 0 body hits.",
        ExcessOnVitals => "With no hits left to take it, the head or torso is incapacitated.",
        ExcessOnHurtLimb => "With no hits left to take it, a hurt limb is incapacitated.",
        ExcessOnSoundLimb => "With no hits left to take it, a sound limb is wounded.",
        Severed => "A second blow severs the arm and incapacitates the torso.",
        SeveringIsAll => "Losing the arm is the whole injury.",
        InjuredWhileIncapacitated => "Any injury to the incapacitated leaves them dying.",
        InjuredWhileDying => "Any injury to the dying kills.",
        Shaken => "Losing a body hit leaves them shaken.",

        Bandaged => "A bandage leaves the wounded shaken. No hits return.",
        BandagedUnderTreatment => "A second person's bandage saves a patient under treatment.",
        InjuriesCleared => "Every injury is cleared.",
        ArmStaysSevered => "A severed arm stays so until healed.",
        NothingToBandage => "There is no wound to bandage.",
        TooHurtToBandage => "A bandage alone is not enough: one must treat while another bandages.",
        HealerCannotAct => "One who cannot act cannot bandage or treat.",
        Treated => "Under treatment the clock stops, and they answer wounded.",
        MedicTakesOver => "A second medic takes over without a gap.",
        SameMedic => "This medic is already treating them.",
        NothingToTreat => "Treat is for the incapacitated and the dying.",
        TreatingOneself => "Nobody can treat themselves.",
        Unwilling => "Treat needs a willing patient.",
        TooFarGoneToRefuse => "The unconscious cannot refuse treatment.",
        Cured => "Cure gives back a body hit and leaves them shaken.",
        CureLeavesFine => "Cure leaves the fine as they are.",
        Healed => "Heal gives back every body hit, but no armour.",
        ArmRestored => "The severed arm is restored.",
        Woken => "It wakes them from the drop.",
        DeathCountEnded => "It ends the death count.",
        LetsGo => "They stop treating their patient.",
        BlowEndsTreatment => "A combat call ends the treatment first.",
        Released => "Treatment ends with no bandage, leaving them incapacitated.",
        ReleasedWithFreshClock => "The clock starts afresh, even for one who was dying.",
        ReleasedDying => "Treatment ends with no bandage, so they are dying again.",
        NotTreated => "Nobody is treating them.",

        JoinsFight => "They join the fight.",
        LeavesFight => "They leave the fight.",
        ClockBackToFull => "Rejoining the fight sets the clock back to full.",
        ClockPaused => "Rejoining the fight holds the clock where it is.",
        ClockRuns => "Out of the fight, the clock runs.",
        HouseLength => "Your club has its own length for the clock.",
        WoundWorsened => "The wound went untended.",
        EveryWoundWorsens => "Every wounded location is incapacitated. Hits are kept.",
        BeganDying => "The mortal injury went untended.",
        Died => "The dying count ran out.",
        DeathCountRanOut => "The death count ran out.",
        DropEnded => "The drop wears off.",
        CompulsionEnded => "They may move freely again.",
        LockOutEnded => "The lock-out is over.",
        DuringHalt => "The game is halted, so this applies at the halted instant.",
        DayRestores => "A new day restores all hits and uses.",

        StateSet => "This was entered as it stands, with no call to rule on.",
        AlreadyRecorded => "Another referee had just entered this, and it counts from then.",
        Corrected => "It was corrected by hand.",
        NothingToCorrect => "There was no such value to correct.",
        DeathConfirmed => "The death is confirmed.",
        Helped => "Help came in time, though nobody entered it.",
        NoHelpNeeded => "They were in no danger.",
        NoDeathInDoubt => "There was no death by clock to settle.",

        RestBegun => "The rest begins. Running, fighting or any call breaks it.",
        AlreadyResting => "They are already resting.",
        CannotRest => "The unconscious and those under treatment cannot rest.",
        RestWorsens => "The injured who rest get one stage worse.",
        WorsensAtOnce => "That happens at once, and they gain nothing.",
        RestOnlyLeavesFight => "The injured who rest only leave the fight.",
        RestLost => "Their rest is lost.",
        RestDone => "The rest is complete: their uses for a fight return.",
        RestGaveHit => "The rest gives back 1 body hit, and their uses for a fight.",
        RiteBegun => "The rite begins.",
        RiteBreak => "Their rite stops. A break of over 60 s spoils it.",
        RiteContinued => "The rite goes on.",
        RiteSpoiledByBreak => "The break passed 60 s, which spoils the rite.",
        RiteSpoiledByState => "Being unable to act spoils their rite.",
        RiteDone => "The rite is complete: their uses for the day return.",
        NoRiteAtWork => "They are not working a rite.",
        NoRiteOnBreak => "They have no rite on a break.",
        Repaired => "Repair restores every armour hit.",
        Exerted => "It does them no harm.",
        LastSwing => "The arm's last blow or parry incapacitates the torso.",
        LastRun => "The last run incapacitates the torso.",
        LastEffortIsNotDamage => "That is not damage: triage and the clock stay as they were.",
        NoLegsToRun => "Nobody can run on two incapacitated legs.",
        NoArmToSwing => "There is no arm there to swing.",
        AbilityUsed => "The ability works.",
        NoSuchAbility => "They have no such ability.",
        AbilitySuspended => "The skill is suspended by a breach.",
        AbilityUsedUp => "The ability has no uses left.",
        AbilityLockedOut => "They are locked out of abilities.",
        PriceIsACall => "Its price is a call on their own torso, ignoring armour.",
        PriceIsNoWeapon => "Its price is a time with no weapon damage calls.",
        PriceIsNoAbilities => "Its price is a time with no abilities.",
        PriceIsADeathCount => "Its price is a death count, with no visible damage.",
        DeathCountRunsOn => "The death count runs on, and does not restart.",
        UseSpent => "It spends a use of their ability.",
        UsingDoesNotCount => "The caller could not use that for this call, so nothing is spent.",
        Answered => "They spend a use to answer it.",
        NoAnswer => "Their ability cannot answer this call.",
        Immune => "They are immune, which negates the whole call.",
        Reported => "That is what they reported after the fight.",
        NoSuchCall => "The catalogue had no such call at that time.",
        PlayedAsWritten => "The call deals no damage and gives no status.",
        StatusResisted => "They resist its status.",
        StatusStoppedByArmour => "Its status needs a blow that gets past ward and armour.",
        NoSuchStatus => "The catalogue had no such status at that time.",
        StatusNotBorne => "They do not have that status.",
        StatusGained => "They gain a status.",
        StatusRenewed => "Giving it again restarts its time and refills its ward.",
        StatusEnded => "A status ends.",
        StatusHasAPrice => "Its time ran out, so it has a price.",
        WardTook => "A ward takes damage before armour.",
        WardHeld => "The ward stops it.",
        HealingStopped => "A status stops all healing of them.",
        ItemUsedUp => "It uses up one of their items.",
        TooFewItems => "Nobody loses more than they have.",
    }
}

pub fn call_error(error: &CallError) -> String {
    match error {
        CallError::UnknownKeyword(word, Some(meant)) => {
            format!("“{word}” is not a call. Did you mean “{meant}”?")
        }
        CallError::UnknownKeyword(word, None) => {
            format!("“{word}” is not a call, a flavour word or “mass”.")
        }
        CallError::NoBaseCall => "A call ends with a word such as “single” or “heal”.".into(),
        CallError::OneTooMany(word) => {
            format!("“{word}” is one too many: a call has one base call and at most one flavour.")
        }
        CallError::BaseCallNotLast(base) => format!("“{base}” must come last."),
        CallError::NeverMass(base) => format!("There is no mass {base}."),
    }
}

/// A caller's warnings, or else the main reason and whatever more the player must act on.
pub fn ruling_summary(ruling: &Ruling) -> String {
    let mut reasons: Vec<_> = ruling.warnings().collect();
    if reasons.is_empty() {
        reasons.extend(ruling.main_reason());
        let must_be_played = [
            Reason::KnockedDown,
            Reason::StatusEnded,
            Reason::StatusGained,
            Reason::StatusResisted,
            Reason::RestLost,
            Reason::RiteBreak,
            Reason::RiteSpoiledByState,
        ];
        for why in must_be_played {
            if ruling.reasons.contains(&why) && !reasons.contains(&why) {
                reasons.push(why);
            }
        }
    }
    let sentences: Vec<_> = reasons
        .into_iter()
        .map(|why| reason_in(ruling, why))
        .collect();
    sentences.join(" ")
}
