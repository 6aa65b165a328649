//! The editor plugin. It listens to the editor, and keeps the panel, the overlays and the camera in step with it.

mod requests;

use crate::autosave::Autosave;
use crate::bots::BotTrials;
use crate::desk::Desk;
use crate::overlays::{self, Facts};
use crate::panel::{Panel, Request};
use crate::phase_table::PhaseTable;
use crate::play::Running;
use crate::share::{Form, Shared};
use crate::sprite_picker::{self, SpritePicker};
use crate::survey::Survey;
use crate::true_colours::TrueColours;
use crate::{arrange, camera, inspector, levels, light, magnet, menus, phases, play, shortcuts};
use fyrox::core::{algebra::Vector2, pool::Handle};
use fyrox::engine::{ApplicationLoopController, GraphicsContext};
use fyrox::graph::SceneGraph;
use fyrox::gui::message::UiMessage;
use fyrox::scene::{Scene, camera::Projection, node::Node, tilemap::TileMap};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin, scene::GameScene};
use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::thread::JoinHandle;
use vineguard_game::level_check::Problem;
use vineguard_game::show::{self, Canvas, Painter};

#[derive(Default)]
pub struct Workshop {
    panel: Panel,
    survey: Survey,
    surveying: Option<JoinHandle<Survey>>,
    edited: bool,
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
    /// Save or Share, until the end of the frame.
    save_wanted: Option<Request>,
    /// How to share the level, once it is saved.
    share_wanted: Option<Form>,
    just_saved: Vec<PathBuf>,
    sharing: Option<JoinHandle<Result<Shared, String>>>,
}

impl EditorPlugin for Workshop {
    fn on_start(&mut self, editor: &mut Editor) {
        show::install_art(&editor.engine.resource_manager);
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        (self.panel, self.table, self.sprites) = (Panel::new(ctx), PhaseTable::new(ctx), SpritePicker::new(ctx));
        menus::tidy(editor);
        camera::hide_compass(&editor.scene_viewer, editor.engine.user_interfaces.first());
        editor.message_sender.send(Message::SetAssetBrowserCurrentDir("data/prefabs".into()));
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.autosave.edited(editor);
        (self.edited, self.inspector_changed) = (true, true);
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        (self.survey, self.surveying, self.trials) = Default::default();
        self.edited = true;
        arrange::tool::install(editor);
        self.panel.say("", editor.engine.user_interfaces.first());
        self.panel.offer_recovery(self.autosave.offer(editor).is_some(), editor.engine.user_interfaces.first());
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
        self.magnet.follow(Some(message), editor);
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(sprite) = self.sprites.handle(message, &editor.engine.resource_manager, ui) {
            let result = requests::edit("Sprite", editor, |desk| Ok(sprite_picker::pick(desk, &sprite)));
            self.report(result, editor);
        }
        let request = self.panel.handle(message, editor.engine.user_interfaces.first());
        if let Some(request) =
            request.or_else(|| self.table.handle(message)).or_else(|| shortcuts::take(message, editor))
        {
            let result = self.serve(request, editor);
            self.report(result, editor);
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if self.surveying.is_some() || self.trials.is_running() || self.autosave.is_busy() || self.sharing.is_some() {
            stay_awake(editor);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.magnet.follow(None, editor);
        if std::mem::take(&mut self.inspector_changed) {
            inspector::tidy(editor.engine.user_interfaces.first());
        }
        for result in [self.finish_saving(editor), self.autosave.update(editor)] {
            self.report(result, editor);
        }
        if self.table.window.is_open(editor.engine.user_interfaces.first()) {
            let phases = Desk::of(editor).map(|desk| phases::of(&desk)).unwrap_or_default();
            self.table.show(phases, editor.engine.user_interfaces.first_mut());
        }
        self.check(editor);
        if self.trials.poll() {
            self.panel.say(self.trials.summary(), editor.engine.user_interfaces.first());
        }
        camera::draw_only_what_shows(editor);
        self.aim(editor);
        self.draw(editor);
    }
}

impl Workshop {
    fn report(&self, result: Result<(), String>, editor: &Editor) {
        if let Err(cause) = result {
            self.panel.say(cause, editor.engine.user_interfaces.first());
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
        }
        if self.surveying.is_none() && std::mem::take(&mut self.edited) {
            // A prefab is not a level, and would be told that it lacks everything.
            let level = copy_of_level(editor).filter(|_| !path.starts_with("data/prefabs"));
            self.surveying = level.map(Survey::begin);
            if self.surveying.is_none() {
                self.panel.show_problems(Vec::new(), editor.engine.user_interfaces.first_mut());
            }
        }
    }

    fn aim(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        if std::mem::take(&mut self.just_opened) {
            camera::choose_2d(&editor.scene_viewer, ui);
        }
        let view = editor.scene_viewer.frame_bounds(ui).size;
        let Some(open) = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>() else { return };
        let graph = &mut editor.engine.scenes[open.scene].graph;
        if !graph[open.camera_controller.camera].projection().is_perspective()
            && self.framed_for.replace(view) != Some(view)
        {
            camera::frame(open, graph, view);
        }
    }

    fn draw(&mut self, editor: &mut Editor) {
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(open) = entry.controller.downcast_ref::<GameScene>() else { return };
        let scene = &mut editor.engine.scenes[open.scene];
        light::show_phase(&mut scene.graph, self.panel.choice.phase);
        let selected =
            entry.selection.as_graph().and_then(|picked| scene.graph.try_get_node(*picked.nodes().first()?).ok());
        if let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context {
            let pass = self.pass.get_or_insert_with(|| {
                let pass = Rc::new(RefCell::new(TrueColours::default()));
                graphics.renderer.add_render_pass(pass.clone());
                pass
            });
            let painting_tiles = selected.is_some_and(|node| node.cast::<TileMap>().is_some());
            pass.replace(TrueColours { scene: open.scene, painting_tiles });
        }
        let mut painter = Painter::new(1, 0);
        let facts = Facts { scene, selected, survey: &self.survey, heat: &self.trials.heat };
        overlays::paint(&self.panel.shown, &facts, &mut painter);
        let canvas = canvas(open, scene);
        if let Some(canvas) = scene.graph[canvas].cast_mut::<Canvas>() {
            canvas.overlay = painter.quads;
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

/// The node that shows the overlays. It lives among the editor's own nodes, which are never saved.
fn canvas(open: &GameScene, scene: &mut Scene) -> Handle<Node> {
    let (graph, root) = (&mut scene.graph, open.editor_objects_root);
    let found = graph[root].children().iter().copied().find(|child| graph[*child].cast::<Canvas>().is_some());
    found.unwrap_or_else(|| {
        let canvas = graph.add_node(Node::new(Canvas::default()));
        graph.link_nodes(canvas, root);
        canvas
    })
}
