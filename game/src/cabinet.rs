//! The whole game: an engine, and the screens that play on it. The window ticks it, and so do tests.

use crate::app::App;
use crate::headless::{Headless, run_scripts};
use crate::run::Run;
use crate::screens::Next;

pub struct Cabinet {
    pub headless: Headless,
    pub app: App,
}

impl Cabinet {
    pub fn tick(&mut self) {
        let Headless { engine, scene, .. } = &mut self.headless;
        self.app.before_scripts(&mut engine.scenes[*scene]);
        run_scripts(engine, &mut self.app.couch.session.run);
        self.app.after_scripts(&mut engine.scenes[*scene]);
    }

    /// Changes screens at once.
    pub fn go(&mut self, next: Next) {
        self.app.go(next, &mut self.headless.engine.scenes[self.headless.scene]);
    }

    pub fn run(&self) -> &Run {
        &self.app.couch.session.run
    }
}
