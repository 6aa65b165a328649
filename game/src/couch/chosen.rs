//! The level that was chosen. In a browser the usual one is opened only when it is needed, so the lobby shows sooner.

use crate::level::{FIRST_LEVEL, Level, Loader};
use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

pub struct Chosen {
    level: OnceCell<Rc<Level>>,
    loader: Loader,
}

impl Chosen {
    pub(super) fn usual(loader: &Loader) -> Chosen {
        Chosen { level: OnceCell::new(), loader: loader.clone() }
    }

    pub(crate) fn set(&mut self, level: Rc<Level>) {
        self.level = level.into();
    }

    /// With nothing, it is the usual level.
    pub(crate) fn if_open(&self) -> Option<&Rc<Level>> {
        self.level.get()
    }
}

impl Deref for Chosen {
    type Target = Rc<Level>;

    fn deref(&self) -> &Rc<Level> {
        let open = || self.loader.level(FIRST_LEVEL).expect("the page fetches it before the game starts");
        self.level.get_or_init(|| open().into())
    }
}
