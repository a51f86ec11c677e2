//! The rules of both puzzles and the named ways of breaking them.

use super::Fault;
use crate::locale::{Locale, t};
use crate::puzzle::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Rule {
    Shape,
    Attacker,
    Boost,
    Victim,
    Laser,
    Bomb,
    Broken,
    Repair,
    Stop,
    Order,
    Reach,
    Together,
    Blocking,
    End,
    Limits,
}

impl Rule {
    /// A puzzle's rules, in the order of its statement.
    pub(crate) fn of(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Turret => &[
                Self::Shape,
                Self::Attacker,
                Self::Boost,
                Self::Victim,
                Self::Laser,
                Self::Bomb,
                Self::Broken,
                Self::Repair,
                Self::Stop,
                Self::Limits,
            ],
            Kind::Expansion => &[
                Self::Order,
                Self::Reach,
                Self::Together,
                Self::Blocking,
                Self::End,
                Self::Limits,
            ],
        }
    }

    /// The name in JSON and message keys.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Shape => "shape",
            Self::Attacker => "attacker",
            Self::Boost => "boost",
            Self::Victim => "victim",
            Self::Laser => "laser",
            Self::Bomb => "bomb",
            Self::Broken => "broken",
            Self::Repair => "repair",
            Self::Stop => "stop",
            Self::Order => "order",
            Self::Reach => "reach",
            Self::Together => "together",
            Self::Blocking => "blocking",
            Self::End => "end",
            Self::Limits => "limits",
        }
    }

    /// A word or two.
    pub(crate) fn name(self, locale: Locale) -> String {
        t!(locale, format!("rule-name-{}", self.id()))
    }

    /// The rule in one line.
    pub(crate) fn words(self, locale: Locale) -> String {
        t!(locale, format!("rule-{}", self.id()))
    }
}

macro_rules! mistakes {
    ($($kind:ident { $($name:ident $id:literal $rule:ident,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Mistake {
            $($($name,)*)*
        }

        impl Mistake {
            pub(crate) fn of(kind: Kind) -> &'static [Self] {
                match kind {
                    $(Kind::$kind => &[$(Self::$name),*],)*
                }
            }

            pub(crate) fn kind(self) -> Kind {
                match self {
                    $($(Self::$name)|* => Kind::$kind,)*
                }
            }

            /// The name in JSON and message keys.
            pub(crate) fn id(self) -> &'static str {
                match self {
                    $($(Self::$name => $id,)*)*
                }
            }

            pub(crate) fn rule(self) -> Rule {
                match self {
                    $($(Self::$name => Rule::$rule,)*)*
                }
            }
        }
    };
}

mistakes! {
    Turret {
        NForM "n-for-m" Shape,
        AttackerRecencyReversed "attacker-recency-reversed" Attacker,
        AttackerSumReversed "attacker-sum-reversed" Attacker,
        AttackerColumnReversed "attacker-column-reversed" Attacker,
        SumSkipped "sum-skipped" Attacker,
        FirstAttackForgotten "first-attack-forgotten" Attacker,
        RecencyNotKept "recency-not-kept" Attacker,
        RecencyCountsAttacks "recency-counts-attacks" Attacker,
        VictimCountsAsAttacker "victim-counts-as-attacker" Attacker,
        BoostNotKept "boost-not-kept" Boost,
        BoostMissing "boost-missing" Boost,
        DamageBeforeBoost "damage-before-boost" Boost,
        VictimRecencyReversed "victim-recency-reversed" Victim,
        VictimSumReversed "victim-sum-reversed" Victim,
        VictimColumnReversed "victim-column-reversed" Victim,
        AttacksItself "attacks-itself" Victim,
        LaserDoesNotWrap "laser-does-not-wrap" Laser,
        DirectionOrder "direction-order" Laser,
        PathChosenBackwards "path-chosen-backwards" Laser,
        AdjacentVictimBombed "adjacent-victim-bombed" Laser,
        DamageBeforeSearch "damage-before-search" Laser,
        LaserHitsAttacker "laser-hits-attacker" Laser,
        LaserHitsVictimTwice "laser-hits-victim-twice" Laser,
        SplashHitsAttacker "splash-hits-attacker" Bomb,
        SplashShape "splash-shape" Bomb,
        NegativeNotBroken "negative-not-broken" Broken,
        HitFlagsKept "hit-flags-kept" Repair,
        AttackerRepaired "attacker-repaired" Repair,
        VictimRepaired "victim-repaired" Repair,
        SplashedRepaired "splashed-repaired" Repair,
        BrokenRepaired "broken-repaired" Repair,
        RepairMissing "repair-missing" Repair,
        NoStop "no-stop" Stop,
        MinimumStartsAt5000 "minimum-starts-at-5000" Limits,
        PathSearchTooSlow "path-search-too-slow" Limits,
    }
    Expansion {
        ScanOrder "scan-order" Order,
        ReverseOrder "reverse-order" Order,
        StraightLines "straight-lines" Reach,
        DepthFirst "depth-first" Reach,
        SpeedCapped "speed-capped" Reach,
        SpeedIgnored "speed-ignored" Reach,
        OneStepTooFar "one-step-too-far" Reach,
        CastleByCastle "castle-by-castle" Together,
        OneCastle "one-castle" Together,
        StaticDistances "static-distances" Blocking,
        WaitsForFullBoard "waits-for-full-board" End,
        EndsWhenOneIsStuck "ends-when-one-is-stuck" End,
        LoopsSTimes "loops-s-times" Limits,
        RescansBoard "rescans-board" Limits,
    }
}

impl Mistake {
    /// The ways in which programs make this mistake, each to be played alone. One that only costs time has none.
    pub(crate) fn forms(self) -> impl Iterator<Item = Fault> {
        Fault::all(self.kind())
            .iter()
            .copied()
            .filter(move |fault| fault.mistake() == Some(self))
    }

    /// What the program does, in one line.
    pub(crate) fn words(self, locale: Locale) -> String {
        t!(locale, format!("mistake-{}", self.id()))
    }
}
