//! A copy of the starter level that a test changes as a designer would, then saves and checks.

use crate::play::assets;
use fyrox::core::{algebra::Vector3, futures::executor::block_on, pool::Handle, visitor::Visitor};
use fyrox::graph::SceneGraph;
use fyrox::resource::model::{Model, ModelResourceExtension};
use fyrox::scene::{Scene, node::Node};
use fyrox::script::ScriptTrait;
use vineguard_game::level_check::Problem;
use vineguard_game::place::{self, TILE};
use vineguard_game::scripts::InActs;
use vineguard_game::toolbox::geometry::{Area, point};
use vineguard_game::{headless::Headless, level::Loader};

pub const STARTER: &str = "data/scenes/starter.rgs";

pub fn game() -> Headless {
    Headless::new(assets()).unwrap()
}

pub struct Draft {
    pub loader: Loader,
    pub scene: Scene,
}

impl Draft {
    pub fn new(loader: &Loader) -> Draft {
        let scene = loader.read_scene(&loader.assets.read(STARTER).unwrap()).0.unwrap();
        Draft { loader: loader.clone(), scene }
    }

    pub fn find(&self, name: &str) -> Handle<Node> {
        self.scene.graph.find_by_name_from_root(name).unwrap_or_else(|| panic!("no node is called {name}")).0
    }

    pub fn node(&mut self, name: &str) -> &mut Node {
        let handle = self.find(name);
        &mut self.scene.graph[handle]
    }

    pub fn script<S: ScriptTrait>(&mut self, name: &str) -> &mut S {
        self.node(name).try_get_script_mut().unwrap()
    }

    pub fn delete(&mut self, name: &str) {
        self.scene.graph.remove_node(self.find(name));
    }

    pub fn put(&mut self, name: &str, x: f32, y: f32) {
        place::put(self.node(name), point(x, y));
    }

    /// Drags a prefab in.
    pub fn add(&mut self, prefab: &str, name: &str, x: f32, y: f32) -> &mut Node {
        let prefab = block_on(self.loader.resources.request::<Model>(format!("data/prefabs/{prefab}.rgs"))).unwrap();
        let handle = prefab.instantiate(&mut self.scene);
        let node = &mut self.scene.graph[handle];
        node.set_name(name);
        place::put(node, point(x, y));
        node
    }

    /// Drags a prefab in and stretches it over a box.
    pub fn build(&mut self, prefab: &str, name: &str, [left, top, right, bottom]: [f32; 4]) {
        let area = Area { left, top, right, bottom };
        let scale = Vector3::new(area.width() / TILE, area.height() / TILE, 1.0);
        self.add(prefab, name, area.centre().x, area.centre().y).local_transform_mut().set_scale(scale);
    }

    /// Puts a node in a group that is in these acts.
    pub fn keep_to(&mut self, name: &str, acts: [bool; 3]) {
        let (node, group) = (self.find(name), self.add("in_acts", "Group", 320.0, 360.0));
        let ticks = group.try_get_script_mut::<InActs>().unwrap();
        [*ticks.first, *ticks.second, *ticks.third] = acts;
        let group = group.handle();
        self.scene.graph.link_nodes(node, group);
    }

    /// Stands a node on a ferry, so far to the right of its middle.
    pub fn put_aboard(&mut self, name: &str, ferry: &str, right: f32) {
        let (node, ferry) = (self.find(name), self.find(ferry));
        self.scene.graph.link_nodes(node, ferry);
        self.node(name).local_transform_mut().set_position(Vector3::new(-right / TILE, 0.0, 0.0));
    }

    pub fn saved(&mut self) -> String {
        let mut visitor = Visitor::new();
        self.scene.save("Scene", &mut visitor).unwrap();
        visitor.save_ascii_to_string()
    }

    pub fn problems(&mut self) -> Vec<Problem> {
        let saved = self.saved();
        self.loader.examine("draft.rgs", saved.as_bytes()).1
    }
}
