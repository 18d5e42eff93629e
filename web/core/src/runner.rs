//! The core's [`Runner`], on one that a script provides.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use teenshark::check::{self, Edition, End, MAX_OUTPUT, Output, Runner, WARNING_FLAGS};
use teenshark::source::{self, GCC_LENIENCE, JUDGE_MACROS, Language, MICROSOFT_MACROS};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A recorder is this much slower in a browser. Its time is scaled, so that as much is watched.
const SLOWDOWN: u32 = 3;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Edition = "Judged" | "Sanitized" | "Watched";
export type End =
    | { Exited: number } | { Crashed: string }
    | "OutOfTime" | "Stalled" | "OutOfMemory" | "TooMuchOutput";
export interface Runner {
    startBuild(edition: Edition, code: Code): void;
    finishBuild(edition: Edition): Promise<Run | undefined>;
    /** Of the build that was last finished. */
    warnings(): string;
    run(job: Job): Promise<Run[]>;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Runner")]
    pub type ScriptRunner;

    #[wasm_bindgen(method, js_name = startBuild)]
    fn start(this: &ScriptRunner, edition: &str, code: Ts<Code>);

    #[wasm_bindgen(method, catch, js_name = finishBuild)]
    async fn finish(this: &ScriptRunner, edition: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn warnings(this: &ScriptRunner) -> String;

    #[wasm_bindgen(method, catch, js_name = run)]
    async fn run_job(this: &ScriptRunner, job: Ts<Job>) -> Result<JsValue, JsValue>;
}

#[derive(Serialize, Tsify)]
pub struct Code {
    /// Names and texts, the main file first.
    files: Vec<(String, String)>,
    /// For a C or C++ compiler.
    flags: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct Job {
    #[tsify(type = "Edition")]
    edition: String,
    boards: Vec<String>,
    /// Relative paths that hold the board too.
    files: Vec<String>,
    limits: Limits,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    milliseconds: f64,
    /// For a program that waits instead of working.
    wall_milliseconds: f64,
    megabytes: u32,
    output_bytes: usize,
}

#[derive(Deserialize, Tsify)]
pub struct Run {
    end: End,
    milliseconds: f64,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    stdout: Vec<u8>,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    stderr: Vec<u8>,
}

impl Runner for ScriptRunner {
    type Error = JsValue;

    fn start_build(&mut self, edition: Edition, code: source::Code) {
        let is_c = |_: &&str| Language::is_c_family(code.language);
        // The judged build serves as the sanitized one too.
        let warnings = if edition == Edition::Watched { &["-w"][..] } else { &WARNING_FLAGS };
        let flags = [warnings, &JUDGE_MACROS, &MICROSOFT_MACROS, &GCC_LENIENCE].concat();
        let flags = flags.into_iter().filter(is_c).map(String::from).collect();
        let files = [code.main].into_iter().chain(code.companions);
        let code = Code { files: files.map(|file| (file.name, file.text)).collect(), flags };
        self.start(&format!("{edition:?}"), code.into_ts().expect("it is only text"));
    }

    async fn finish_build(&mut self, edition: Edition) -> Result<Option<check::Run>, JsValue> {
        let compiler: Option<Run> =
            serde_wasm_bindgen::from_value(self.finish(&format!("{edition:?}")).await?)?;
        Ok(compiler.map(Run::into))
    }

    fn build_messages(&self, _edition: Edition) -> String {
        self.warnings()
    }

    async fn run(&mut self, job: check::Job<'_>) -> Result<Vec<check::Run>, JsValue> {
        let scale = if job.edition == Edition::Watched { SLOWDOWN } else { 1 };
        let job = Job {
            edition: format!("{:?}", job.edition),
            boards: job.boards.iter().map(ToString::to_string).collect(),
            files: job.files.iter().map(|file| file.path.clone()).collect(),
            limits: Limits {
                milliseconds: (job.limits.cpu * scale).as_secs_f64() * 1000.0,
                wall_milliseconds: job.limits.wall.as_secs_f64() * 1000.0,
                megabytes: job.limits.megabytes,
                output_bytes: MAX_OUTPUT,
            },
        };
        let runs = self.run_job(job.into_ts().map_err(JsError::from)?).await?;
        let runs: Vec<Run> = serde_wasm_bindgen::from_value(runs)?;
        let scaled = |run: check::Run| check::Run { time: run.time / scale, ..run };
        Ok(runs.into_iter().map(Run::into).map(scaled).collect())
    }
}

impl From<Run> for check::Run {
    fn from(run: Run) -> Self {
        Self {
            end: run.end,
            time: Duration::from_secs_f64(run.milliseconds / 1000.0),
            stdout: Output::of(&run.stdout),
            stderr: Output::of(&run.stderr),
            was_shared: false,
        }
    }
}
