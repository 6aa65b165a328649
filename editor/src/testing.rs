//! The starter level, open in Fyrox's own editing code with no window, for tests to edit.

use crate::desk::{Desk, Steps, select};
use crate::levels;
use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use fyroxed_base::command::{Command, CommandGroup, CommandStack};
use fyroxed_base::message::{Message, MessageSender};
use fyroxed_base::scene::{GameScene, Selection, controller::SceneController};
use fyroxed_base::settings::Settings;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use vineguard_game::toolbox::geometry::{Area, Point};
use vineguard_game::{assets::Assets, headless::Headless, place};

pub fn assets() -> Assets {
    Assets::Folder(Path::new(env!("CARGO_MANIFEST_DIR")).join("../data"))
}

pub struct Bench {
    pub headless: Headless,
    pub open: GameScene,
    pub selection: Selection,
    stack: CommandStack,
    _messages: Receiver<Message>,
}

impl Bench {
    pub fn starter() -> Bench {
        let (assets, (sender, _messages)) = (assets(), channel());
        let mut headless = Headless::new(assets.clone()).unwrap();
        let engine = &mut headless.engine;
        let scene = levels::load(Path::new(levels::STARTER), &assets, engine).unwrap();
        let settings = &mut Settings::default();
        let open = GameScene::from_native_scene(scene, engine, None, settings, MessageSender(sender), None);
        Bench { headless, open, selection: Selection::default(), stack: CommandStack::new(false, 100), _messages }
    }

    pub fn desk(&mut self) -> Desk<'_> {
        let desk = Desk::new(&self.open, &self.selection, &mut self.headless.engine);
        desk.scene.graph.update_hierarchical_data();
        desk
    }

    pub fn edit(&mut self, work: impl FnOnce(&mut Desk) -> Steps) {
        let steps = Command::new(CommandGroup::from(work(&mut self.desk())));
        self.open.do_command(&mut self.stack, steps, &mut self.selection, &mut self.headless.engine);
    }

    pub fn undo(&mut self) {
        self.open.undo(&mut self.stack, &mut self.selection, &mut self.headless.engine);
    }

    pub fn redo(&mut self) {
        self.open.redo(&mut self.stack, &mut self.selection, &mut self.headless.engine);
    }

    pub fn find(&mut self, name: &str) -> Option<Handle<Node>> {
        self.desk().nodes().find(|node| node.name() == name).map(|node| node.handle())
    }

    pub fn node(&mut self, name: &str) -> &mut Node {
        let node = self.find(name).unwrap_or_else(|| panic!("there is no {name}"));
        &mut self.desk().scene.graph[node]
    }

    pub fn area(&mut self, name: &str) -> Area {
        place::area(self.node(name))
    }

    pub fn at(&mut self, name: &str) -> Point {
        place::position(self.node(name))
    }

    pub fn choose(&mut self, names: &[&str]) {
        let nodes = names.iter().map(|name| self.node(name).handle()).collect();
        self.edit(|_| vec![select(nodes)]);
    }

    pub fn chosen(&mut self) -> Vec<String> {
        let desk = self.desk();
        let mut names: Vec<String> = desk.selected.iter().map(|node| desk.scene.graph[*node].name_owned()).collect();
        names.sort();
        names
    }

    /// What the game says of the level once it is saved.
    pub fn problems(&mut self) -> Vec<String> {
        let text = levels::text_of(&mut self.open.make_purified_scene(&mut self.headless.engine)).unwrap();
        self.headless
            .loader
            .examine("level", text.as_bytes())
            .1
            .into_iter()
            .map(|problem| problem.message.to_string())
            .collect()
    }
}

impl Drop for Bench {
    /// Fyrox insists on having back the nodes that undone steps hold, as it does when a tab closes.
    fn drop(&mut self) {
        self.open.clear_command_stack(&mut self.stack, &mut self.selection, &mut self.headless.engine.scenes);
    }
}
