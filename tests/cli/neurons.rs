use crate::support::{Lab, Row, assert_has};

const SEEDS: &str = "[sweep]\nseed = { from = 0, to = 199 }\n";

fn assert_all_learned(runs: &[Row], count: usize) {
    assert_eq!(runs.len(), count);
    runs.iter().for_each(|run| assert_eq!(run.ending(), ("converged", "0"), "{run:?}"));
}

#[test]
fn the_letters_are_learned_from_nearly_every_seed() {
    let lab = Lab::new();
    lab.copy("experiments", "experiments");
    lab.ok("sweep experiments/letters.toml --only a-and-c seed=0..999 -o out");
    let runs = lab.rows("out/a-and-c/runs.csv");
    let (learned, failed): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.text("status") == "converged");
    assert!(learned.len() >= 990 && learned.iter().all(|run| run.text("misclassified") == "0"), "{}", learned.len());
    assert!(failed.iter().all(|run| run.number("error") > 0.0009) && !runs[0].0.contains_key("final_w0"));
    lab.ok("run experiments/letters.toml -o out");
    assert_eq!(lab.rows("out/summary.csv")[1].ending(), ("converged", "0"));
}

#[test]
fn glyphs_may_come_one_to_a_file() {
    let lab = Lab::new();
    lab.write("t.txt", "***\r\n.*.\r\n.*.\r\n");
    lab.write("letters/o.txt", "###\n# #\n###\n");
    assert_eq!(lab.train("dataset.glyphs = ['t.txt', 'letters\\o.txt']").ending(), ("converged", "0"));
    assert_has(&lab.ok("predict out/main/model.toml 111 010 010").stdout, &[",t\n"]);
    lab.write("t.txt", "***\n.*\n.*.\n");
    assert_has(&lab.refusal("dataset.glyphs = ['t.txt', 'letters/o.txt']"), &["t.txt:2", "2 wide"]);
}

#[test]
fn the_perceptron_separates_what_can_be_and_reports_xor() {
    let lab = Lab::new();
    let shapes = "[{ shape = 'rectangle', center = [0, 0], size = [2, 1], angle = 30 }, { shape = 'polygon', vertices = [[2, 0], [4, 1], [2, 3]] }, { class = 0, shape = 'gaussian', center = [-4, 0], sigma = 0.3 }]";
    assert_all_learned(&lab.sweep(&format!("neuron = 'perceptron'\ndataset.clusters = {shapes}\n{SEEDS}")), 200);
    let output = lab.run("neuron = 'perceptron'\ndataset = [[0, 0, 0], [0, 1, 1], [1, 0, 1], [1, 1, 0]]", "");
    assert_has(&(output.stdout + &output.stderr), &["out-of-cycles", "No straight line separates"]);
}

#[test]
fn both_known_variants_are_classified_at_every_scale() {
    let lab = Lab::new();
    lab.copy("experiments", "experiments");
    for experiment in ["perceptron-5", "sigmoid-7"] {
        lab.ok(&format!("sweep experiments/variants.toml --only {experiment} dataset.variant=5,7 dataset.scale=0.1,1,100 seed=0..29 -o out"));
        assert_all_learned(&lab.rows(&format!("out/{experiment}/runs.csv")), 180);
    }
}

#[test]
fn a_variant_has_its_points_in_the_measured_ellipses() {
    let lab = Lab::new();
    lab.train("dataset = { variant = 7, scale = [10, 100] }");
    let samples = lab.rows("out/main/data.csv");
    for (class, count, [x, y], [a, b], degrees) in
        [("0", 11, [-0.12, 0.6], [0.33, 0.19], 151_f64), ("1", 15, [0.49, 0.43], [0.42, 0.24], 41.0)]
    {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        let offsets = samples
            .iter()
            .filter(|row| row.text("d") == class)
            .map(|row| (row.number("x1") / 10.0 - x, row.number("x2") / 100.0 - y));
        let radii: Vec<_> =
            offsets.map(|(dx, dy)| libm::hypot((dx * cos + dy * sin) / a, (dy * cos - dx * sin) / b)).collect();
        assert!(
            radii.len() == count
                && radii.iter().all(|&radius| radius < 1.0)
                && radii.iter().filter(|&&radius| radius > 0.75).count() * 2 > count,
            "{radii:?}"
        );
    }
}

#[test]
fn a_linear_neuron_reaches_the_least_squares_solution() {
    let lab = Lab::new();
    for scale in [1e-6, 1.0, 1e6] {
        let points: Vec<_> =
            (0..30).map(|k| (f64::from(k), scale * (2.0 + 0.3 * f64::from(k) + f64::from(k * k % 7) / 5.0))).collect();
        lab.write("fit.csv", points.iter().map(|(x, y)| format!("{x},{y}\n")).collect::<String>());
        let mean = |of: fn(&(f64, f64)) -> f64| points.iter().map(of).sum::<f64>() / 30.0;
        let slope = (mean(|(x, y)| x * y) - mean(|p| p.0) * mean(|p| p.1))
            / (mean(|(x, _)| x * x) - mean(|p| p.0) * mean(|p| p.0));
        let line = |x: f64| mean(|p| p.1) + slope * (x - mean(|p| p.0));
        assert_eq!(lab.train("dataset = 'fit.csv'\nneuron = 'linear'").text("status"), "converged");
        [0.0, 29.0].into_iter().for_each(|x| {
            crate::support::rows(&lab.ok(&format!("predict out/main/model.toml {x}")).stdout)[0].assert_near(
                "y",
                line(x),
                2e-3 * scale,
            )
        });
        if scale == 1.0 {
            let rmse = (points.iter().map(|(x, y)| (y - line(*x)) * (y - line(*x))).sum::<f64>() / 30.0).sqrt();
            assert_has(&lab.prose("out"), &[&format!("RMSE = {rmse:.4}")]);
        }
    }
}

#[test]
fn ojas_rule_finds_the_first_principal_component() {
    let lab = Lab::new();
    for seed in 0..4 {
        let result = lab.train(&format!("neuron = 'oja'\nseed = {seed}\ndataset.clusters = [{{ shape = 'gaussian', center = [50, -20], sigma = [30, 12], angle = 115, count = 300 }}]"));
        let samples = lab.rows("out/main/data.csv");
        let mean = |of: &dyn Fn(&Row) -> f64| samples.iter().map(of).sum::<f64>() / 300.0;
        let covariance = |a: &str, b: &str| {
            mean(&|row| row.number(a) * row.number(b)) - mean(&|row| row.number(a)) * mean(&|row| row.number(b))
        };
        let (sin, cos) = libm::sincos(
            libm::atan2(2.0 * covariance("x1", "x2"), covariance("x1", "x1") - covariance("x2", "x2")) / 2.0,
        );
        let along = result.number("final_w1") * cos + result.number("final_w2") * sin;
        assert!(
            result.text("status") == "converged"
                && (along.abs() - 1.0).abs() < 1e-3
                && (result.number("final_w2") * cos - result.number("final_w1") * sin).abs() < 0.005,
            "{result:?}"
        );
    }
}

#[test]
fn wta_finds_four_clusters_with_no_dead_unit() {
    let lab = Lab::new();
    for (degrees, counts) in [([45_f64, 135.0, 225.0, 315.0], [20; 4]), ([10.0, 35.0, 60.0, 85.0], [20; 4])] {
        let centres = degrees.map(|angle| libm::sincos(angle.to_radians()));
        let clusters: Vec<_> = centres
            .iter()
            .zip(counts)
            .map(|((sin, cos), count)| {
                format!("{{ shape = 'circle', center = [{cos}, {sin}], radius = 0.1, count = {count} }}")
            })
            .collect();
        for run in lab
            .sweep(&format!("neuron = 'wta'\ndataset = {{ seed = 1, clusters = [{}] }}\n{SEEDS}", clusters.join(", ")))
        {
            let is_near = |unit: usize, (sin, cos): &(f64, f64)| {
                libm::hypot(
                    run.number(&format!("final_w1_unit{unit}")) - cos,
                    run.number(&format!("final_w2_unit{unit}")) - sin,
                ) < 0.06
            };
            assert!(
                run.text("status") == "converged"
                    && centres.iter().all(|centre| (1..=4).any(|unit| is_near(unit, centre))),
                "{degrees:?}: {run:?}"
            );
        }
    }
}

#[test]
fn an_instar_settles_on_the_mean_direction_of_its_class() {
    let lab = Lab::new();
    // The unit vectors of class 1 are (0.6, 0.8) and (0.8, 0.6).
    let result = lab.train("neuron = 'instar'\ndataset = [[3, 4, 1], [40, 30, 1], [-1, 0, 0], [0, -2, 0]]");
    assert_eq!(result.ending(), ("converged", "0"));
    ["final_w1", "final_w2"].into_iter().for_each(|weight| result.assert_near(weight, 0.7, 0.005));
}

#[test]
fn a_radial_neuron_separates_a_disc_from_a_ring() {
    let shapes = "[{ class = 1, shape = 'circle', center = [3, -2], radius = 0.7 }, { class = 0, shape = 'circle', center = [3, -2], radius = 2.2, hole = 0.65, count = 50 }]";
    assert_all_learned(&Lab::new().sweep(&format!("neuron = 'radial'\ndataset.clusters = {shapes}\n[sweep]\n'dataset.scale' = [0.01, 1, 1000]\nseed = {{ from = 0, to = 29 }}")), 90);
}

#[test]
fn minus_x_squared_is_negative() {
    let lab = Lab::new();
    lab.train("dataset = { function = '-x1^2', range = [1, 3], count = 3 }");
    assert_eq!(lab.read("out/main/data.csv"), "x1,d\n1,-1\n2,-4\n3,-9\n");
    assert_has(&lab.refusal("dataset = { function = 'ln(x1)', range = [0, 1] }"), &["spec.toml:1", "-inf at x1 = 0"]);
}

#[test]
fn control_points_never_influence_training() {
    let lab = Lab::new();
    lab.write("far.csv", "x2;x1\n1000;-1000\n0,5;0,5\n");
    let alone = lab.train("dataset = 'plane.csv'");
    for control in ["[[1000, -1000, 0]]", "'far.csv'"] {
        assert_eq!(lab.train(&format!("dataset = 'plane.csv'\ncontrol = {control}")).of_training(), alone);
    }
    assert_eq!(lab.rows("out/main/control.csv")[0].text("x1"), "-1000");
    assert_eq!(lab.train("dataset.variant = 5\ncontrol.fresh = 9").of_training(), lab.train("dataset.variant = 5"));

    let split = lab.train("dataset = 'plane.csv'\ncontrol.split = 0.3");
    let held: Vec<_> =
        lab.rows("out/main/control.csv").iter().map(|row| format!("{},{},", row.text("x1"), row.text("x2"))).collect();
    lab.write(
        "rest.csv",
        lab.read("plane.csv")
            .lines()
            .filter(|line| !held.iter().any(|held| line.starts_with(held)))
            .collect::<Vec<_>>()
            .join("\n"),
    );
    assert_eq!((held.len(), lab.train("dataset = 'rest.csv'")), (3, split.of_training()));
}
