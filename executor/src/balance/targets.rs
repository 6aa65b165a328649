//! A target, and whether a measure meets it.

#[derive(Debug, serde::Serialize)]
pub struct Target {
    pub name: String,
    /// Nothing if there was nothing to measure, such as a won round's length when none was won.
    pub value: Option<f64>,
    pub target: String,
    pub met: bool,
}

impl Target {
    pub fn shown_value(&self) -> String {
        self.value.map_or("none".to_owned(), |value| value.to_string())
    }
}

#[derive(Clone, Copy)]
pub enum Goal {
    AtLeast(f64),
    Above(f64),
    AtMost(f64),
    Between(f64, f64),
}

impl Goal {
    pub fn judge(self, name: impl Into<String>, value: Option<f64>) -> Target {
        let (target, met) = match self {
            Goal::AtLeast(low) => (format!("at least {low}"), value >= Some(low)),
            Goal::Above(low) => (format!("above {low}"), value > Some(low)),
            Goal::AtMost(high) => (format!("at most {high}"), value.is_some_and(|value| value <= high)),
            Goal::Between(low, high) => (format!("{low} to {high}"), value >= Some(low) && value <= Some(high)),
        };
        Target { name: name.into(), value: value.map(|value| (value * 100.0).round() / 100.0), target, met }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_judged_before_it_is_rounded_and_no_value_meets_nothing() {
        let met = |goal: Goal, value| goal.judge("", value).met;
        assert!(met(Goal::Between(3.0, 5.0), Some(3.0)) && met(Goal::AtMost(5.0), Some(5.0)));
        assert!(!met(Goal::Between(3.0, 5.0), Some(2.999)) && !met(Goal::Above(0.0), Some(0.0)));
        for goal in [Goal::AtLeast(0.0), Goal::Above(0.0), Goal::AtMost(5.0), Goal::Between(0.0, 5.0)] {
            assert!(!met(goal, None));
        }
    }
}
