//! A rare wait, boxed so that a connection which is not waiting pays nothing for it.

use std::task::{Context, Poll, ready};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

pub struct Slot<T>(Option<BoxFuture<'static, T>>);

impl<T> Slot<T> {
    pub fn empty() -> Self {
        Self(None)
    }

    pub fn set(&mut self, wait: impl Future<Output = T> + Send + 'static) {
        self.0 = Some(wait.boxed());
    }

    pub fn is_waiting(&self) -> bool {
        self.0.is_some()
    }

    /// Pending while it is empty, which it is again once the wait is over.
    pub fn poll(&mut self, cx: &mut Context<'_>) -> Poll<T> {
        let Some(wait) = &mut self.0 else { return Poll::Pending };
        let output = ready!(wait.poll_unpin(cx));
        self.0 = None;
        Poll::Ready(output)
    }
}
