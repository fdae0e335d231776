//! Pictures as PNG, since models do not see SVG.

use std::error::Error;

use base64::prelude::{BASE64_STANDARD, Engine};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree, fontdb};
use rmcp::model::ContentBlock;

/// Large enough for a model to read the candidates.
const SCALE: f32 = 1.5;

pub(super) fn of(svg: &str) -> Result<ContentBlock, Box<dyn Error>> {
    let tree = Tree::from_str(svg, &Options { fontdb: fonts().into(), ..Options::default() })?;
    let size = tree.size().to_int_size().scale_by(SCALE);
    let pixmap = size.and_then(|size| Pixmap::new(size.width(), size.height()));
    let mut pixmap = pixmap.ok_or("the picture has no size")?;
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixmap.as_mut());
    Ok(ContentBlock::image(BASE64_STANDARD.encode(pixmap.encode_png()?), "image/png"))
}

/// Built in, because a server often has no fonts.
fn fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_data(dejavu::sans_mono::regular().to_vec());
    fonts.load_font_data(dejavu::sans_mono::bold().to_vec());
    fonts.set_sans_serif_family("DejaVu Sans Mono");
    fonts
}
