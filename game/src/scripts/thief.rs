//! What foxes and ravens do alike once they have thought: let a cluster go, or leave the level.

use super::{Cluster, Message};
use crate::toolbox::geometry::Point;
use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use fyrox::script::ScriptContext;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ThiefAct {
    Drop(Cluster),
    Vanish,
}

impl ThiefAct {
    /// `grip` is where the thief holds a cluster, and `carrying` is what it still has there.
    pub(super) fn carry_out(
        self,
        grip: Point,
        carrying: Option<Cluster>,
        director: Handle<Node>,
        ctx: &mut ScriptContext,
    ) {
        match self {
            ThiefAct::Drop(cluster) => ctx.message_sender.send_to_target(director, Message::Drop { cluster, at: grip }),
            ThiefAct::Vanish => {
                if carrying.is_some() {
                    ctx.message_sender.send_to_target(director, Message::Stolen);
                }
                super::remove(ctx);
            }
        }
    }
}
