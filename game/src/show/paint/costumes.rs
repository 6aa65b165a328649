//! A creature is drawn with the sprite that its prefab names. Give the fox `dog_trot`, and it runs as a dog.

use crate::level::{Level, scripted};
use crate::scripts::{Boar, Director, Gleaner};
use crate::sprites::{Costume, Painter, Picture};
use fyrox::resource::model::ModelResource;
use fyrox::scene::node::Node;

/// Each is nothing for a creature that looks as usual.
#[derive(Debug, Default)]
pub(super) struct Costumes {
    pub fox: Option<Costume>,
    pub raven: Option<Costume>,
    pub dog: Option<Costume>,
    pub boar: Option<Costume>,
    pub gleaner: Option<Costume>,
}

impl Costumes {
    pub fn of(level: &Level) -> Costumes {
        let graph = &level.scene.graph;
        let Some((_, director)) = scripted::<Director>(graph).next() else { return Costumes::default() };
        Costumes {
            fox: of_prefab("fox", &director.fox_prefab),
            raven: of_prefab("raven", &director.raven_prefab),
            dog: of_prefab("dog", &director.dog_prefab),
            boar: scripted::<Boar>(graph).find_map(|(node, _)| of_node("boar", node)),
            gleaner: scripted::<Gleaner>(graph).find_map(|(node, _)| of_node("gleaner", node)),
        }
    }
}

fn of_prefab(creature: &'static str, prefab: &Option<ModelResource>) -> Option<Costume> {
    let model = prefab.as_ref().filter(|prefab| prefab.is_ok())?.data_ref();
    model.get_scene().graph.linear_iter().find_map(|node| of_node(creature, node))
}

fn of_node(creature: &'static str, node: &Node) -> Option<Costume> {
    Costume::new(creature, &node.cast::<Picture>()?.sprite)
}

impl Painter {
    pub(super) fn wearing(&mut self, costume: &Option<Costume>, paint: impl FnOnce(&mut Painter)) {
        self.costume = costume.clone();
        paint(self);
        self.costume = None;
    }
}
