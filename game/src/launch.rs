//! Opens the game in a window, on the desktop or in a browser.

use crate::app::App;
use crate::assets::Assets;
use crate::cabinet::Cabinet;
use crate::couch::{Couch, Kind, first_files};
use crate::flags::{FirstScreen, PlayFlags};
use crate::headless::Headless;
use crate::host::Host;
use crate::input::replay::Replay;
use crate::memory;
use crate::screens::{Next, Page, Screen, scores, setting_out::watch};
use crate::storage::Store;
use crate::toolbox::controls::SEATS;
use crate::toolbox::ticks;
use crate::toolbox::words::Words;
#[cfg(not(target_arch = "wasm32"))]
use crate::window::Stopped;
use crate::window::{MainLoop, Window, opening};
use fyrox::engine::GraphicsContextParams;

/// Bots get this long to win the round that `--screen festival` and `--screen gameover` show.
const LONGEST_PREVIEW_S: f32 = 900.0;

pub struct Launch {
    pub flags: PlayFlags,
    pub assets: Assets,
    pub store: Store,
    pub host: Box<dyn Host>,
    /// Watched instead of playing.
    pub replay: Option<Replay>,
}

impl Launch {
    /// The files that must arrive before it can open, if its assets are [`Assets::Fetched`].
    pub fn awaited_files(&self) -> Vec<std::path::PathBuf> {
        first_files(&self.flags, self.store.settings(), &*self.host, &self.assets)
    }

    /// The whole game on its first screen, with no window yet. Tests play it like this.
    pub async fn headless(self) -> Result<Cabinet, Words> {
        let window = opening::attributes(&self.assets);
        let graphics =
            GraphicsContextParams { window_attributes: window, vsync: true, ..GraphicsContextParams::default() };
        let mut headless = Headless::prepare(self.assets, graphics).await?;
        let first = self.flags.screen.or(self.flags.override_scene.as_ref().map(|_| FirstScreen::Play));
        let (loader, scene) = (&headless.loader, &mut headless.engine.scenes[headless.scene]);
        let app = App::new(Couch::new(self.flags, self.store, self.host, loader, scene)?);
        let mut game = Cabinet { headless, app };
        if matches!(first, Some(FirstScreen::Festival | FirstScreen::Gameover)) {
            finish_loading(&game.headless).await;
        }
        let next = match (self.replay, first) {
            (Some(replay), _) => watch(&mut game.app.couch, replay),
            (_, None | Some(FirstScreen::Title)) => Next::Stay,
            (_, Some(FirstScreen::Play)) => Next::Begin(Kind::Play),
            (_, Some(FirstScreen::Scores)) => scores::open(&mut game.app.couch),
            (_, Some(FirstScreen::Options)) => Next::Page(Page::Options),
            (_, Some(FirstScreen::Festival)) => {
                play_a_round(&mut game);
                Next::Stay
            }
            (_, Some(FirstScreen::Gameover)) => Next::Replace(Screen::game_over(play_a_round(&mut game))),
        };
        game.go(next);
        Ok(game)
    }

    /// The game with all that it needs for a window.
    async fn ready(self) -> Result<(Cabinet, Window), Words> {
        memory::shrink_skybox();
        let mut game = self.headless().await?;
        memory::give_back();
        let Headless { engine, scene, .. } = &mut game.headless;
        // The page takes its cover off at the first frame, which must not be blank.
        #[cfg(target_arch = "wasm32")]
        crate::sprites::batches::install_art(&game.app.couch.loader.assets, &engine.resource_manager);
        let window = Window::new(&mut engine.scenes[*scene]);
        Ok((game, window))
    }

    /// Starts the game on the web page.
    #[cfg(target_arch = "wasm32")]
    pub async fn play_in_a_browser(self) -> Result<(), Words> {
        let (game, window) = self.ready().await?;
        MainLoop::new(game, window).run(opening::connect()?);
        Ok(())
    }
}

/// The engine runs no script while anything is loading, and in a browser nothing loads while we are busy.
async fn finish_loading(game: &Headless) {
    let resources = game.engine.resource_manager.state().resources();
    for resource in resources {
        // One that fails has finished too.
        let _ = resource.await;
    }
}

/// Has bots play a real round at once, so that a screen opened directly has something true to show.
fn play_a_round(game: &mut Cabinet) -> &mut Couch {
    game.go(Next::Begin(Kind::Play));
    let helpers = std::mem::replace(&mut game.app.couch.players.helpers, [true; SEATS]);
    // Or a hard phase would end with no festival to show.
    let could_not_lose = std::mem::replace(&mut game.app.couch.session.run.board.setup.cannot_lose, true);
    for _ in 0..ticks(LONGEST_PREVIEW_S) {
        if !game.app.screen().lets_scripts_play() {
            break;
        }
        game.tick();
    }
    let couch = &mut game.app.couch;
    couch.session.run.board.setup.cannot_lose = could_not_lose;
    (couch.players.helpers, couch.mixer) = (helpers, Default::default());
    couch
}

/// Plays until the window is closed.
#[cfg(not(target_arch = "wasm32"))]
pub fn play_on_desktop(flags: PlayFlags, assets: Assets, replay: Option<Replay>) -> Result<(), Words> {
    // Better to hear of a wrong folder now than after a good run.
    if let Some(path) = flags.record.as_deref().map(std::path::Path::new) {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
        let fault = if path.is_dir() {
            Some("it is a folder".to_owned())
        } else {
            tempfile::tempfile_in(folder).err().map(|error| error.kind().to_string())
        };
        fault
            .map_or(Ok(()), |fault| Err(format!("{}: a recording cannot be written there: {fault}", path.display())))?;
    }
    let shelf = crate::storage::DiskShelf::for_user()?;
    let host = Box::new(crate::host::Desktop::new(shelf.folder().to_owned(), flags.print_state));
    let launch = Launch { flags, assets, store: Store::open(Box::new(shelf)), host, replay };
    let (game, window) = crate::headless::wait(launch.ready())?;
    crate::signals::listen();
    let played = opening::connect().map_err(Stopped::NeverOpened);
    match played.and_then(|events| MainLoop::new(game, window).run(events)) {
        Ok(()) => Ok(()),
        Err(Stopped::Broke(cause)) => Err(cause.into()),
        Err(Stopped::NeverOpened(cause)) => {
            #[cfg(target_os = "linux")]
            opening::try_another_way(&cause);
            Err(cause.into())
        }
    }
}
