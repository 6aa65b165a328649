//! The form's window.

use super::card;
use super::rows::{Edit, List, Pick, Text};
use crate::desk::Desk;
use crate::field::{Choice, Field};
use crate::phase_table::WIDTH;
use crate::widgets::{Buttons, Floating, line, stack, text};
use fyrox::core::pool::Handle;
use fyrox::gui::{BuildContext, UiNode, UserInterface, message::UiMessage};
use fyroxed_base::Editor;
use vineguard_game::scripts::Year;
use vineguard_game::toolbox::words::title;

const LABEL_PX: f32 = 104.0;
const NUMBER_PX: f32 = 48.0;
const WORDS_PX: f32 = 304.0;
const VERSE_PX: f32 = 76.0;

#[derive(Default)]
pub struct Form {
    pub window: Floating,
    /// How many marks it has rows for, once it has been built.
    marks: Option<usize>,
    fields: Vec<(Text, Field)>,
    lists: Vec<(List, Choice, Vec<Pick>)>,
    buttons: Buttons<Edit>,
    card: Handle<UiNode>,
    /// What the card shows. With nothing, it is painted again.
    pub on_the_card: Option<Year>,
}

/// A part of a line of the form.
enum Part {
    Says(&'static str, f32),
    Types(Text, &'static str, f32),
    Lists(List),
    Does(Edit, &'static str, &'static str, f32),
}

fn beside_the_card() -> Vec<Vec<Part>> {
    use Part::{Lists, Says, Types};
    let (label, number) = (|words| Says(words, LABEL_PX), |text| Types(text, "", NUMBER_PX));
    vec![
        vec![label("Title"), Types(Text::Title, "Its name", 0.0)],
        vec![label("Author"), Types(Text::Author, "Who made it", 0.0)],
        vec![label("Line"), Types(Text::Line, "What it is about, in a few words", 0.0)],
        vec![label("Verse"), Types(Text::Verse, "Its words, or only its reference", 0.0)],
        vec![label("Card's picture"), Lists(List::Picture)],
        vec![label("Time of day"), Lists(List::Light)],
        vec![label("First star"), Says("Fill a jar of", 86.0), number(Text::Jar), Says("clusters.", 0.0)],
        vec![label(""), Says("The team may lose", 130.0), number(Text::Spare), Says("and still fill it.", 0.0)],
        vec![label("Second star"), Says("Lose no more than", 130.0), number(Text::MostLost), Says("", 0.0)],
        vec![label("Third star"), Lists(List::Deed)],
        vec![label(""), Says("How many times", 130.0), number(Text::DeedCount), Says("", 0.0)],
    ]
}

fn under_the_card(marks: usize) -> Vec<Vec<Part>> {
    use Part::{Does, Lists, Says, Types};
    let first = vec![
        Says("As the jar fills", LABEL_PX),
        Says("Act 2 begins at", 106.0),
        Types(Text::SecondAct, "no", NUMBER_PX),
        Says("%, and act 3 at", 106.0),
        Types(Text::ThirdAct, "no", NUMBER_PX),
        Says("%.", 0.0),
        Does(Edit::AddMark, "Add a mark", "Something that happens when the jar is so full.", 110.0),
    ];
    let of_mark = |mark| {
        vec![
            Says("At", 22.0),
            Types(Text::MarkAt(mark), "", NUMBER_PX),
            Says("% show", 56.0),
            Lists(List::MarkPicture(mark)),
            Says("for", 26.0),
            Types(Text::MarkFor(mark), "", NUMBER_PX),
            Says("s, play", 48.0),
            Lists(List::MarkSound(mark)),
            Says("and send", 66.0),
            Lists(List::MarkHappening(mark)),
            Lists(List::MarkFrom(mark)),
            Does(Edit::RemoveMark(mark), "Remove", "Takes this mark out.", 66.0),
        ]
    };
    [first].into_iter().chain((0..marks).map(of_mark)).collect()
}

impl Form {
    pub fn new(ctx: &mut BuildContext) -> Form {
        Form { window: Floating::new("Year level", (WIDTH, 480.0), None, ctx), ..Form::default() }
    }

    fn lines(&mut self, lines: Vec<Vec<Part>>, ctx: &mut BuildContext) -> Handle<UiNode> {
        let mut built = Vec::new();
        for parts in lines {
            let widget = |part| match part {
                Part::Says(words, width) => (text(words, ctx).to_base(), width),
                Part::Types(what, hint, width) => {
                    let field = Field::new(hint, ctx);
                    let widget = field.widget();
                    // Or a long verse would stretch it under the card.
                    ctx[widget].set_width(if width > 0.0 { width - 4.0 } else { WORDS_PX });
                    if what == Text::Verse {
                        field.wrap_within(VERSE_PX, ctx);
                    }
                    self.fields.push((what, field));
                    (widget, width)
                }
                Part::Lists(what) => {
                    let list = Choice::new(ctx);
                    let widget = list.widget();
                    self.lists.push((what, list, Vec::new()));
                    (widget, 0.0)
                }
                Part::Does(edit, words, tip, width) => (self.buttons.add(edit, words, tip, ctx), width),
            };
            let widgets: Vec<_> = parts.into_iter().map(widget).collect();
            built.push(line(&widgets, ctx));
        }
        stack(&built, ctx)
    }

    fn build(&mut self, marks: usize, ui: &mut UserInterface) {
        let ctx = &mut ui.build_ctx();
        *self = Form {
            window: std::mem::take(&mut self.window),
            marks: Some(marks),
            card: card::widget(ctx),
            ..Form::default()
        };
        let top = [(self.lines(beside_the_card(), ctx), 0.0), (self.card, card::PART.width() + 4.0)];
        let all = stack(&[line(&top, ctx), self.lines(under_the_card(marks), ctx)], ctx);
        self.window.fill(all, ui);
    }

    pub fn show(&mut self, editor: &mut Editor) {
        let file = editor
            .scenes
            .current_scene_entry_ref()
            .path
            .as_ref()
            .and_then(|path| Some(title(path.file_stem()?.to_str()?)));
        let Some(director) = Desk::of(editor).and_then(|desk| Some(desk.director()?.1.clone())) else { return };
        if self.marks != Some(director.year.marks.len()) {
            self.build(director.year.marks.len(), editor.engine.user_interfaces.first_mut());
        }

        let (ui, mut draft) = (
            editor.engine.user_interfaces.first(),
            Year { title: Text::Title.shown(&director), ..Year::clone(&director.year) },
        );
        for (what, field) in &mut self.fields {
            field.show(what.shown(&director), ui);
            field.draft(ui).into_iter().for_each(|typed| Edit::Type(*what, typed).apply(&mut draft));
        }
        if draft.title.is_empty() {
            draft.title = file.unwrap_or_default();
        }
        if self.on_the_card.replace(draft.clone()).as_ref() == Some(&draft) {
            return;
        }

        let Some(desk) = Desk::of(editor) else { return };
        let options: Vec<_> = self.lists.iter().map(|(what, ..)| what.options(&desk, &director.year)).collect();
        let picture = card::picture(&desk, draft);
        let ui = editor.engine.user_interfaces.first_mut();
        card::show(self.card, picture, ui);
        for ((_, list, picks), options) in self.lists.iter_mut().zip(options) {
            let names;
            (names, *picks) = options.into_iter().unzip();
            list.show(names, picks.iter().position(|pick| pick.holds_in(&director.year)), ui);
        }
    }

    pub fn handle(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<Edit> {
        let typed = self.fields.iter_mut().find_map(|(what, field)| Some(Edit::Type(*what, field.typed(message, ui)?)));
        let picked = self.lists.iter_mut().find_map(|(_, list, picks)| picks.get(list.picked(message)?).copied());
        typed.or(picked.map(Edit::Pick)).or_else(|| self.buttons.clicked(message))
    }
}
