//! A list of choices that works with four controls alone, and with the mouse.
//! Up and down move, right picks or raises, and left lowers. What the choices are is up to the [`Page`].

mod drawing;
mod leaves;

use super::question::Answering;
use super::row::Row;
use super::sheet::Sheet;
use super::{Input, Next, Page};
use crate::couch::Couch;
use crate::input::devices::MenuKey;
use crate::show::Font;
use crate::show::sound::Sound;
use crate::sprites::Painter;
use crate::toolbox::geometry::Area;
use drawing::Plan;

pub struct Menu {
    pub page: Page,
    /// What the page shows. It is made afresh once in each tick.
    pub(crate) sheet: Sheet,
    /// Which part of a long list is shown.
    leaf: usize,
    cursor: usize,
    /// The first row in sight, when there are too many.
    scrolled: usize,
    ticks: u32,
    answering: Answering,
    /// The slider that the mouse has hold of.
    dragged: Option<usize>,
}

/// What someone has asked of the menu.
enum Wish {
    /// The row under the cursor is picked, or turned by this many steps.
    Act(i32),
    Leave,
}

impl Menu {
    pub(crate) fn new(page: Page, couch: &Couch) -> Menu {
        let sheet = leaves::cut(page.sheet(couch), 0);
        Menu { page, sheet, leaf: 0, cursor: 0, scrolled: 0, ticks: 0, answering: Answering::default(), dragged: None }
    }

    pub(crate) fn refresh(&mut self, couch: &Couch) {
        self.sheet = leaves::cut(self.page.sheet(couch), self.leaf);
        self.cursor = self.cursor.min(self.sheet.rows.len() - 1);
    }

    /// The row that would be picked.
    pub fn selected(&self) -> &Row {
        &self.sheet.rows[self.cursor]
    }

    pub(crate) fn paint(&self, couch: &Couch, painter: &mut Painter) {
        let plan = self.plan(painter.font(), couch.least_row_px);
        self.page.paint_behind(
            couch,
            painter,
            Area { top: plan.panel.bottom + 6.0, bottom: 338.0, ..plan.panel },
            self.ticks,
        );
        self.paint_sheet(painter, &plan);
    }

    pub(crate) fn update(&mut self, couch: &mut Couch, input: &Input) -> Next {
        self.ticks += 1;
        if let Some(next) = self.page.by_itself(couch, self.ticks) {
            return next;
        }
        let (plan, was) = (self.plan(Font::body(couch.settings()), couch.least_row_px), self.cursor);
        self.scrolled = plan.shown.start;
        match &mut self.page {
            Page::Scores(table) if input.scrolled != 0 => table.point_further(&couch.store, input.scrolled),
            _ => {
                self.move_by(input.scrolled);
                self.scrolled = self.scrolled.saturating_add_signed(input.scrolled as isize);
            }
        }
        let steering = &mut couch.players.steering;
        let clicked = self.follow_the_mouse(steering, input, &plan);
        let pressed = || if self.page.asks() { self.answer(steering, input) } else { self.steer(steering, input) };
        match clicked.or_else(pressed) {
            Some(Wish::Leave) if self.page.is_a_result() => Next::Stay,
            Some(Wish::Leave) => {
                couch.mixer.play(Sound::MenuBack);
                Next::Close
            }
            Some(Wish::Act(step)) => {
                couch.mixer.play(Sound::MenuPick);
                match (self.selected().act)(couch, step) {
                    Next::Leaf(leaf) => {
                        self.leaf = leaf;
                        Next::Stay
                    }
                    next => next,
                }
            }
            None => {
                if self.cursor != was {
                    couch.mixer.play(Sound::MenuMove);
                }
                Next::Stay
            }
        }
    }

    fn follow_the_mouse(&mut self, steering: &mut Option<usize>, input: &Input, plan: &Plan) -> Option<Wish> {
        self.dragged = self.dragged.filter(|index| input.dragging && !input.clicked && plan.shown.contains(index));
        let at = input.pointer.filter(|_| input.clicked || !self.answering.has_begun())?;
        let index = self.dragged.or_else(|| plan.shown.clone().find(|index| plan.row(*index).contains(at)))?;
        let (row, area) = (&self.sheet.rows[index], plan.row(index));
        self.cursor = index;
        if input.clicked {
            *steering = None;
            self.dragged = row.grips(at, area, plan.font).then_some(index);
        }
        let step = match self.dragged {
            Some(_) => row.steps_to(at, area, plan.font),
            None if input.clicked => row.step_for_click(at, area, plan.font),
            None => 0,
        };
        (step != 0).then_some(Wish::Act(step))
    }

    fn steer(&mut self, steering: &mut Option<usize>, input: &Input) -> Option<Wish> {
        let presses = input.keys().map(|press| (press, true));
        for ((key, seat), fresh) in presses.chain(input.repeats.iter().map(|repeat| (*repeat, false))) {
            *steering = seat;
            let row = self.selected();
            match key {
                MenuKey::Up => self.move_by(-1),
                MenuKey::Down => self.move_by(1),
                _ if !fresh && !row.repeats => {}
                MenuKey::Left if !row.turns => {}
                MenuKey::Left => return Some(Wish::Act(-1)),
                MenuKey::Right | MenuKey::Jump | MenuKey::Pick => return Some(Wish::Act(1)),
                MenuKey::Back | MenuKey::Cancel => return Some(Wish::Leave),
            }
        }
        None
    }

    fn answer(&mut self, steering: &mut Option<usize>, input: &Input) -> Option<Wish> {
        let mut on_yes = self.cursor > 0;
        let answer = input.keys().find_map(|(key, seat)| {
            *steering = seat;
            self.answering.hear(key, &mut on_yes)
        });
        self.cursor = usize::from(on_yes);
        answer.map(|yes| if yes { Wish::Act(1) } else { Wish::Leave })
    }

    fn move_by(&mut self, steps: i32) {
        self.cursor = self.cursor.saturating_add_signed(steps as isize).min(self.sheet.rows.len() - 1);
    }
}
