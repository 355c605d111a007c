//! What the name of a file says about it. Either slash parts folders, and case does not count.

/// The endings of what lies beside demos and is never one: text, pictures, sound, video and the game's own files.
const COMPANIONS: &str = "txt nfo diz md log htm html url lnk pdf rtf doc xml rels json csv ini db ds_store \
    png jpg jpeg gif bmp tga svg webp ico wav mp3 ogg avi mp4 mkv wmv webm \
    cfg rc gam inf lst res scr vdf wad mdl spr sc nav nod nrp hpk dat ttf dll so dylib amxx sma inc rmf map fgd";

/// What follows the last slash.
pub(crate) fn base_name(name: &str) -> &str {
    name.rsplit(['/', '\\']).next().unwrap_or(name)
}

/// What follows the last dot, in lower case. The `._` files that macOS leaves beside real ones have no ending.
pub(crate) fn ending(name: &str) -> String {
    let parts = base_name(name).rsplit_once('.').filter(|(stem, _)| !stem.starts_with("._"));
    parts.map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default()
}

fn without_ending(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// `run.dem` of `run.dem.gz`.
pub(crate) fn uncompressed(name: &str) -> &str {
    if matches!(&*ending(name), "gz" | "bz2") { without_ending(name) } else { name }
}

pub(crate) fn is_demo(name: &str) -> bool {
    ending(uncompressed(name)) == "dem"
}

pub(crate) fn is_map(name: &str) -> bool {
    ending(uncompressed(name)) == "bsp"
}

/// Whether this is the name of the file of `map`, which a demo gives without an ending.
pub(crate) fn is_file_of_map(name: &str, map: &str) -> bool {
    is_map(name) && map_of_file(name).eq_ignore_ascii_case(base_name(map))
}

/// `kz_a` of `maps/kz_a.bsp.bz2`.
pub(crate) fn map_of_file(name: &str) -> &str {
    without_ending(base_name(uncompressed(name)))
}

pub(crate) fn is_archive(name: &str) -> bool {
    matches!(&*ending(uncompressed(name)), "zip" | "7z" | "rar")
}

/// `pack.7z.002`, `pack.z01` or `pack.r00`.
pub(crate) fn is_volume(name: &str) -> bool {
    match ending(name).as_bytes() {
        [b'z' | b'r', b'0'..=b'9', b'0'..=b'9'] => true,
        [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9'] => is_archive(without_ending(name)),
        _ => false,
    }
}

pub(crate) fn is_companion(name: &str) -> bool {
    let ending = ending(uncompressed(name));
    base_name(name).starts_with("._") || COMPANIONS.split(' ').any(|known| known == ending)
}

/// `run (2).dem` for the second `run.dem`.
pub(crate) fn numbered(name: &str, number: usize) -> String {
    if number == 1 {
        return name.into();
    }
    let plain = uncompressed(name);
    let stem = if ending(plain).is_empty() { plain } else { without_ending(plain) };
    format!("{stem} ({number}){}", &name[stem.len()..])
}
