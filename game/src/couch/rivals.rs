//! The rival teams that each score table starts with. They are worked out as a table is shown, and never stored.

use super::{Couch, TableChoice};
use crate::language::say;
use crate::run::Mode;
use crate::scripts::Difficulty;
use crate::storage::Score;
use crate::toolbox::ticks;
use std::cmp::Reverse;

/// For teams of one to four, from the best rival down.
const LITRES: [[u32; 3]; 4] = [[14, 7, 3], [40, 16, 5], [52, 24, 8], [62, 30, 10]];
/// In the Year every full jar is the same juice, so they are a time: so many seconds for each litre.
const SECONDS_A_LITRE: [[f32; 3]; 4] = [[42.0, 58.0, 80.0], [22.0, 32.0, 48.0], [15.0, 22.0, 34.0], [12.0, 18.0, 28.0]];

/// An edition, a level and a difficulty.
pub(super) type Jar = (u32, String, Option<Difficulty>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rival {
    pub name: String,
    pub juice_ml: u32,
    /// Only where time decides.
    pub ticks: Option<u32>,
}

impl Rival {
    pub(crate) fn is_passed_by(&self, score: &Score) -> bool {
        (score.juice_ml, Reverse(score.ticks)) > (self.juice_ml, Reverse(self.ticks.unwrap_or(0)))
    }
}

impl Couch {
    /// The best comes first. An added level has none in the Year, since its jar may be gone.
    pub(crate) fn rivals(&self, table: &TableChoice) -> Vec<Rival> {
        let size = usize::from(table.players.clamp(1, 4));
        let rival = |place: usize| {
            let name = say!(format!("rival-{size}-{}", place + 1));
            if table.mode != Mode::Year {
                return Some(Rival { name, juice_ml: 1000 * LITRES[size - 1][place], ticks: None });
            }
            let juice_ml = self.full_jar_ml(table)?;
            Some(Rival {
                name,
                juice_ml,
                ticks: Some(ticks((SECONDS_A_LITRE[size - 1][place] * juice_ml as f32 / 1000.0).round())),
            })
        };
        (0..3).filter_map(rival).collect()
    }

    /// Opening a level is slow, and a table is painted for every frame.
    fn full_jar_ml(&self, table: &TableChoice) -> Option<u32> {
        let open = || {
            let loader = self.loader.in_edition(table.edition).ok().filter(|it| it.shipped().contains(&table.level))?;
            loader.level(&table.level).ok()?.full_jar_ml(table.difficulty())
        };
        *self
            .full_jars
            .borrow_mut()
            .entry((table.edition, table.level.clone(), table.difficulty()))
            .or_insert_with(open)
    }

    /// Of the household's `index`th score in a table, once the rivals ahead of it are counted. Both are from 0.
    pub(crate) fn place_among_rivals(&self, table: &TableChoice, index: usize) -> usize {
        let score = table.scores(&self.store).get(index).copied();
        index + self.rivals(table).iter().filter(|rival| score.is_some_and(|score| !rival.is_passed_by(score))).count()
    }

    /// The best rival whom the run on screen has passed, and no run before it. A challenge's verdict takes its place.
    pub(crate) fn rival_passed(&self) -> Option<Rival> {
        let ours = self.session.stored_score(&self.store).filter(|_| self.plans.outing.challenge.is_none())?;
        let table = TableChoice::of(ours);
        let scores = table.scores(&self.store);
        self.rivals(&table).into_iter().find(|rival| scores.iter().filter(|it| rival.is_passed_by(it)).eq([&ours]))
    }
}
