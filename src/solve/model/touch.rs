//! What a command asks of one variable, and does to it.

use crate::story::{Value, VarId};

/// Sorted ranges with both ends included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ValueSet(pub Vec<(Value, Value)>);

impl ValueSet {
    pub fn range(low: Value, high: Value) -> Self {
        Self(vec![(low, high)])
    }

    pub fn contains(&self, value: Value) -> bool {
        self.0.iter().any(|&(low, high)| low <= value && value <= high)
    }

    /// The part inside a range, and the part outside it.
    pub fn split(&self, low: i64, high: i64) -> (Self, Self) {
        let clip = |low: i64, high: i64| {
            let clipped = self.0.iter().map(move |&(from, to)| (low.max(from.into()), high.min(to.into())));
            clipped.filter(|(from, to)| from <= to).map(|(from, to)| (from as Value, to as Value))
        };
        if low > high {
            return (Self(Vec::new()), self.clone());
        }
        (Self(clip(low, high).collect()), Self(clip(i64::MIN, low - 1).chain(clip(high + 1, i64::MAX)).collect()))
    }

    pub fn only(&self) -> Option<Value> {
        match self.0[..] {
            [(low, high)] if low == high => Some(low),
            _ => None,
        }
    }
}

/// Adds, then clamps. Any run of sets and clamped additions comes down to one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Update {
    add: i64,
    min: Value,
    max: Value,
}

impl Update {
    pub fn none(max: Value) -> Self {
        Self { add: 0, min: 0, max }
    }

    pub fn set(value: Value) -> Self {
        Self { add: 0, min: value, max: value }
    }

    pub fn then_add(self, by: Value, max: Value) -> Self {
        let shifted = |bound: Value| bound.saturating_add(by).clamp(0, max);
        Self { add: self.add + i64::from(by), min: shifted(self.min), max: shifted(self.max) }
    }

    pub fn apply(self, value: Value) -> Value {
        (i64::from(value) + self.add).clamp(self.min.into(), self.max.into()) as Value
    }

    /// The range of earlier values that end up in `low..=high`.
    pub fn sources(self, low: Value, high: Value) -> (i64, i64) {
        if self.max < low || self.min > high {
            return (1, 0);
        }
        let first = if self.min >= low { 0 } else { i64::from(low) - self.add };
        (first, if self.max <= high { Value::MAX.into() } else { i64::from(high) - self.add })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Touch {
    pub var: VarId,
    /// The values that it must have beforehand, if that matters.
    pub needs: Option<ValueSet>,
    pub update: Option<Update>,
}

impl Touch {
    pub fn allows(&self, value: Value) -> bool {
        self.needs.as_ref().is_none_or(|needs| needs.contains(value))
    }

    pub fn after(&self, value: Value) -> Value {
        self.update.map_or(value, |update| update.apply(value))
    }
}
