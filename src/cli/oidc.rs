//! The settings of sign-in through OpenID Connect.

use std::sync::Arc;

use clap::Args;
use clap::builder::NonEmptyStringValueParser;
use podium_service::account::oidc::Settings;
use url::Url;

use super::parse;

#[derive(Debug, Clone, Args)]
pub(crate) struct OidcFlags {
    /// The issuer that players may sign in through, such as `https://id.example.com/realms/club`
    #[arg(long, env = "PODIUM_OIDC_ISSUER", value_name = "URL", requires = "oidc_client_id")]
    #[arg(value_parser = parse::public_url)]
    oidc_issuer: Option<Url>,

    /// The id of the client that front ends use there
    #[arg(long, env = "PODIUM_OIDC_CLIENT_ID", value_name = "TEXT", requires = "oidc_issuer")]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    oidc_client_id: Option<String>,

    /// That client's secret, if it has one
    #[arg(long, env = "PODIUM_OIDC_CLIENT_SECRET", value_name = "TEXT", requires = "oidc_issuer")]
    #[arg(hide_env_values = true, value_parser = NonEmptyStringValueParser::new())]
    oidc_client_secret: Option<String>,
}

impl OidcFlags {
    pub(crate) fn settings(&self) -> Option<Settings> {
        let (issuer, client_id) = self.oidc_issuer.clone().zip(self.oidc_client_id.clone())?;
        Some(Settings {
            issuer,
            client_id,
            client_secret: self.oidc_client_secret.clone(),
            fetcher: Arc::new(podium_worker::IssuerClient),
        })
    }
}
