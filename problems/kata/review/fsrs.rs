//! The FSRS-6 memory model, with its default parameters, no learning steps and no fuzz.

const W: [f64; 21] = [
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835,
    0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
];
const MIN_STABILITY: f64 = 0.001;
const MAX_INTERVAL_DAYS: f64 = 36_500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Again = 1,
    Hard,
    Good,
    Easy,
}

impl Grade {
    /// Reads `1` to `4`.
    pub fn parse(digit: &str) -> Option<Self> {
        match digit {
            "1" => Some(Self::Again),
            "2" => Some(Self::Hard),
            "3" => Some(Self::Good),
            "4" => Some(Self::Easy),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Again => "again",
            Self::Hard => "hard",
            Self::Good => "good",
            Self::Easy => "easy",
        }
    }

    fn number(self) -> f64 {
        f64::from(self as u8)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Memory {
    /// Days until recall falls to 90%.
    pub stability: f64,
    /// From 1 to 10.
    pub difficulty: f64,
}

impl Memory {
    pub fn first(grade: Grade) -> Self {
        Self {
            stability: W[grade as usize - 1],
            difficulty: first_difficulty(grade).clamp(1.0, 10.0),
        }
    }

    /// The chance of recall, some days after the last review.
    pub fn recall(self, days: i64) -> f64 {
        (1.0 + forgetting(0.9) * days.max(0) as f64 / self.stability).powf(-W[20])
    }

    /// Days until recall falls to `target`.
    pub fn interval(self, target: f64) -> i64 {
        (self.stability * forgetting(target) / forgetting(0.9))
            .round()
            .clamp(1.0, MAX_INTERVAL_DAYS) as i64
    }

    pub fn after(self, grade: Grade, days: i64) -> Self {
        let Self { stability: s, difficulty: d } = self;
        let surprise = 1.0 - self.recall(days);
        let stability = if days < 1 {
            let growth = (W[17] * (grade.number() - 3.0 + W[18])).exp() * s.powf(-W[19]);
            s * if grade == Grade::Again { growth } else { growth.max(1.0) }
        } else if grade == Grade::Again {
            let relearned =
                W[11] * d.powf(-W[12]) * ((s + 1.0).powf(W[13]) - 1.0) * (W[14] * surprise).exp();
            relearned.min(s * (-W[17] * W[18]).exp())
        } else {
            let ease = match grade {
                Grade::Hard => W[15],
                Grade::Easy => W[16],
                _ => 1.0,
            };
            s * (1.0 + ease * W[8].exp() * (11.0 - d) * s.powf(-W[9]) * (W[10] * surprise).exp_m1())
        };
        let damped = d - W[6] * (grade.number() - 3.0) * (10.0 - d) / 9.0;
        let reverted = damped + W[7] * (first_difficulty(Grade::Easy) - damped);
        Self { stability: stability.max(MIN_STABILITY), difficulty: reverted.clamp(1.0, 10.0) }
    }
}

fn first_difficulty(grade: Grade) -> f64 {
    W[4] + 1.0 - (W[5] * (grade.number() - 1.0)).exp()
}

/// How far along the forgetting curve recall equals `chance`.
fn forgetting(chance: f64) -> f64 {
    chance.powf(-1.0 / W[20]) - 1.0
}
