//! What someone who has just installed Podium sees.

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn the_version_names_the_commit() {
    let printed = String::from_utf8(podium(["--version"]).output().await.unwrap().stdout).unwrap();
    let commit = printed.strip_prefix(concat!("podium ", env!("CARGO_PKG_VERSION"), " (")).unwrap();
    assert_eq!(commit, concat!(env!("PODIUM_COMMIT"), ")\n"));
}

/// The harness passes its own `--listen`, so the server stays on loopback in spite of `--lan`.
#[tokio::test(flavor = "multi_thread")]
async fn a_server_for_a_venue_prints_its_address_as_a_qr_code() {
    let storage = Storage::new().await;
    let server = Process::serve(&storage, &["--lan"]).await;
    let url = server.word_after("On this network, open").await;
    assert_eq!(url, format!("http://{}/", server.visitor().address()));

    let output = server.output();
    let lines = output.lines().filter_map(|it| it.split_once("107m")?.1.strip_suffix("\x1b[0m"));
    let cells: Vec<Vec<char>> = lines.map(|line| line.chars().collect()).collect();
    // Each character is two of the QR code's squares high, and each square is drawn four pixels
    // wide.
    let is_dark = |x: usize, y: usize| ['█', ['▀', '▄'][y / 4 % 2]].contains(&cells[y / 8][x / 4]);
    let mut picture =
        rqrr::PreparedImage::prepare_from_bitmap(cells[0].len() * 4, cells.len() * 8, is_dark);
    assert_eq!(picture.detect_grids()[0].decode().unwrap().1, url);
}
