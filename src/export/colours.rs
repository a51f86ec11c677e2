//! A picture's colours cut down to those that a GIF can hold.

use std::collections::HashMap;

use crate::view::Rgb;

/// One of a GIF's 256 places is kept for "unchanged".
const MAX_COLOURS: usize = 255;
/// A colour that fills a run of this many pixels is a cell's own, and not the shade of an edge.
const FLAT_RUN: usize = 6;

/// The colours seen in a frame, numbered in the order that they came.
#[derive(Default)]
pub(super) struct ColourCounts {
    numbers: HashMap<Rgb, u32>,
    weights: Vec<(Rgb, u64)>,
}

impl ColourCounts {
    /// Counts a run of pixels, and gives its colour's number.
    pub(super) fn add(&mut self, colour: Rgb, run: usize) -> u32 {
        let number = *self.numbers.entry(colour).or_insert_with(|| {
            self.weights.push((colour, 0));
            self.weights.len() as u32 - 1
        });
        self.weights[number as usize].1 += run as u64 * if run >= FLAT_RUN { 1000 } else { 1 };
        number
    }

    /// The palette, and the place in it of each numbered colour.
    ///
    /// Each pick is the colour that is worst served so far. Unlike the averages that the usual quantisers make,
    /// that leaves flat colours exact, so they match the viewer's and hold still from frame to frame.
    pub(super) fn palette(&self) -> (Vec<Rgb>, Vec<u8>) {
        let mut palette = Vec::new();
        let mut places = vec![0; self.weights.len()];
        let mut errors = vec![distance(Rgb(0, 0, 0), Rgb(255, 255, 255)) + 1; self.weights.len()];
        while palette.len() < MAX_COLOURS.min(self.weights.len()) {
            let worst = self
                .weights
                .iter()
                .zip(&errors)
                .max_by_key(|&(&(_, weight), error)| weight * error);
            let Some((&(pick, _), _)) = worst else { break };
            for ((&(colour, _), error), place) in
                self.weights.iter().zip(&mut errors).zip(&mut places)
            {
                if distance(colour, pick) < *error {
                    (*error, *place) = (distance(colour, pick), palette.len() as u8);
                }
            }
            palette.push(pick);
        }
        (palette, places)
    }
}

fn distance(a: Rgb, b: Rgb) -> u64 {
    let square = |a: u8, b: u8| u64::from(a.abs_diff(b)).pow(2);
    square(a.0, b.0) + square(a.1, b.1) + square(a.2, b.2)
}
