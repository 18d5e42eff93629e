//! How much each link of the walk, and each kind of statement, counts.
//!
//! A suspect's score is the product of the factors on the way to it. They were fitted on the
//! seeded faults of `benches/diagnosis`.

use std::ops::Mul;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Factor {
    // How sure a symptom is of a lead.
    Certain,
    Nearby,
    Afterwards,
    LoopOverFish,
    LastWrite,
    Miswritten,
    Unwritten,
    LastHolder,
    Printed,
    Redirects,
    BeforeCrash,

    // Links.
    Copy,
    Operand,
    Key,
    Container,
    Guard,
    Rival,
    Confirmed,
    IntoRightTurn,

    // Decisions.
    Unrelated,
    LoopGoesOn,
    LoopEnds,
    Jump,

    // Where a write may be missing.
    BesideSibling,
    BesideOther,
    LoopMissesIt,
    AtBite,
    AtUndo,
    AtCall,
    Shares,
    GlobalCounter,
    SharedEarlier,
    MadeWithout,
    Drops,
    NoNumber,
    UnprovenInput,
    WrongSum,
    Shadows,
    HandsOn,
    Stray,
    OtherFish,
    NoRound,
    SameFish,
    EndOfMove,
    StartOfMove,
    AtKill,
    AtMark,
    AtVacated,
    AfterPrey,
    AfterBite,
    GlobalBackup,
    OneWay,
    CutsOff,
    EarlierWrite,
    AfterMove,
    Unturned,
    InMove,
    Reading,
    Storing,
    Zero,
    InCopy,
    KeyOfCopy,
    Allocates,
    InHead,
    Overrun,
    JustShort,
    WholeCount,
    BesideFilling,
    BesideLater,
    SameRow,
    AtBranchEnd,
    AfterTotal,
    AtMeal,
    InLeftBranch,
    AtBiteSibling,
    AtUndoSibling,
    GlobalSea,
    GlobalNumber,
    Aliases,
    TakesOn,

    // What a suspect does.
    Step,
    Compares,
    Connects,
    Computes,
    Reads,
    Calls,
    Copies,
    Makes,
    Receives,
    Seed,
    Origin,

    // How it has done before.
    RanBefore,
    RanOften,
    SameBefore,
}

impl Factor {
    fn weight(self) -> f64 {
        use Factor::*;
        match self {
            Certain => 1.0,
            Nearby => 0.16,
            Afterwards => 0.26,
            LoopOverFish => 1.7,
            LastWrite => 5.3,
            Miswritten => 1.2,
            Unwritten => 0.9,
            LastHolder => 0.26,
            Printed => 1.3,
            Redirects => 3.0,
            BeforeCrash => 2.1,
            Copy => 0.85,
            Operand => 0.52,
            Key => 0.55,
            Container => 1.0,
            Guard => 0.11,
            Rival => 0.34,
            Confirmed => 0.054,
            IntoRightTurn => 0.9,
            Unrelated => 0.4,
            LoopGoesOn => 0.44,
            LoopEnds => 0.63,
            Jump => 0.8,
            BesideSibling => 1.1,
            BesideOther => 0.32,
            LoopMissesIt => 2.0,
            AtBite => 0.1,
            AtUndo => 0.5,
            AtCall => 0.73,
            Shares => 87.0,
            HandsOn => 0.4,
            EarlierWrite => 0.13,
            AfterMove => 0.26,
            Unturned => 0.78,
            InMove => 0.12,
            Reading => 0.75,
            Storing => 0.91,
            Zero => 0.48,
            InCopy => 0.24,
            KeyOfCopy => 0.34,
            Allocates => 0.11,
            InHead => 0.5,
            Overrun => 0.68,
            JustShort => 9.9,
            WholeCount => 0.092,
            BesideFilling => 0.73,
            BesideLater => 0.15,
            SameRow => 5.8,
            AtBranchEnd => 0.19,
            AfterTotal => 0.5,
            AtMeal => 0.79,
            InLeftBranch => 0.33,
            AtBiteSibling => 1.6,
            AtUndoSibling => 1.5,
            GlobalSea => 0.17,
            GlobalNumber => 0.6,
            Aliases => 4.6,
            TakesOn => 1.1,
            SameFish => 0.73,
            EndOfMove => 0.25,
            StartOfMove => 0.18,
            AtKill => 1.6,
            AtMark => 1.3,
            AtVacated => 0.96,
            AfterPrey => 0.63,
            AfterBite => 2.1,
            GlobalBackup => 2.2,
            OneWay => 4.0,
            CutsOff => 45.0,
            Stray => 2.9,
            OtherFish => 0.63,
            NoRound => 0.45,
            SharedEarlier => 2.9,
            MadeWithout => 1.4,
            Drops => 30.0,
            NoNumber => 0.73,
            UnprovenInput => 6.4,
            WrongSum => 4.8,
            Shadows => 7.8,
            GlobalCounter => 30.0,
            Step => 1.2,
            Compares => 0.29,
            Connects => 1.3,
            Computes => 0.51,
            Reads => 0.18,
            Calls => 0.096,
            Copies => 0.43,
            Makes => 0.15,
            Receives => 0.065,
            Seed => 1.2,
            Origin => 1.2,
            RanBefore => 0.76,
            RanOften => 0.77,
            SameBefore => 0.34,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Score(pub f64, pub Vec<Factor>);

impl Score {
    pub fn of(factor: Factor) -> Self {
        Self(factor.weight(), vec![factor])
    }
}

impl Score {
    /// With a factor, if it applies.
    pub fn and(self, applies: bool, factor: Factor) -> Self {
        if applies { self * factor } else { self }
    }
}

impl Mul<Factor> for &Score {
    type Output = Score;

    fn mul(self, factor: Factor) -> Score {
        Score(self.0 * factor.weight(), [&self.1[..], &[factor]].concat())
    }
}

impl Mul<Factor> for Score {
    type Output = Score;

    fn mul(self, factor: Factor) -> Score {
        &self * factor
    }
}
