//! Finds the lines that only copy a value from another table or object, such as `a[r][c] = b[r][c]`.
//!
//! A program that keeps its board twice has such lines, and the user should look elsewhere. It goes
//! by the text of one line, so it misses a copy that is spread over two.

use std::collections::HashSet;

/// `code` has its comments and strings blanked. Lines count from 1.
pub(super) fn copying_lines(code: &str) -> HashSet<usize> {
    let lines = (1..).zip(code.lines());
    lines
        .filter(|(_, line)| copies(line))
        .map(|(at, _)| at)
        .collect()
}

fn copies(line: &str) -> bool {
    let line: String = line.split_whitespace().collect();
    let Some((target, value)) = line.split_once('=') else {
        return false;
    };
    let is_whole = value.matches('(').count() == value.matches(')').count();
    let computes = line.contains(['+', '-', '*', '/', '<', '>', '?']) || value.contains('=');
    is_whole && !computes && value.contains(['[', '.']) && !value.contains(target)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_line_that_reads_another_table_and_computes_nothing_copies() {
        let code = "towers[(r, c)][0] = board[r][c]
            a[r][c] = Math.max(0, b[r][c]);
            a[t.r][t.c] = {t.id, t.power};
            a[r][c] = max(0, a[r][c])
            a[r][c] -= b[r][c]
            a[r][c] = b[r][c] + 1
            a[r][c] = max(0, b[r][c]
            if (b[r][c] == 0) a[r][c] = 0;
            a[r][c] = 0";
        assert_eq!(copying_lines(code), HashSet::from([1, 2, 3]));
    }
}
