//! A chart as SVG. Each connected part is laid out by itself, and the parts are set in rows.

use pathfinding::prelude::connected_components;
use quick_xml::escape::escape;
use unicode_width::UnicodeWidthStr;

use super::layers::place;
use super::{Chart, TooLarge};

pub const MOST_NODES: usize = 5000;
const FONT: f64 = 14.0;
const LINE: f64 = 17.0;
const PAGE_WIDTH: f64 = 1500.0;

pub fn draw(chart: &Chart, title: &str) -> Result<String, TooLarge> {
    let mut neighbours = vec![Vec::new(); chart.nodes.len()];
    for &(from, to) in &chart.edges {
        neighbours[from].push(to);
        neighbours[to].push(from);
    }
    let nodes: Vec<usize> = (0..chart.nodes.len()).collect();
    let mut parts: Vec<Vec<usize>> =
        connected_components(&nodes, |&node| neighbours[node].clone()).into_iter().map(Vec::from_iter).collect();
    parts.iter_mut().for_each(|part| part.sort_unstable());
    parts.sort();
    let (mut body, mut at, mut size) = (String::new(), (0.0, 0.0), (0.0f64, 0.0f64));
    for part in &parts {
        let (drawing, (width, height)) = draw_part(chart, part)?;
        if at.0 + width > PAGE_WIDTH.max(size.0) {
            at = (0.0, size.1);
        }
        body += &format!("<g transform=\"translate({:.0} {:.0})\">\n{drawing}</g>\n", at.0, at.1);
        at.0 += width;
        size = (size.0.max(at.0), size.1.max(at.1 + height));
    }
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.0}\" height=\"{1:.0}\" viewBox=\"0 0 {0:.0} {1:.0}\" \
         font-family=\"Helvetica, Arial, sans-serif\" font-size=\"{FONT}\" text-anchor=\"middle\">\n<title>{2}</title>\n\
         <marker id=\"head\" viewBox=\"0 0 10 8\" refX=\"10\" refY=\"4\" markerWidth=\"9\" markerHeight=\"7\" orient=\"auto\">\
         <path d=\"M0 0L10 4L0 8z\" fill=\"#456\"/></marker>\n\
         <marker id=\"tail\" viewBox=\"0 0 10 8\" refX=\"0\" refY=\"4\" markerWidth=\"9\" markerHeight=\"7\" orient=\"auto\">\
         <path d=\"M10 0L0 4L10 8z\" fill=\"#456\"/></marker>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{body}</svg>\n",
        size.0,
        size.1,
        escape(title)
    ))
}

fn draw_part(chart: &Chart, part: &[usize]) -> Result<(String, (f64, f64)), TooLarge> {
    if part.len() > MOST_NODES {
        return Err(TooLarge(part.len()));
    }
    let labels: Vec<String> = part.iter().map(|&node| chart.wrapped_label(node)).collect();
    let size_of = |label: &String| {
        let widest = label.lines().map(UnicodeWidthStr::width).max().unwrap_or(0) as f64;
        (widest * FONT * 0.56 + 22.0, label.lines().count() as f64 * LINE + 14.0)
    };
    let sizes: Vec<(f64, f64)> = labels.iter().map(size_of).collect();
    let local = |&(from, to): &(usize, usize)| part.binary_search(&from).ok().zip(part.binary_search(&to).ok());
    let all: Vec<(usize, usize)> = chart.edges.iter().filter_map(local).collect();
    // A way there and back is one arrow with two heads.
    let goes_back = |&(from, to): &(usize, usize)| all.binary_search(&(to, from)).is_ok();
    let (placed, mut drawing) = (place(&sizes, &all, |edge| edge.0 < edge.1 || !goes_back(edge)), String::new());
    for (edge, bends) in &placed.arrows {
        let down = if placed.centres[edge.0].1 < placed.centres[edge.1].1 { 0.5 } else { -0.5 };
        // An arrow that goes up leaves and arrives a little to one side, clear of those that go down.
        let rim = |node: usize, side: f64| {
            (placed.centres[node].0 + (0.5 - down) * sizes[node].0 / 4.0, placed.centres[node].1 + side * sizes[node].1)
        };
        let mut last = rim(edge.0, down);
        let mut path = format!("M{:.0} {:.0}", last.0, last.1);
        let through = bends.iter().flat_map(|&(x, y, height)| [(x, y - down * height), (x, y + down * height)]);
        for (x, y) in through.chain([rim(edge.1, -down)]) {
            path +=
                &format!("C{:.0} {middle:.0} {x:.0} {middle:.0} {x:.0} {y:.0}", last.0, middle = (last.1 + y) / 2.0);
            last = (x, y);
        }
        let tail = if goes_back(edge) { " marker-start=\"url(#tail)\"" } else { "" };
        let dashes = if down < 0.0 && !goes_back(edge) { " stroke-dasharray=\"4 3\" opacity=\".6\"" } else { "" };
        drawing +=
            &format!("<path d=\"{path}\" fill=\"none\" stroke=\"#456\"{dashes}{tail} marker-end=\"url(#head)\"/>\n");
    }
    for (index, (&(x, y), &(width, height))) in placed.centres.iter().zip(&sizes).enumerate() {
        let (left, top, fill) = (x - width / 2.0, y - height / 2.0, chart.nodes[part[index]].1.look().0);
        drawing += &format!(
            "<rect x=\"{left:.0}\" y=\"{top:.0}\" width=\"{width:.0}\" height=\"{height:.0}\" rx=\"6\" fill=\"#{fill:06x}\" stroke=\"#456\"/>\n"
        );
        for (row, line) in labels[index].lines().enumerate() {
            drawing +=
                &format!("<text x=\"{x:.0}\" y=\"{:.0}\">{}</text>\n", top + 20.0 + row as f64 * LINE, escape(line));
        }
    }
    Ok((drawing, placed.size))
}
