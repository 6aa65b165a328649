//! The director runs the rounds: it seats players, buds the crop, sends thieves, and calls a win or a loss.
//! This file has its tuning and its ties to the engine. What it decides is in the others, from `rounds.rs` on.

mod acts;
mod crop;
mod endless;
mod festival;
mod happenings;
mod last_rush;
mod queue;
mod rounds;
#[cfg(test)]
mod tests;
mod thieves;

pub use acts::SceneChange;
pub use endless::Endless;
pub use festival::Offer;
pub use last_rush::LastRush;
pub use rounds::Stage;
pub(crate) use rounds::{Order, Round};

use super::in_acts::is_in_act;
use super::prelude::*;
use super::{Dog, DroppedGrapes, Fox, Message, Music, Phase, Player, Raven, Ripeness, Sign, Year};
use crate::place;
use crate::run::{Board, Choice, What};
use crate::toolbox::controls::SEATS;
use crate::toolbox::dice::Dice;
use crate::toolbox::geometry::Point;
use crate::toolbox::mover::Body;
use fyrox::graph::SceneGraph;
use fyrox::resource::model::{ModelResource, ModelResourceExtension};
use fyrox::scene::Scene;

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5e0c8f0e-3a52-4c0b-9b53-6f1d0a7c1e0c")]
#[visit(optional)]
pub struct Director {
    /// Its name on every screen. If this is empty, the Year's Title is used, or else its file's name.
    pub title: InheritableVariable<String>,

    /// Who made the level.
    pub author: InheritableVariable<String>,

    /// One line about it, for the level picker.
    pub description: InheritableVariable<String>,

    /// What it is played to. Own is the level's first Sound node that loops.
    pub music: InheritableVariable<Music>,

    /// One row for each round. After the last row the phases keep getting harder by themselves.
    pub phases: InheritableVariable<Vec<Phase>>,

    /// A practice level repeats its first phase and cannot be lost. The lobby is one.
    pub practice: InheritableVariable<bool>,

    /// How the endless harvest plays on this level. Its pressure follows the table of phases.
    pub endless: InheritableVariable<Endless>,

    /// Opens it with its card and its stars, and not as a harvest, for whoever it is shared with.
    pub made_for_the_year: InheritableVariable<bool>,

    /// How this level plays in the Vineyard Year.
    pub year: InheritableVariable<Year>,

    /// How full the Year's jar is when the second act is announced, in percent. With 0 the level has one act.
    /// In a harvest, the acts take turns with the phases.
    #[reflect(min_value = 0.0, max_value = 95.0)]
    pub second_act_percent: InheritableVariable<u32>,

    /// The same for the third act. With 0 there is none.
    #[reflect(min_value = 0.0, max_value = 95.0)]
    pub third_act_percent: InheritableVariable<u32>,

    /// Seconds of each rush, in which thieves are sent.
    #[reflect(min_value = 5.0, max_value = 120.0, step = 1.0)]
    pub rush_s: InheritableVariable<f32>,

    /// Seconds of calm between two rushes. With 0, or where the jar calls them, thieves come steadily.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 1.0)]
    pub calm_s: InheritableVariable<f32>,

    /// The climax of every round but the endless harvest's.
    pub last_rush: InheritableVariable<LastRush>,

    /// Where the spare clusters meet the foxes' den, along the bottom of the screen, in pixels from the left.
    #[reflect(min_value = 0.0, max_value = 640.0, step = 8.0)]
    pub den_x_px: InheritableVariable<f32>,

    /// A happening or an act is announced this many seconds ahead.
    #[reflect(min_value = 0.5, max_value = 10.0, step = 0.5)]
    pub herald_s: InheritableVariable<f32>,

    /// A happening lasts at least this many seconds.
    #[reflect(min_value = 2.0, max_value = 60.0, step = 1.0)]
    pub happening_s: InheritableVariable<f32>,

    /// After this many seconds with nothing pressed and nothing lost, a raven comes. With 0, none does.
    /// Where the jar calls the thieves, each such span with no juice quickens the clock, and from the fourth on spoils a cluster.
    #[reflect(min_value = 0.0, max_value = 300.0, step = 5.0)]
    pub stand_off_s: InheritableVariable<f32>,

    /// Each festival offers two of these. With fewer than two there is no choice.
    pub signs: InheritableVariable<Vec<Sign>>,

    /// Seconds between the end of a round and the next screen.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub round_end_s: InheritableVariable<f32>,

    /// The prefab that is spawned for each player. Its root has the Player script.
    pub player_prefab: InheritableVariable<Option<ModelResource>>,

    /// The prefab that is spawned for each fox. Its root has the Fox script.
    pub fox_prefab: InheritableVariable<Option<ModelResource>>,

    /// The prefab that is spawned for each raven. Its root has the Raven script.
    pub raven_prefab: InheritableVariable<Option<ModelResource>>,

    /// The prefab that is spawned for a dropped cluster. Its root has the Dropped Grapes script.
    pub grapes_prefab: InheritableVariable<Option<ModelResource>>,

    /// The prefab that is spawned for a sign's watchdog. Its root has the Dog script.
    pub dog_prefab: InheritableVariable<Option<ModelResource>>,

    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) round: Round,

    #[visit(skip)]
    #[reflect(hidden)]
    dice: Dice,

    #[visit(skip)]
    #[reflect(hidden)]
    happening_dice: Dice,

    #[visit(skip)]
    #[reflect(hidden)]
    choice: Option<Choice>,
}

impl Default for Director {
    fn default() -> Director {
        Director {
            phases: vec![Phase::default()].into(),
            practice: false.into(),
            made_for_the_year: false.into(),
            endless: Endless::default().into(),
            year: Year::default().into(),
            title: String::new().into(),
            author: String::new().into(),
            description: String::new().into(),
            music: Music::Usual.into(),
            second_act_percent: 0.into(),
            third_act_percent: 0.into(),
            rush_s: 25.0.into(),
            calm_s: 0.0.into(),
            last_rush: LastRush::default().into(),
            den_x_px: 320.0.into(),
            herald_s: 3.0.into(),
            happening_s: 9.0.into(),
            stand_off_s: 0.0.into(),
            signs: Vec::new().into(),
            round_end_s: 2.5.into(),
            player_prefab: None.into(),
            fox_prefab: None.into(),
            raven_prefab: None.into(),
            grapes_prefab: None.into(),
            dog_prefab: None.into(),
            round: Round::default(),
            dice: Dice::default(),
            happening_dice: Dice::default(),
            choice: None,
        }
    }
}

impl ScriptTrait for Director {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        super::listen(ctx)
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        let Some(board) = super::ticking(&mut ctx.plugins) else { return Ok(()) };
        for seat in 0..SEATS {
            if board.input[seat].is_some() && board.view.player(seat).is_none() {
                let at = board.layout.start(seat);
                spawn(&self.player_prefab, at, ctx.scene, board, |player: &mut Player| player.seat(seat, at));
                board.events.push(What::Joined { seat }.at(at));
            }
        }
        self.choose(board.choice);
        for order in self.think(&board.view, &board.layout.entrances, &board.setup) {
            match order {
                Order::Announce(what) => board.events.push(what.at(board.view.press.at)),
                Order::AnnounceAt(what, at) => board.events.push(what.at(at)),
                Order::SendDog => {
                    let at = board.layout.on_ground(board.layout.press);
                    spawn(&self.dog_prefab, at, ctx.scene, board, |dog: &mut Dog| dog.state.body = Body::at(at));
                }
                Order::Bud { vine, message } => ctx.message_sender.send_to_target(board.view.vines[vine].node, message),
                Order::Shed => {
                    let (vines, chutes) = (board.view.vines.iter(), board.view.chutes.iter());
                    let holders = vines.map(|vine| vine.node).chain(chutes.map(|chute| chute.node));
                    for node in holders.filter(|node| !is_in_act(&ctx.scene.graph, *node, self.round.act)) {
                        ctx.message_sender.send_to_target(node, Message::Shed);
                    }
                }
                Order::SendFox(orders) => {
                    let seed = board.setup.seed;
                    spawn(&self.fox_prefab, orders.entrance, ctx.scene, board, |fox: &mut Fox| {
                        fox.send_in(orders, seed)
                    });
                    board.events.push(What::FoxPeeked.at(orders.entrance));
                }
                // A designer may have taken the ravens out of a level before signs and stand-offs could call one.
                Order::SendRaven { .. } if self.raven_prefab.is_none() => {}
                Order::SendRaven { number } => {
                    let seed = board.setup.seed;
                    let send_in = |raven: &mut Raven| raven.send_in(number, seed);
                    spawn(&self.raven_prefab, Point::default(), ctx.scene, board, send_in);
                }
            }
        }
        Ok(())
    }

    fn on_message(&mut self, message: &mut dyn ScriptMessagePayload, ctx: &mut ScriptMessageContext) -> GameResult {
        let Some(board) = super::board(&mut ctx.plugins).filter(|board| board.view.is_playing()) else { return Ok(()) };
        let message = super::read(message);
        self.round.stolen += u32::from(message == Some(Message::Stolen));
        if let Some(Message::Given(worth)) = message {
            self.round.unbudded += worth;
        }
        if let Some(Message::Take(overripe)) = message {
            board.events.extend(board.view.fruit(overripe.number).map(|fruit| What::Spoiled.at(fruit.at)));
        }
        let Some(Message::Drop { cluster, at }) = message else { return Ok(()) };
        if cluster.ripeness == Ripeness::Ripe {
            let ground = board.layout.resting_place(at);
            spawn(&self.grapes_prefab, at, ctx.scene, board, |grapes: &mut DroppedGrapes| {
                grapes.toss(cluster, at, ground)
            });
            board.events.push(What::Dropped.at(at));
        } else {
            board.events.push(What::Spoiled.at(at));
        }
        Ok(())
    }
}

/// Adds a prefab to the level, and lets `set_up` at its script before that first runs.
fn spawn<S: ScriptTrait>(
    prefab: &Option<ModelResource>,
    at: Point,
    scene: &mut Scene,
    board: &mut Board,
    set_up: impl FnOnce(&mut S),
) {
    let node = prefab.as_ref().filter(|prefab| prefab.is_ok()).map(|prefab| prefab.instantiate(scene));
    if let Some(node) = node {
        scene.graph.link_nodes(node, board.root);
        place::put(&mut scene.graph[node], at);
    }
    match node.and_then(|node| scene.graph[node].try_get_script_mut::<S>()) {
        Some(script) => set_up(script),
        None => board.errors.push(format!("the director has no prefab with a {} script", std::any::type_name::<S>())),
    }
}
