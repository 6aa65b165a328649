//! One round over time: its fruit, thieves and happenings, and who is idle.

use super::plots::{COLOURS, Drawn};
use super::watch::Second;
use plotters::prelude::*;
use vineguard_game::toolbox::controls::SEATS;

const CALM: RGBColor = RGBColor(226, 238, 248);
const IDLE: RGBColor = RGBColor(60, 52, 46);

type Measure = fn(&Second) -> usize;

pub fn draw(seconds: &[Second]) -> Drawn {
    let lines: [(&str, Measure); 3] =
        [("all fruit", |second| second.growing), ("ripe", |second| second.ripe), ("thieves", |second| second.thieves)];
    let top = seconds.iter().map(|second| second.growing.max(second.thieves)).max().unwrap_or(0) as f64 + 3.0;
    let (font, timed) = (("sans-serif", 16), || seconds.iter().enumerate().map(|(at, second)| (at as f64, second)));
    let mut svg = String::new();
    {
        let whole = SVGBackend::with_string(&mut svg, (1296, 400)).into_drawing_area();
        whole.fill(&WHITE)?;
        let (plot, key) = whole.split_horizontally(1150);
        let mut builder = ChartBuilder::on(&plot);
        builder.margin(14).x_label_area_size(44).y_label_area_size(40);
        // Below zero there is a strip for each seat.
        let mut chart = builder.build_cartesian_2d(0.0..seconds.len().max(1) as f64, -(SEATS as f64) - 0.5..top)?;
        let counts = |y: &f64| if *y < 0.0 { String::new() } else { format!("{y}") };
        chart.configure_mesh().disable_mesh().x_desc("Seconds").y_label_formatter(&counts).label_style(font).draw()?;
        let block = |x: f64, low: f64, high: f64, style: ShapeStyle| Rectangle::new([(x, low), (x + 1.0, high)], style);
        chart.draw_series(timed().filter(|(_, second)| second.calm).map(|(x, _)| block(x, 0.0, top, CALM.filled())))?;
        let mut before = None;
        for (x, second) in timed() {
            if let Some(happening) = second.happening {
                chart.draw_series([block(x, top - 1.6, top - 1.2, COLOURS[5].filled())])?;
                chart
                    .draw_series(before.is_none().then(|| Text::new(happening.as_ref().to_owned(), (x, top), font)))?;
            }
            before = second.happening;
            let idle =
                second.still.iter().zip(1..).filter_map(|(still, seat)| Some((still.percent()?, -f64::from(seat))));
            let shade = |(percent, y): (f64, f64)| block(x, y - 0.3, y + 0.5, IDLE.mix(percent / 100.0).filled());
            chart.draw_series(idle.filter(|(percent, _)| *percent >= 25.0).map(shade))?;
        }
        for ((_, measure), colour) in lines.iter().zip(COLOURS.iter().skip(2)) {
            let points = timed().map(|(x, second)| (x, measure(second) as f64));
            chart.draw_series(LineSeries::new(points, colour.stroke_width(2)))?;
        }
        let named = lines.iter().map(|(name, _)| *name).zip(COLOURS.into_iter().skip(2));
        for (row, (name, colour)) in
            (1..).zip(named.chain([("happening", COLOURS[5]), ("calm", CALM), ("idle, by seat", IDLE)]))
        {
            key.draw(&Circle::new((8, row * 22 + 6), 5, colour.filled()))?;
            key.draw(&Text::new(name, (20, row * 22), font))?;
        }
        whole.present()?;
    }
    Ok(svg)
}
