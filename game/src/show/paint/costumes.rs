//! A creature is drawn with the sprite that its prefab names. Give the fox `dog_trot`, and it runs as a dog.

use crate::level::Level;
use crate::run::scripted;
use crate::scripts::{Boar, Director, Gleaner, Swarm};
use crate::sprites::{Costume, Painter, Picture};
use fyrox::resource::model::ModelResource;
use fyrox::scene::node::Node;

/// Each is nothing for a creature that looks as usual.
#[derive(Debug, Default)]
pub(super) struct Costumes {
    pub player: Option<Costume>,
    pub fox: Option<Costume>,
    pub raven: Option<Costume>,
    pub dog: Option<Costume>,
    pub boar: Option<Costume>,
    pub gleaner: Option<Costume>,
    pub swarm: Option<Costume>,
}

impl Costumes {
    pub(crate) fn of(level: &Level) -> Costumes {
        let graph = &level.scene.graph;
        let Some((_, director)) = scripted::<Director>(graph).next() else { return Costumes::default() };
        Costumes {
            player: of_prefab(&["villager1", "villager2", "villager3", "villager4"], &director.player_prefab),
            fox: of_prefab(&["fox", "cub"], &director.fox_prefab),
            raven: of_prefab(&["raven"], &director.raven_prefab),
            dog: of_prefab(&["dog"], &director.dog_prefab),
            boar: scripted::<Boar>(graph).find_map(|(node, _)| of_node(&["boar"], node)),
            gleaner: scripted::<Gleaner>(graph).find_map(|(node, _)| of_node(&["gleaner"], node)),
            // The editor shows a swarm by its herald, since one locust is too small to catch.
            swarm: scripted::<Swarm>(graph).find_map(|(node, _)| of_node(&["herald_swarm", "locust"], node)),
        }
    }
}

fn of_prefab(wearers: &'static [&'static str], prefab: &Option<ModelResource>) -> Option<Costume> {
    let model = prefab.as_ref().filter(|prefab| prefab.is_ok())?.data_ref();
    model.get_scene().graph.linear_iter().find_map(|node| of_node(wearers, node))
}

fn of_node(wearers: &'static [&'static str], node: &Node) -> Option<Costume> {
    Costume::new(wearers, &node.cast::<Picture>()?.sprite)
}

impl Painter {
    pub(super) fn wearing(&mut self, costume: &Option<Costume>, paint: impl FnOnce(&mut Painter)) {
        self.costume = costume.clone();
        paint(self);
        self.costume = None;
    }
}
