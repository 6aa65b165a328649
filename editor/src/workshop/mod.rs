//! The editor plugin. It listens to the editor, and keeps the panel, the overlays and the camera in step with it.

mod placing;
mod requests;
mod sharing;
mod view;
mod windows;

use crate::autosave::Autosave;
use crate::bots::{BotTrials, window::BotWindow};
use crate::desk::Desk;
use crate::draft::Draft;
use crate::letters::Letters;
use crate::panel::{Panel, Request};
use crate::phase_table::PhaseTable;
use crate::play::Running;
use crate::share::Shared;
use crate::sprite_picker::{self, SpritePicker};
use crate::state::StatePrinter;
use crate::survey::Survey;
use crate::true_colours::TrueColours;
use crate::typing::{self, Typing};
use crate::{arrange, camera, inspector, levels, magnet, menus, own_art, play, shortcuts};
use crate::{campaign::CampaignWindow, palette::Palette, parts::Part, project::Project, year::form::Form};
use fyrox::core::algebra::Vector2;
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::message::UiMessage;
use fyrox::scene::{Scene, camera::Projection};
use fyroxed_base::scene::clipboard::Clipboard;
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin, scene::GameScene};
use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::path::PathBuf;
use std::rc::Rc;
use std::thread::JoinHandle;
use std::time::SystemTime;
use vineguard_game::level::Loader;
use vineguard_game::level_check::Problem;
use vineguard_game::scripts::Director;
use vineguard_game::toolbox::geometry::Point;

#[derive(Default)]
pub struct Workshop {
    panel: Panel,
    survey: Survey,
    surveying: Option<JoinHandle<Survey>>,
    edited: bool,
    surveyed_act: usize,
    /// When the level's own pictures and sounds were written, as of the last survey.
    stamps: Vec<Option<SystemTime>>,
    printer: Option<StatePrinter>,
    /// For each open file, what loading it dropped. That can only be seen in the file, until it is saved.
    lost: HashMap<PathBuf, Vec<Problem>>,
    trials: BotTrials,
    magnet: magnet::Magnet,
    pass: Option<Rc<RefCell<TrueColours>>>,
    inspector_changed: bool,
    just_opened: bool,
    /// The size of view that the camera was last fitted to.
    framed_for: Option<Vector2<f32>>,
    game: Option<Running>,
    autosave: Autosave,
    table: PhaseTable,
    sprites: SpritePicker,
    form: Form,
    bots: BotWindow,
    campaign: CampaignWindow,
    palette: Palette,
    typing: Typing,
    letters: Letters,
    draft: Draft,
    project: Project,
    /// The path of each level that there is.
    levels: Vec<String>,
    /// The game's own, which the survey asks.
    loader: Option<Loader>,
    /// What the next click on the level puts down.
    in_hand: Option<Part>,
    /// A picture that waits to be made smaller, and where it is to go.
    too_large: Option<(PathBuf, Point)>,
    /// What was copied in a level that has been closed.
    clipboard: Clipboard,
    /// A request that reads the whole level. It waits for the end of the frame, when all that was typed is in that.
    postponed: Option<Request>,
    /// What to share, once it is saved.
    share_wanted: Option<Request>,
    just_saved: Vec<PathBuf>,
    sharing: Option<JoinHandle<Result<Shared, String>>>,
}

impl EditorPlugin for Workshop {
    fn on_start(&mut self, editor: &mut Editor) {
        vineguard_game::sprites::batches::install_art(&crate::levels::assets(), &editor.engine.resource_manager);
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        (self.panel, self.table, self.sprites) = (Panel::new(ctx), PhaseTable::new(ctx), SpritePicker::new(ctx));
        (self.form, self.bots, self.campaign) = (Form::new(ctx), BotWindow::new(ctx), CampaignWindow::new(ctx));
        self.palette = Palette::new(editor.engine.user_interfaces.first_mut());
        self.loader = levels::headless().ok().map(|headless| headless.loader);
        let read = Project::read(Path::new(".")).map(|project| self.project = project);
        self.report(read, editor);
        menus::tidy(editor);
        menus::take_away_maximising(editor.engine.user_interfaces.first());
        camera::hide_compass(&editor.scene_viewer, editor.engine.user_interfaces.first());
        editor.message_sender.send(Message::SetAssetBrowserCurrentDir("data/prefabs".into()));
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.autosave.edited(editor);
        (self.edited, self.inspector_changed, self.form.on_the_card) = (true, true, None);
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        (self.survey, self.surveying, self.trials) = Default::default();
        self.edited = true;
        arrange::tool::install(editor);
        self.change_level(editor);
        self.panel.offer_recovery(self.autosave.offer(editor), editor.engine.user_interfaces.first());
    }

    fn on_mode_changed(&mut self, editor: &mut Editor) {
        // The last game closes when the next one starts.
        self.game = Running::take_over(editor).or(self.game.take());
    }

    fn on_exit(&mut self, _: &mut Editor) {
        self.game = None;
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::LoadScene(path) => {
                self.report(levels::mend(path), editor);
                levels::forget_painted_tiles(&editor.engine.resource_manager);
            }
            Message::CloseScene(_) => self.gather_clipboards(editor),
            Message::Exit { force: true } => self.autosave.leave(),
            Message::AddScene { path, .. } => {
                self.just_opened = true;
                self.autosave.opening(path);
                self.lost.insert(path.clone(), levels::lost_in_loading(path).unwrap_or_default());
            }
            Message::SelectionChanged { .. } => {
                inspector::forget(editor.engine.user_interfaces.first_mut());
                editor.message_sender.send(Message::ForceSync);
            }
            Message::SaveScene { path, .. } => {
                self.lost.remove(path);
                self.just_saved.push(path.clone());
            }
            Message::SetEditorCameraProjection(Projection::Orthographic(_)) => self.framed_for = None,
            Message::SwitchMode | Message::SwitchToBuildMode { .. } => {
                play::prepare(&mut editor.settings, self.panel.choice)
            }
            _ => {}
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if self.typing.follow(message, editor.scene_viewer.frame().to_base(), editor.engine.user_interfaces.first_mut())
        {
            return;
        }
        self.draft.follow(message, editor.engine.user_interfaces.first_mut());
        // Keys that a designer has chosen in Fyrox's settings were recorded by their places.
        let has_the_usual_keys = editor.settings.key_bindings == Default::default();
        if has_the_usual_keys && self.letters.follow(message, editor.engine.user_interfaces.first()) {
            return;
        }
        self.magnet.follow(Some(message), editor);
        menus::hide_old_editions(message, editor.engine.user_interfaces.first());
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(sprite) = self.sprites.handle(message, ui) {
            let result = requests::edit("Sprite", editor, |desk| Ok(sprite_picker::pick(desk, &sprite)));
            self.report(result, editor);
        }
        let placed = self.follow_the_palette(message, editor);
        self.report(placed, editor);
        let ui = editor.engine.user_interfaces.first();
        let request = (self.panel.handle(message, ui))
            .or_else(|| self.table.handle(message, ui))
            .or_else(|| self.form.handle(message, ui).map(Request::Year))
            .or_else(|| self.campaign.handle(message, ui))
            .or_else(|| self.bots.buttons.clicked(message));
        if let Some(request) = request.or_else(|| shortcuts::take(message, editor)) {
            let result = self.serve(request, editor);
            self.report(result, editor);
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if cfg!(target_os = "macos") {
            typing::take_command_for_control(editor.engine.user_interfaces.first_mut());
        }
        // Fyrox takes in new files only when the window gains the keys, and by then the Asset Browser has left them out.
        editor.engine.resource_manager.state().process_filesystem_events();
        if self.is_busy() {
            stay_awake(editor);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.magnet.follow(None, editor);
        if std::mem::take(&mut self.inspector_changed) {
            let is_director =
                |desk: Desk| desk.selected.iter().any(|it| desk.scene.graph[*it].has_script::<Director>());
            let shows_director = Desk::of(editor).is_some_and(is_director);
            inspector::tidy(editor.engine.user_interfaces.first(), shows_director);
        }
        for result in [self.finish_saving(editor), self.serve_the_postponed(editor), self.autosave.update(editor)] {
            self.report(result, editor);
        }
        self.typing.settle(editor.scene_viewer.frame().to_base(), editor.engine.user_interfaces.first_mut());
        self.palette.previews.show_the_finished(editor.engine.user_interfaces.first());
        self.refresh_windows(editor);
        self.check(editor);

        camera::draw_only_what_shows(editor);
        self.aim(editor);
        self.draw(editor);
        let busy = self.is_busy();
        self.printer.iter_mut().for_each(|printer| printer.print(editor, busy));
    }
}

impl Workshop {
    pub fn new(printing: bool) -> Workshop {
        Workshop { printer: printing.then(StatePrinter::default), ..Workshop::default() }
    }

    fn is_busy(&self) -> bool {
        self.surveying.is_some()
            || self.trials.is_running()
            || self.autosave.is_busy()
            || self.sharing.is_some()
            || self.share_wanted.is_some()
            || self.palette.previews.are_awaited()
    }

    fn report(&self, result: Result<(), String>, editor: &Editor) {
        if let Err(cause) = result {
            self.panel.complain(cause, editor.engine.user_interfaces.first());
        }
    }

    /// Takes in a finished survey, and begins the next if the level has been edited since.
    fn check(&mut self, editor: &mut Editor) {
        let path = editor.scenes.current_scene_entry_ref().path.clone().unwrap_or_default();
        if let Some(finished) = self.surveying.take_if(|job| job.is_finished()) {
            let failed = |_| Survey { problems: vec![Problem::of_level("The check crashed.")], ..Survey::default() };
            self.survey = finished.join().unwrap_or_else(failed);
            let lost = self.lost.get(&path).into_iter().flatten();
            let problems = lost.chain(&self.survey.problems).cloned().collect();
            self.panel.show_problems(problems, editor.engine.user_interfaces.first_mut());
            self.panel.show_usage(self.survey.usage, editor.engine.user_interfaces.first());
        }
        let stamps = Desk::of(editor).map(|desk| own_art::stamps(&desk)).unwrap_or_default();
        self.edited |= std::mem::replace(&mut self.stamps, stamps) != self.stamps;
        self.edited |= std::mem::replace(&mut self.surveyed_act, self.panel.act) != self.panel.act;
        if self.surveying.is_none() && std::mem::take(&mut self.edited) {
            // A prefab is not a level, and would be told that it lacks everything.
            let level = copy_of_level(editor).filter(|_| !path.starts_with("data/prefabs"));
            self.surveying = level
                .zip(self.loader.clone())
                .map(|(level, loader)| Survey::begin(level, levels::assets(), loader, self.panel.act));
            if self.surveying.is_none() {
                self.panel.show_problems(Vec::new(), editor.engine.user_interfaces.first_mut());
            }
        }
    }
}

/// The editor sleeps when nobody touches it, and would miss our threads' answers. Any message buys a few frames.
fn stay_awake(editor: &Editor) {
    editor.message_sender.send(Message::LocateObject { handle: Default::default() });
}

/// The open level as Save would write it, without the editor's camera and arrows.
fn copy_of_level(editor: &mut Editor) -> Option<Scene> {
    let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
    Some(open.make_purified_scene(&mut editor.engine))
}
