//! Which rewards of an open round nobody may see yet.

use std::sync::Arc;

/// The default covers nothing. A clone is cheap, and stays as it was when more is uncovered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cover(Option<Arc<Vec<bool>>>);

impl Cover {
    pub fn all(columns: usize) -> Self {
        Self(Some(Arc::new(vec![true; columns])))
    }

    /// Whether this is an open round, even if all has been uncovered since.
    pub fn is_in_use(&self) -> bool {
        self.0.is_some()
    }

    pub fn hides(&self, column: usize) -> bool {
        self.0.as_ref().is_some_and(|covered| covered[column])
    }

    pub fn lift(&mut self, column: usize) {
        if let Some(covered) = &mut self.0 {
            Arc::make_mut(covered)[column] = false;
        }
    }
}
