//! The line of a C or C++ crash that names none.

use super::*;

/// Each way to crash is on a line that ends in its K.
const PROGRAM: &str = "#include <bits/stdc++.h>
using namespace std;
struct Point { int r, c; int sum() const { return r + c; } };
vector<int> none;
int zero() {
    int made[] = {0, 0};
    return made[1];
}
int main() {
    int n, m, k, *nowhere = 0, i = 0;
    cin >> n >> m >> k;
    auto twice = [&](int x) { return 2 * x; };
    if (k == 1) n = none[zero()]; // 1
    else if (k == 2)
        *(volatile int *)nowhere = (Point){1, 2}.sum(); // 2
    else if (k == 3 && none.at(0)) {} // 3
    do i++; while (i < 2);
    switch (k) {
    case 4:
        i = twice(i);
        n = none.back(); // 4
    default: break;
    }
    while (k == 5 && (i < 4 || none[i])) { // 5
        if (i++ < 0) goto done;
    }
done:
    if (k < 0 ||
        k == 6
        && none[0]) return 9; // 6
    return k == 7;
}
";

#[test]
fn a_crash_with_no_line_is_placed_at_its_statement() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my.cpp");
    std::fs::write(&path, PROGRAM).unwrap();
    let source = Source { folder, path };
    if source.recorder(BOMB).is_none() {
        return;
    }
    let program = Program::prepare(&Spec::File(source.path.clone()), Build::Checked).unwrap();
    let finder = CrashFinder::new(Some(&source.path));
    for k in 1..=7 {
        let case = parse(&BOMB.replacen("4 4 1", &format!("4 4 {k}"), 1));
        // The sanitizer would place the null pointer by itself.
        let build = if k == 2 { Build::Plain } else { Build::Checked };
        let options = Options { build, ..OPTIONS };
        let run = program.run(case.to_string().as_bytes(), options).unwrap();
        let Termination::Crashed(error) = run.termination else {
            panic!("{k}: {run:?}");
        };
        let placed = finder.placed(&error, &case).and_then(|error| error.place);
        let mut lines = PROGRAM.lines();
        let line = lines.position(|line| line.ends_with(&format!("// {k}")));
        assert_eq!(placed.map(|place| place.line - 1), line, "{k}: {error:?}");
    }
}
