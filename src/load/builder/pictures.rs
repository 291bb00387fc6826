//! The pictures and text art that a story names.

use std::io::Cursor;

use super::Builder;
use crate::load::field::Field;
use crate::load::{Severity, art, decode, limits};
use crate::story::{Frames, Picture, PictureData, PictureId, Sheet, Size, Source, Span, Sprite};

impl Builder<'_> {
    /// A picture or text art. A missing or unreadable one is a warning.
    pub fn picture(&mut self, path: Field) -> Option<Sprite> {
        let found = self.find(path, "picture", Severity::Warning)?;
        if let Some(known) = self.pictures.get(&found) {
            return known.clone();
        }
        let sprite = self.read_picture(&found, path.span);
        self.pictures.insert(found, sprite.clone());
        sprite
    }

    fn read_picture(&mut self, path: &str, span: Span) -> Option<Sprite> {
        let files = self.files;
        let bytes = files
            .read(path, limits::PICTURE_FILE_BYTES)
            .map_err(|problem| self.error(span, format!("`{path}` {problem}")))
            .ok()?;
        let named_as_bitmap = image::ImageFormat::from_path(path).is_ok();
        let format = image::guess_format(&bytes).ok().filter(|_| named_as_bitmap || bytes.contains(&0));
        if format.is_none() && !named_as_bitmap {
            return self.read_art(path, &bytes);
        }
        let dimensions =
            format.map(|format| image::ImageReader::with_format(Cursor::new(&bytes), format).into_dimensions());
        let (width, height) = match dimensions {
            Some(Ok((width, height))) if width > 0 && height > 0 => (width, height),
            Some(Err(image::ImageError::Limits(_))) => (u32::MAX, 1),
            _ => {
                self.warn(span, format!("the picture `{path}` is not a PNG, JPEG, GIF or BMP that can be read"));
                return None;
            }
        };
        self.pixels += u64::from(width) * u64::from(height);
        if width.max(height) > limits::PICTURE_SIDE || self.pixels > limits::PICTURE_PIXELS {
            let (side, total) = (limits::PICTURE_SIDE, limits::PICTURE_PIXELS >> 20);
            self.error(
                span,
                format!(
                    "the picture `{path}` is over the limit of {side} pixels a side, or of {total} megapixels in all"
                ),
            );
            return None;
        }
        let size = Size::new(width as i32, height as i32);
        let picture = Picture { name: path.to_owned(), size, data: PictureData::Encoded(bytes.into_owned()) };
        Some(Sprite::new(self.story.pictures.push(picture), Frames::default()))
    }

    fn read_art(&mut self, path: &str, bytes: &[u8]) -> Option<Sprite> {
        let text = decode(bytes);
        let source = self.story.sources.next_id();
        self.art_cells += text.len() as u64;
        let art = match self.art_cells > limits::ART_CELLS {
            true => {
                Err((0..0, format!("the story's text art is over the limit of {} MiB in all", limits::ART_CELLS >> 20)))
            }
            false => art::parse(&text),
        };
        match art {
            Ok(art) => {
                let sheet = Sheet { rows: art.frames, ..Sheet::default() };
                let picture =
                    self.story.pictures.push(Picture { name: path.to_owned(), size: art.size, data: art.data });
                Some(Sprite::new(picture, Frames::all(sheet, art.per_second)))
            }
            Err((bytes, message)) => {
                self.story.sources.push(Source::new(path.to_owned(), text.into()));
                self.error(Span::new(source, bytes), message);
                None
            }
        }
    }

    /// A picture as a strip of frames of one size.
    pub fn strip(&self, picture: PictureId, frame: Size, per_second: u32) -> Sprite {
        let size = self.story.pictures[picture].size;
        let fits = size.width >= frame.width && size.height >= frame.height;
        let sheet = match fits {
            true => Sheet { columns: (size.width / frame.width) as u32, rows: 1, cell: Some(frame) },
            false => Sheet::default(),
        };
        Sprite::new(picture, Frames::all(sheet, per_second))
    }
}
