//! The open level as our tools see it, and the steps that they hand to Fyrox so that Undo covers them.

use fyrox::asset::manager::ResourceManager;
use fyrox::core::{futures::executor::block_on, pool::Handle, variable::InheritableVariable};
use fyrox::graph::SceneGraph;
use fyrox::resource::model::{Model, ModelResourceExtension};
use fyrox::scene::{Scene, node::Node};
use fyroxed_base::command::{Command, CommandContext, CommandGroup, CommandTrait};
use fyroxed_base::scene::commands::{ChangeSelectionCommand, GameSceneContext, graph::AddModelCommand};
use fyroxed_base::scene::{GameScene, Selection};
use fyroxed_base::{Editor, message::MessageSender, world::selection::GraphSelection};

use vineguard_game::scripts::{Director, Year};

pub type Nodes = Vec<Handle<Node>>;
/// What one press of Undo takes back.
pub type Steps = Vec<Command>;

pub struct Desk<'a> {
    pub scene: &'a mut Scene,
    pub resources: &'a ResourceManager,
    /// The level's own root. The editor's camera and arrows are outside it.
    pub root: Handle<Node>,
    /// Without any that is inside another of them.
    pub selected: Nodes,
}

impl<'a> Desk<'a> {
    pub fn of(editor: &'a mut Editor) -> Option<Desk<'a>> {
        let entry = editor.scenes.current_scene_entry_ref();
        Some(Desk::new(entry.controller.downcast_ref()?, &entry.selection, &mut editor.engine))
    }

    pub fn new(open: &GameScene, selection: &Selection, engine: &'a mut fyrox::engine::Engine) -> Desk<'a> {
        let (scene, root) = (&mut engine.scenes[open.scene], open.scene_content_root);
        let mut picked = selection.as_graph().cloned().unwrap_or_default();
        picked.nodes.retain(|node| *node != root && scene.graph.is_valid_handle(*node));
        Desk { selected: picked.root_nodes(&scene.graph), scene, resources: &engine.resource_manager, root }
    }

    /// Every node of the level, parents first.
    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.scene.graph.traverse_iter(self.root).map(|(_, node)| node)
    }

    pub fn director(&self) -> Option<(Handle<Node>, &Director)> {
        self.nodes().find_map(|node| Some((node.handle(), node.try_get_script()?)))
    }

    /// Puts a prefab, named as in `scenery/sun`, into the level. [`Desk::added`] makes that a step.
    pub fn instantiate(&mut self, prefab: &str, parent: Handle<Node>) -> Result<Handle<Node>, String> {
        let path = format!("data/prefabs/{prefab}.rgs");
        let model = block_on(self.resources.request::<Model>(&path)).map_err(|_| format!("{path} cannot be read."))?;
        let node = model.instantiate(self.scene);
        self.scene.graph.link_nodes(node, parent);
        self.scene.graph.update_hierarchical_data();
        Ok(node)
    }

    /// The name of the prefab that a node was made from.
    pub fn prefab_of(&self, node: &Node) -> Option<String> {
        let model = node.resource().filter(|_| node.is_resource_instance_root())?;
        let path = self.resources.resource_path(model.into_untyped())?.with_extension("");
        Some(path.to_string_lossy().replace('\\', "/").split_once("data/prefabs/")?.1.to_owned())
    }

    /// Takes new nodes out again, and returns the steps that add them.
    pub fn added(&mut self, nodes: &[Handle<Node>]) -> Steps {
        let graph = &mut self.scene.graph;
        nodes.iter().map(|node| Command::new(AddModelCommand::new(graph.take_reserve_sub_graph(*node)))).collect()
    }

    /// The same, and they end up selected.
    pub fn added_and_selected(&mut self, nodes: Nodes) -> Steps {
        let mut steps = self.added(&nodes);
        steps.extend((!nodes.is_empty()).then(|| select(nodes)));
        steps
    }

    /// Gives a node the first number that no other has, as in `Vine 5`.
    pub fn number(&mut self, node: Handle<Node>) {
        let name = self.scene.graph[node].name();
        let stem = name.rsplit_once(' ').filter(|(_, end)| end.parse::<u32>().is_ok()).map_or(name, |(stem, _)| stem);
        let taken = |name: &str| self.nodes().any(|other| other.handle() != node && other.name() == name);
        let first = if taken(stem) { 2 } else { 1 };
        let free = (first..u32::MAX).map(|number| format!("{stem} {number}")).find(|name| !taken(name));
        self.scene.graph[node].set_name(free.unwrap_or_default());
    }
}

pub fn select(nodes: Nodes) -> Command {
    Command::new(ChangeSelectionCommand::new(Selection::new(GraphSelection::from_list(nodes))))
}

/// `name` is what the list of undoable steps shows.
pub fn commit(name: &str, steps: Steps, sender: &MessageSender) {
    if !steps.is_empty() {
        sender.do_command(CommandGroup::from(steps).with_custom_name(name));
    }
}

type Field<T> = fn(&mut Node) -> Option<&mut InheritableVariable<T>>;

/// A step that edits one field of a node. Undo also brings back whether the field followed its prefab.
pub fn change<T: Clone + 'static>(node: Handle<Node>, field: Field<T>, edit: impl Fn(&mut T) + 'static) -> Command {
    Command::new(Change { node, field, edit: Box::new(edit), before: None })
}

pub fn change_year(director: Handle<Node>, edit: impl Fn(&mut Year) + 'static) -> Command {
    change(director, |node| Some(&mut node.try_get_script_mut::<Director>()?.year), edit)
}

struct Change<T> {
    node: Handle<Node>,
    field: Field<T>,
    edit: Box<dyn Fn(&mut T)>,
    before: Option<InheritableVariable<T>>,
}

impl<T> std::fmt::Debug for Change<T> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Change({})", self.node)
    }
}

impl<T: Clone + 'static> CommandTrait for Change<T> {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Change".to_owned()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        if let Some(field) = (self.field)(&mut context.get_mut::<GameSceneContext>().scene.graph[self.node]) {
            self.before = Some(field.clone());
            (self.edit)(field.get_value_mut_and_mark_modified());
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        let field = (self.field)(&mut context.get_mut::<GameSceneContext>().scene.graph[self.node]);
        if let (Some(field), Some(before)) = (field, self.before.take()) {
            *field = before;
        }
    }
}
