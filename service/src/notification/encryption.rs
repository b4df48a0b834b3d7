//! Encrypts a push message for one browser, as RFC 8291 says.

use hkdf::Hkdf;
use ring::aead;
use ring::agreement::{self, ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey};
use ring::error::Unspecified;
use ring::rand::{SecureRandom, SystemRandom};
use sha2::Sha256;

/// The record size, which is the most that a push service must accept. A message is one record.
const RECORD_SIZE: u32 = 4096;
/// The byte that ends the last record's text.
const END: u8 = 2;

/// The keys of a browser's subscription.
pub(super) struct BrowserKeys {
    /// An uncompressed point on P-256.
    pub public: Box<[u8]>,
    pub auth: [u8; 16],
}

/// Returns the body of a request with `Content-Encoding: aes128gcm`.
pub(super) fn encrypt(message: &[u8], browser: &BrowserKeys) -> Result<Vec<u8>, Unspecified> {
    let random = SystemRandom::new();
    let mut salt = [0; 16];
    random.fill(&mut salt)?;
    let private = EphemeralPrivateKey::generate(&ECDH_P256, &random)?;
    let public = private.compute_public_key()?;
    let info = [b"WebPush: info\0", &*browser.public, public.as_ref()].concat();
    let theirs = UnparsedPublicKey::new(&ECDH_P256, &browser.public);
    let secret =
        agreement::agree_ephemeral(private, &theirs, |it| derive::<32>(&browser.auth, it, &info))??;

    let key = derive::<16>(&salt, &secret, b"Content-Encoding: aes128gcm\0")?;
    let key = aead::UnboundKey::new(&aead::AES_128_GCM, &key)?;
    let nonce = derive(&salt, &secret, b"Content-Encoding: nonce\0")?;
    let nonce = aead::Nonce::assume_unique_for_key(nonce);
    let mut record = [message, &[END]].concat();
    aead::LessSafeKey::new(key).seal_in_place_append_tag(nonce, aead::Aad::empty(), &mut record)?;

    let public = public.as_ref();
    Ok([&salt[..], &RECORD_SIZE.to_be_bytes(), &[public.len() as u8], public, &record].concat())
}

fn derive<const N: usize>(salt: &[u8], secret: &[u8], info: &[u8]) -> Result<[u8; N], Unspecified> {
    let mut key = [0; N];
    Hkdf::<Sha256>::new(Some(salt), secret).expand(info, &mut key).map_err(|_| Unspecified)?;
    Ok(key)
}
