//! The server's host key, stored in a file in OpenSSH format.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{Algorithm, HashAlg, PrivateKey};

/// The maximum number of bytes read from a key file.
const MAX_KEY_FILE_BYTES: u64 = 64 << 10;

/// The Ed25519 private key that identifies the server to clients.
#[derive(Clone)]
pub(crate) struct HostKey(PrivateKey);

impl HostKey {
    /// Returns the default path of the key file, or `None` if the user has no data directory.
    pub(crate) fn get_default_path() -> Option<PathBuf> {
        Some(etcetera::choose_base_strategy().ok()?.data_dir().join("hanoi").join("host_key"))
    }

    /// Loads the key at `path`, or generates and saves one if the file does not exist. Returns
    /// `None`, and leaves the file unchanged, if it is not an unencrypted Ed25519 key.
    pub(crate) fn load_or_generate(path: &Path) -> io::Result<Option<Self>> {
        let mut text = Vec::new();
        match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Self::generate_and_save(path).map(Some);
            }
            file => file?.take(MAX_KEY_FILE_BYTES).read_to_end(&mut text)?,
        };
        let is_usable =
            |key: &PrivateKey| key.algorithm() == Algorithm::Ed25519 && !key.is_encrypted();
        Ok(PrivateKey::from_openssh(text).ok().filter(is_usable).map(Self))
    }

    pub(super) fn private_key(&self) -> &PrivateKey {
        &self.0
    }

    /// Returns the SHA-256 fingerprint in the format that `ssh` displays.
    pub(super) fn format_fingerprint(&self) -> String {
        self.0.fingerprint(HashAlg::Sha256).to_string()
    }

    /// Generates a key and writes it to the new file `path`, which only its owner can read.
    fn generate_and_save(path: &Path) -> io::Result<Self> {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(io::Error::other)?;
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
        let text = key.to_openssh(LineEnding::LF).map_err(io::Error::other)?;

        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create_new(true).open(path)?;
        let write_result = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
        // A truncated file would be rejected on every later start.
        write_result.inspect_err(|_| _ = fs::remove_file(path))?;
        Ok(Self(key))
    }
}
