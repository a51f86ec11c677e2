//! A Java program does in a shared JVM what it does in its own.

use super::*;

/// It does what its input says, and otherwise prints how often it has run.
const PROGRAM: &str = r#"import java.io.*;
public class Main {
    static int runs;
    public static void main(String[] a) throws Exception {
        String word = new BufferedReader(new InputStreamReader(System.in)).readLine();
        runs++;
        if (word.equals("name")) System.out.print(java.lang.management.ManagementFactory.getRuntimeMXBean().getName());
        else if (word.equals("throw")) throw new IllegalStateException("포탑");
        else if (word.equals("exit")) { System.out.print("left"); System.exit(0); }
        else if (word.equals("fail")) System.exit(3);
        else if (word.equals("hang")) while (true) { }
        else if (word.equals("thread")) new Thread(() -> { for (int i = 0; i < 999; i++) System.out.print(i); }).start();
        else try (PrintWriter out = new PrintWriter(System.out)) { out.print(runs); }
    }
}"#;

fn shared(text: &str) -> Option<Program> {
    let program = prepare("Main.java", text)?.unwrap();
    let mut alone = program.run(b"count\n", OPTIONS).unwrap();
    // On a busy machine, a slow start must not be taken for a wait.
    alone.elapsed = alone.elapsed.max(Duration::from_millis(500));
    program
        .try_sharing(b"count\n", OPTIONS, &[], &alone)
        .unwrap();
    Some(program)
}

fn outcome(program: &Program, word: &str, options: Options) -> (Termination, String) {
    let run = program.run(word.as_bytes(), options).unwrap();
    (run.termination, run.stdout.text().into_owned())
}

#[test]
fn each_way_of_ending_is_the_same_and_spoils_no_later_run() {
    let Some(program) = shared(PROGRAM) else {
        return;
    };
    let alone = Options {
        build: Build::Plain,
        ..OPTIONS
    };
    let name = |options| outcome(&program, "name", options).1;
    assert_eq!(name(OPTIONS), name(OPTIONS));
    assert_ne!(name(alone), name(OPTIONS));
    let once = (Termination::Finished, "1".to_owned());
    for word in ["count", "throw", "exit", "fail", "thread"] {
        assert_eq!(
            outcome(&program, word, OPTIONS),
            outcome(&program, word, alone),
            "{word}"
        );
        assert_eq!(outcome(&program, "count", OPTIONS), once, "after {word}");
    }
    let limit = Duration::from_millis(100);
    let (ending, _) = outcome(&program, "hang", Options { limit, ..OPTIONS });
    assert_eq!(ending, Termination::TimedOut);
    assert_eq!(outcome(&program, "count", OPTIONS), once);
}

#[test]
fn a_program_that_needs_a_jvm_of_its_own_keeps_it() {
    let direct = PROGRAM.replace("System.in", "new FileInputStream(FileDescriptor.in)");
    let late = PROGRAM.replace(
        "try (PrintWriter out = new PrintWriter(System.out)) { out.print(runs); }",
        "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(runs)));",
    );
    for program in [direct, late].iter().filter_map(|text| shared(text)) {
        assert_eq!(outcome(&program, "count", OPTIONS).1, "1");
    }
}

#[test]
fn only_tables_of_objects_without_a_hash_code_depend_on_the_jvm() {
    for (code, depends) in [
        ("Set<Tower> hit = new HashSet<>();", true),
        ("HashMap < int[], Integer > from;", true),
        ("Map<Integer, Tower> at = new HashMap<>();", false),
        ("Set<Tower> hit = new TreeSet<>();", false),
        ("HashSet<Tower> hit; public int hashCode() {}", false),
    ] {
        assert_eq!(java::hashes_objects(code), depends, "{code}");
    }
}
