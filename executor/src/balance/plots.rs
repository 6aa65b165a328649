//! The report's charts, as SVG text.

use super::study::{Batch, Outcome, Study};
use plotters::prelude::*;
use vineguard_game::input::bots::Skill;

pub type Drawn = Result<String, Box<dyn std::error::Error>>;

/// Okabe and Ito's colours, which people with any kind of colour vision can tell apart.
pub const COLOURS: [RGBColor; 6] = [
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 158, 115),
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(204, 121, 167),
];

/// A name, and a value for each whole x that has one.
type Line = (String, Vec<(u32, f64)>);

/// Teams of one skill. Single rounds are only plotted where a level has no whole runs.
fn even_teams(study: &Study) -> impl Iterator<Item = &(Batch, Outcome)> {
    let has_whole_runs = study.batches.iter().any(|(batch, _)| batch.rounds.is_none());
    study.batches.iter().filter(move |(batch, _)| {
        batch.is_plain()
            && batch.rounds.is_none() == has_whole_runs
            && (has_whole_runs || batch.phase == 1)
            && batch.team.iter().all(|skill| *skill == batch.team[0])
    })
}

fn by_phase(study: &Study, measure: impl Fn(&Outcome, u32) -> Option<f64>) -> Vec<Line> {
    let line = |(batch, outcome): &(Batch, Outcome)| {
        let last = outcome.rounds().map(|round| round.phase).max().unwrap_or(0);
        (batch.team_name(), (batch.phase..=last).filter_map(|phase| Some((phase, measure(outcome, phase)?))).collect())
    };
    even_teams(study).map(line).collect()
}

pub fn survival(study: &Study) -> Drawn {
    chart("Phase", "Runs that won it (%)", &by_phase(study, |outcome, phase| Some(outcome.won_percent(phase))))
}

pub fn round_lengths(study: &Study) -> Drawn {
    let lines = by_phase(study, |outcome, phase| outcome.median_won_minutes(|won| won == phase));
    chart("Phase", "Median won round (minutes)", &lines)
}

pub fn juice(study: &Study) -> Drawn {
    let line = |name: &str, last: Skill| -> Line {
        let teams = study.batches.iter().filter(|(batch, _)| {
            batch.is_plain()
                && batch.rounds.is_none()
                && batch.team[0] == Skill::Average
                && batch.team.last() == Some(&last)
        });
        let litres = |(batch, runs): &(Batch, Outcome)| Some((batch.team.len() as u32, runs.median_juice_ml()? / 1e3));
        let mut points: Vec<_> = teams.filter_map(litres).collect();
        points.sort_by_key(|(players, _)| *players);
        (name.to_owned(), points)
    };
    let lines = [line("all average", Skill::Average), line("one is a novice", Skill::Novice)];
    chart("Players", "Median juice (litres)", &lines)
}

fn chart(x_name: &str, y_name: &str, lines: &[Line]) -> Drawn {
    let points = || lines.iter().flat_map(|(_, points)| points);
    let right = points().map(|(x, _)| *x).max().unwrap_or(0).max(2);
    let top = points().map(|(_, y)| *y).fold(1.0, f64::max) * 1.08;
    let mut svg = String::new();
    {
        let whole = SVGBackend::with_string(&mut svg, (640, 360)).into_drawing_area();
        whole.fill(&WHITE)?;
        // The key has a column of its own, so that it never hides a line.
        let (plot, key) = whole.split_horizontally(510);
        let mut builder = ChartBuilder::on(&plot);
        builder.margin(14).x_label_area_size(44).y_label_area_size(52);
        let mut chart = builder.build_cartesian_2d(1..right, 0.0..top)?;
        let font = ("sans-serif", 16);
        // Asking plotters for no light lines at all sends it into an endless loop on a whole-number axis.
        chart
            .configure_mesh()
            .max_light_lines(1)
            .light_line_style(TRANSPARENT)
            .x_desc(x_name)
            .y_desc(y_name)
            .label_style(font)
            .draw()?;
        let drawn = lines.iter().filter(|(_, points)| !points.is_empty());
        for (row, ((name, points), colour)) in (1..).zip(drawn.zip(COLOURS.iter().cycle())) {
            chart.draw_series(LineSeries::new(points.iter().copied(), colour.stroke_width(2)))?;
            chart.draw_series(points.iter().map(|point| Circle::new(*point, 4, colour.filled())))?;
            key.draw(&Circle::new((8, row * 22 + 6), 5, colour.filled()))?;
            key.draw(&Text::new(name.as_str(), (20, row * 22), font))?;
        }
        whole.present()?;
    }
    Ok(svg)
}
