//! The calls that a solution made on one river, as its driver recorded them.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Trace {
    /// What the solution said of the river.
    pub answer: bool,
    pub functions: Vec<Function>,
    /// In the order in which they were made. A call is known by its index here.
    pub calls: Vec<Entered>,
    /// In the order in which they happened. A result that means neither true nor false is left out.
    pub returns: Vec<Return>,
}

#[derive(Clone, PartialEq, Eq, Deserialize)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
}

#[derive(Deserialize)]
pub struct Entered {
    /// An index of [`Trace::functions`].
    pub function: usize,
    pub parent: Option<usize>,
    /// For each parameter: its integer, the integers of its tuple, or nothing.
    pub arguments: Vec<Vec<i64>>,
}

#[derive(Clone, Deserialize)]
pub struct Return {
    pub call: usize,
    /// `True`, `False`, `None`, `1` or `0`.
    pub result: String,
    pub line: usize,
}

/// Where an integer is among the arguments of a call.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub parameter: usize,
    /// Its place in a tuple, or else 0.
    pub item: usize,
}

impl Trace {
    /// `None` if the text is no trace, as when there were too many calls to record.
    pub fn parse(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// The nearest call of the same function that this one is inside, through any helpers.
    pub fn caller_of(&self, call: usize) -> Option<usize> {
        let function = self.calls[call].function;
        let mut ancestor = self.calls[call].parent?;
        while self.calls[ancestor].function != function {
            ancestor = self.calls[ancestor].parent?;
        }
        Some(ancestor)
    }

    pub fn function_of(&self, call: usize) -> &Function {
        &self.functions[self.calls[call].function]
    }
}

impl Entered {
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        for (parameter, integers) in self.arguments.iter().enumerate() {
            for item in 0..integers.len() {
                slots.push(Slot { parameter, item });
            }
        }
        slots
    }

    pub fn integer(&self, slot: Slot) -> Option<i64> {
        self.arguments.get(slot.parameter)?.get(slot.item).copied()
    }
}

impl Return {
    pub fn truth(&self) -> bool {
        self.result == "True" || self.result == "1"
    }
}
