//! Real processes that meet by a code, at a relay of the test's own.

use std::process::Command;

use crate::online::{QUICK, assert_recorded};
use crate::support::process::{Process, RELAY_SCRIPT, pause, relay};
use crate::support::{PROGRAM, Run, Sandbox};

const HOST: &str = "host --room --wins 1 --rules quick.json --autopilot --seed 1 --saves host";

/// With the room's code.
fn host(sandbox: &Sandbox, relay: &str, options: &str) -> (Process, String) {
    let mut host = Process::start(
        &mut sandbox
            .write("quick.json", QUICK)
            .command(&format!("{HOST} --relay {relay} {options}")),
    );
    let line = host.next_line();
    assert_eq!(line["event"], "room");
    (host, line["code"].as_str().unwrap().into())
}

fn guest(sandbox: &Sandbox, code: &str, relay: &str, options: &str) -> Process {
    Process::start(
        &mut sandbox.command(&format!("join {code} --relay {relay} --autopilot {options}")),
    )
}

#[test]
fn killing_the_host_of_three_leaves_two_that_finish_together_under_the_same_code() {
    let (sandbox, (_relay, url)) = (Sandbox::new(), relay());
    let (mut host, code) = host(&sandbox, &url, "--players 3");
    let spoken = format!("{} {} {}", &code[..3], &code[3..6], &code[6..]).to_lowercase();
    let (mut first, second) =
        (guest(&sandbox, &code, &url, "--saves a"), guest(&sandbox, &spoken, &url, "--saves b"));
    host.await_warning("Player 3 has joined");
    // Just after the countdown.
    pause(3000);
    drop(host);
    first.await_warning("The host has gone");
    let spectator = guest(&sandbox, &code, &url, "--local 0 --saves c");
    let end = first.finish().json();
    assert_eq!([&second.finish().json(), &spectator.finish().json()], [&end; 2]);
    assert_recorded(&sandbox, "b/replays/match-0001.replay", &end[0]);
}

#[test]
fn a_wrong_code_a_wrong_password_and_no_relay_each_get_their_message() {
    let (sandbox, (relay, url)) = (Sandbox::new(), relay());
    let (_host, code) = host(&sandbox, &url, "--password quack");
    guest(&sandbox, &code, &url, "--password honk").finish().assert_failed(1, "wrong password");
    guest(&sandbox, "AAA-AAA-AA3", &url, "").finish().assert_failed(1, "no room has that code");
    guest(&sandbox, "AAAAAAAA0", &url, "").finish().assert_failed(2, "is no room's code");
    guest(&sandbox, &code, "relay.test", "").finish().assert_failed(2, "expected a URL");
    drop(relay);
    let lonely = Process::start(&mut sandbox.command(&format!("{HOST} --relay {url}")));
    guest(&sandbox, &code, &url, "").finish().assert_failed(1, "cannot reach the relay");
    lonely.finish().assert_failed(1, "cannot reach the relay");
    // On loopback there is none but one that is named.
    sandbox.run(HOST).assert_failed(1, "cannot reach the relay");
    sandbox.run("host --game quiz --party").assert_failed(2, "are for --game ducks");
}

/// See `support/namespaces`. `None` where the system allows no namespaces.
fn between_machines(sandbox: &Sandbox, code: &str) -> Option<Run> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/support/namespaces");
    if !Command::new(script).arg("true").output().is_ok_and(|output| output.status.success()) {
        eprintln!("skipped: this system allows no network namespaces");
        return None;
    }
    assert!(Command::new(RELAY_SCRIPT).arg("--install").status().unwrap().success());
    let mut command = sandbox.write("quick.json", QUICK).command_for(script, "");
    command
        .arg(code)
        .env("GAME", PROGRAM)
        .env("RELAY", RELAY_SCRIPT)
        .env_remove("EXPLO_DUCKS_NETWORK");
    // The relay is kept in the real one.
    command.envs(
        ["HOME", "XDG_CACHE_HOME"]
            .into_iter()
            .filter_map(|name| Some((name, std::env::var_os(name)?))),
    );
    Some(Process::start(&mut command).finish())
}

#[test]
fn two_machines_that_reach_only_the_relay_play_by_code_through_a_pulled_cable() {
    let sandbox = Sandbox::new();
    let code = format!(
        r#"$RELAY 10.9.0.1:3340 &
        until on 1 bash -c ': </dev/tcp/10.9.0.1/3340'; do sleep 0.1; done
        on 1 $GAME {HOST} --wins 3 --relay http://10.9.0.1:3340 >host.out 2>host.err & host=$!
        until [ -s host.out ]; do sleep 0.1; done
        on 2 $GAME join "$(cut -d'"' -f8 host.out)" --relay http://10.9.0.1:3340 --autopilot --saves guest 2>guest.err & guest=$!
        until grep -q joined host.err; do sleep 0.1; done
        sleep 3
        cable 2 down
        until grep -q dropped host.err; do sleep 0.1; done
        sleep 3
        cable 2 up
        wait $guest $host
        tail -n 1 host.out"#
    );
    let Some(run) = between_machines(&sandbox, &code.replace("--wins 1 ", "")) else { return };
    let [guests, hosts] = &run.json()[..] else { panic!("{}", run.stdout) };
    assert_eq!(guests, hosts);
    assert_recorded(&sandbox, "guest/replays/match-0001.replay", hosts);
    let told = sandbox.read("guest.err");
    let (before, _) = told.split_once("Your own connection had dropped").expect(&told);
    assert!(!before.contains("host has gone"), "{told}");
}

#[test]
fn rooms_are_listed_on_every_interface_with_no_way_to_the_internet() {
    let sandbox = Sandbox::new();
    sandbox.write("look.txt", "tap Right\ntap Return\nwait 240\ntext\n");
    let code = "on 1 $GAME host --autopilot --saves one &
        on 2 $GAME host --autopilot --game battle --password quack --saves two &
        $GAME --script look.txt --saves three";
    let Some(run) = between_machines(&sandbox, code) else { return };
    let rooms = ["10.1.0.2: Explo-Ducks, 1/2", "10.2.0.2: Heroes’ Battle, 1/2, password"];
    crate::support::Screen::from(&run.json()[0]).assert("arcade/online", &rooms);
}
