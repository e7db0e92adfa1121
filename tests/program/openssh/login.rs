//! Tests of a first login, with each client's default prompts.

use std::fs;
use std::path::Path;

use russh::keys::{HashAlg, PrivateKeyWithHashAlg, load_secret_key};

use super::fixtures::{
    ISOLATION_OPTIONS, LONGER_THAN_STALL_TIMEOUT, build_ssh_command, run_ssh_keygen,
    spawn_on_wide_terminal,
};
use crate::pty::Terminal;
use crate::serving::{HeadlessServer, connect_client, create_home_directory};
use crate::terminal::{
    assert_terminal_restored, get_raw_output, spawn_script, wrap_with_mode_check,
};

/// How to run one SSH client, and how to answer its question about an unknown host key.
struct Client {
    /// The command line up to the port number.
    command: String,
    host_key_prompt: &'static str,
    host_key_answer: &'static str,
}

impl Client {
    /// Returns OpenSSH with `options` added to its defaults.
    fn new_openssh(options: &str) -> Self {
        let command = format!("ssh {ISOLATION_OPTIONS} {options} -p");
        Self { command, host_key_prompt: "(yes/no", host_key_answer: "yes\r" }
    }

    fn new_plink() -> Self {
        let command = "plink -no-antispoof -P".into();
        Self { command, host_key_prompt: "Store key in cache?", host_key_answer: "n\r" }
    }

    fn new_dbclient() -> Self {
        Self { command: "dbclient -p".into(), host_key_prompt: "(y/n)", host_key_answer: "y\r" }
    }

    /// Connects to a new server with the code `class` as `user_name`, and waits for the host key
    /// prompt. Returns the server and the client's terminal.
    fn connect_until_prompt(&self, user_name: &str, home: &Path) -> (HeadlessServer, Terminal) {
        let server = HeadlessServer::spawn("--code class", home);
        let command = format!(
            "HOME={} {} {} {user_name}@127.0.0.1",
            home.display(),
            self.command,
            server.port()
        );
        let mut terminal = spawn_on_wide_terminal(&wrap_with_mode_check(&command));
        terminal.wait_for_text(&server.fingerprint).wait_for_text(self.host_key_prompt);
        (server, terminal)
    }
}

/// Asserts that `client` joins with the correct code, can step, and exits cleanly.
fn assert_correct_code_joins(client: &Client) {
    let home = create_home_directory();
    let (_server, mut terminal) = client.connect_until_prompt("class", home.path());
    terminal
        .send_keys(client.host_key_answer)
        .wait_for_text("Move 0 / 7")
        .send_keys(" ")
        .wait_for_text("Move 1 / 7");
    assert_terminal_restored(terminal.send_keys("q"), 0);
}

/// Asserts that `client`, given a wrong code, shows `message` and exits without asking for a secret.
fn assert_wrong_code_is_refused(client: &Client, message: &str) {
    let home = create_home_directory();
    let (_server, mut terminal) = client.connect_until_prompt("clas", home.path());
    terminal.send_keys(client.host_key_answer).wait_for_text(message).wait_for_exit();
    let output = get_raw_output(&terminal).to_lowercase();
    for prompt in ["password", "passphrase"] {
        assert!(!output.contains(prompt), "{output}");
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn openssh_joins_after_confirming_the_host_key() {
    assert_correct_code_joins(&Client::new_openssh(""));
}

#[test]
#[ignore = "needs OpenSSH"]
fn openssh_with_a_wrong_code_is_refused_without_a_password_prompt() {
    assert_wrong_code_is_refused(&Client::new_openssh(""), "Permission denied: wrong code");
}

#[test]
#[ignore = "needs OpenSSH"]
fn openssh_with_a_wrong_code_is_refused_without_a_passphrase_prompt() {
    let directory = tempfile::tempdir().unwrap();
    // Without its public half, a PEM key must be decrypted before it can even be offered.
    run_ssh_keygen(directory.path(), &["-t", "ecdsa", "-m", "PEM", "-N", "secret", "-f", "key"]);
    fs::remove_file(directory.path().join("key.pub")).unwrap();
    let client = Client::new_openssh(&format!("-i {}/key", directory.path().display()));
    assert_wrong_code_is_refused(&client, "Permission denied: wrong code");
}

#[test]
#[ignore = "needs OpenSSH"]
fn openssh_joins_after_minutes_at_the_host_key_prompt() {
    let (home, client) = (create_home_directory(), Client::new_openssh(""));
    let (_server, mut terminal) = client.connect_until_prompt("class", home.path());
    terminal
        .run_for(LONGER_THAN_STALL_TIMEOUT)
        .send_keys(client.host_key_answer)
        .wait_for_text("Move 0 / 7");
}

#[test]
#[ignore = "needs plink"]
fn plink_joins_with_the_correct_code_only() {
    assert_correct_code_joins(&Client::new_plink());
    assert_wrong_code_is_refused(&Client::new_plink(), "wrong code");
}

#[test]
#[ignore = "needs dbclient"]
fn dbclient_joins_with_the_correct_code_only() {
    assert_correct_code_joins(&Client::new_dbclient());
    assert_wrong_code_is_refused(&Client::new_dbclient(), "Disconnect received");
}

#[tokio::test]
#[ignore = "needs OpenSSH"]
async fn client_that_starts_with_a_public_key_of_any_common_type_is_accepted() {
    let home = create_home_directory();
    let server = HeadlessServer::spawn("--code class", home.path());
    for key_type in ["rsa", "ecdsa", "ed25519"] {
        run_ssh_keygen(home.path(), &["-t", key_type, "-N", "", "-f", key_type]);
        let key = load_secret_key(home.path().join(key_type), None).unwrap();
        let key = PrivateKeyWithHashAlg::new(key.into(), Some(HashAlg::Sha512));
        let mut connection = connect_client(&server, russh::client::Config::default()).await;
        let result = connection.authenticate_publickey("class", key).await.unwrap();
        assert!(result.success(), "{key_type}");
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn host_keys_are_compatible_with_ssh_keygen() {
    let home = create_home_directory();
    run_ssh_keygen(home.path(), &["-t", "ed25519", "-N", "", "-f", "from_ssh_keygen"]);
    for name in ["from_hanoi", "from_ssh_keygen"] {
        let server = HeadlessServer::spawn(&format!("--host-key {name}"), home.path());
        fs::write(home.path().join("public"), run_ssh_keygen(home.path(), &["-y", "-f", name]))
            .unwrap();
        assert!(run_ssh_keygen(home.path(), &["-l", "-f", "public"]).contains(&server.fingerprint));
        let mut client = spawn_script(&build_ssh_command(&server.join_command, "-v -T"));
        client.wait_for_exit();
        assert!(get_raw_output(&client).contains(&server.fingerprint));
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn encrypted_or_non_ed25519_host_key_is_refused() {
    let home = create_home_directory();
    for (name, key_type, passphrase) in [("encrypted", "ed25519", "secret"), ("ecdsa", "ecdsa", "")]
    {
        run_ssh_keygen(home.path(), &["-t", key_type, "-N", passphrase, "-f", name]);
        let args = format!("--serve 0 --host-key {}", home.path().join(name).display());
        assert!(crate::run_expecting_error(&args, "").contains("was not modified"));
    }
}
