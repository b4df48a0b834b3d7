//! Encrypts a push message for one browser, as RFC 8291 says.

use ring::agreement::{self, ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey};
use ring::error::Unspecified;
use ring::rand::{SecureRandom, SystemRandom};
use ring::{aead, hmac};

/// The message is always one record, and this is the most that a push service must take.
const RECORD_SIZE: u32 = 4096;
/// The byte that ends the last record's text.
const END: u8 = 2;

/// The keys of a browser's subscription.
pub(super) struct BrowserKeys {
    /// An uncompressed point on P-256.
    pub public: Box<[u8]>,
    pub auth: [u8; 16],
}

/// Gives the body of a request with `Content-Encoding: aes128gcm`.
pub(super) fn encrypt(message: &[u8], browser: &BrowserKeys) -> Result<Vec<u8>, Unspecified> {
    let (random, mut salt) = (SystemRandom::new(), [0; 16]);
    random.fill(&mut salt)?;
    let private = EphemeralPrivateKey::generate(&ECDH_P256, &random)?;
    let public = private.compute_public_key()?;
    let info = [b"WebPush: info\0", &*browser.public, public.as_ref()].concat();
    let theirs = UnparsedPublicKey::new(&ECDH_P256, &browser.public);
    let secret = agreement::agree_ephemeral(private, &theirs, |it| hkdf(&browser.auth, it, &info))?;

    let key = hkdf(&salt, secret.as_ref(), b"Content-Encoding: aes128gcm\0");
    let key = aead::UnboundKey::new(&aead::AES_128_GCM, &key.as_ref()[..16])?;
    let nonce = hkdf(&salt, secret.as_ref(), b"Content-Encoding: nonce\0");
    let nonce = aead::Nonce::try_assume_unique_for_key(&nonce.as_ref()[..aead::NONCE_LEN])?;
    let mut record = [message, &[END]].concat();
    aead::LessSafeKey::new(key).seal_in_place_append_tag(nonce, aead::Aad::empty(), &mut record)?;

    let public = public.as_ref();
    Ok([&salt[..], &RECORD_SIZE.to_be_bytes(), &[public.len() as u8], public, &record].concat())
}

/// The first 32 bytes that HKDF with SHA-256 gives.
fn hkdf(salt: &[u8], secret: &[u8], info: &[u8]) -> hmac::Tag {
    let mac = |key: &[u8], data: &[u8]| hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), data);
    mac(mac(salt, secret).as_ref(), &[info, &[1]].concat())
}
