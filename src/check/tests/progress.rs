//! What stands beside the progress bar before there is a report.

use super::*;

fn shown_for(program: impl Fn(&CaseRef) -> Prediction + Sync) -> String {
    let (solution, bar) = (Modelled(program), ProgressBar::hidden());
    let limit = Duration::from_secs(2);
    let trials = Trials::new(&solution, TURRET, limit, Duration::ZERO, in_english(&bar));
    let mut report = Report::new("model".to_owned(), Some(TURRET));
    plan(Vec::new(), &OnceLock::new())
        .run(trials.unwrap(), &mut report)
        .unwrap();
    bar.prefix()
}

#[test]
fn a_wrong_answer_is_shown_until_a_hang_takes_its_place() {
    let wrong = || Prediction::Prints(Answer(vec![0]));
    assert_eq!(shown_for(|case| case.predict(&[])), "");
    assert!(shown_for(|_| wrong()).ends_with(", yours 0  "));
    let hangs_on_oblongs = |case: &CaseRef| match case.size() {
        size if size.rows == size.cols => wrong(),
        _ => Prediction::Hangs,
    };
    assert!(shown_for(hangs_on_oblongs).ends_with(": it does not finish  "));
}
