//! One layer's window.

use crate::desktop::screen::{Discretion, Layer};
use objc2::{AnyThread, MainThreadMarker, MainThreadOnly, rc::Retained};
use objc2_app_kit::{
    NSBackingStoreType, NSBitmapFormat, NSBitmapImageRep, NSColor, NSDeviceRGBColorSpace,
    NSFloatingWindowLevel, NSImage, NSImageView, NSPanel, NSTrackingArea, NSTrackingAreaOptions,
    NSWindowCollectionBehavior, NSWindowSharingType, NSWindowStyleMask,
};
use objc2_foundation::{NSPoint, NSRect, NSSize, NSString};
use pocketkin_art::Picture;
use pocketkin_art::pixels::is_solid_at;
use pocketkin_roam::{Point, Rect};

pub struct Panel {
    window: Retained<NSPanel>,
    view: Retained<NSImageView>,
    picture: Picture,
    area: Rect,
    density: f64,
    pub takes_clicks: bool,
}

fn image(picture: &Picture, size: NSSize) -> Option<Retained<NSImage>> {
    let width = picture.width() as isize;
    let height = picture.height() as isize;
    // SAFETY: given no planes, the bitmap allocates its own, of as many bytes as the picture has.
    let bitmap = unsafe {
        let bitmap = NSBitmapImageRep::initWithBitmapDataPlanes_pixelsWide_pixelsHigh_bitsPerSample_samplesPerPixel_hasAlpha_isPlanar_colorSpaceName_bitmapFormat_bytesPerRow_bitsPerPixel(
            NSBitmapImageRep::alloc(),
            std::ptr::null_mut(),
            width,
            height,
            8,
            4,
            true,
            false,
            NSDeviceRGBColorSpace,
            NSBitmapFormat::AlphaNonpremultiplied,
            4 * width,
            32,
        )?;
        let pixels = std::ptr::NonNull::new(bitmap.bitmapData())?;
        pixels.as_ptr().copy_from_nonoverlapping(picture.as_ptr(), picture.len());
        bitmap
    };
    bitmap.setSize(size);

    let image = NSImage::initWithSize(NSImage::alloc(), size);
    image.addRepresentation(&bitmap);
    Some(image)
}

/// Has AppKit tell of the pointer while it is over the view, though another app is in front.
fn track_the_pointer(view: &NSImageView) {
    let options = NSTrackingAreaOptions::MouseEnteredAndExited
        | NSTrackingAreaOptions::MouseMoved
        | NSTrackingAreaOptions::ActiveAlways
        | NSTrackingAreaOptions::InVisibleRect;
    // SAFETY: the owner is the view, which holds the area and so outlives it.
    let area = unsafe {
        NSTrackingArea::initWithRect_options_owner_userInfo(
            NSTrackingArea::alloc(),
            NSRect::ZERO,
            options,
            Some(view),
            None,
        )
    };
    view.addTrackingArea(&area);
}

impl Panel {
    pub fn new(main: MainThreadMarker, layer: Layer, discretion: Discretion) -> Self {
        let style = NSWindowStyleMask::Borderless | NSWindowStyleMask::NonactivatingPanel;
        let window = NSPanel::initWithContentRect_styleMask_backing_defer(
            NSPanel::alloc(main),
            NSRect::ZERO,
            style,
            NSBackingStoreType::Buffered,
            false,
        );
        // SAFETY: this keeps `close` from freeing the window while we still hold it.
        unsafe { window.setReleasedWhenClosed(false) };
        window.setTitle(&NSString::from_str(crate::desktop::screen::class_of(layer)));
        window.setOpaque(false);
        window.setBackgroundColor(Some(&NSColor::clearColor()));
        window.setHasShadow(false);
        window.setHidesOnDeactivate(false);
        window.setBecomesKeyOnlyIfNeeded(true);
        window.setAcceptsMouseMovedEvents(true);
        window.setIgnoresMouseEvents(true);
        window.setLevel(NSFloatingWindowLevel);
        window.setCollectionBehavior(
            NSWindowCollectionBehavior::CanJoinAllSpaces
                | NSWindowCollectionBehavior::Stationary
                | NSWindowCollectionBehavior::IgnoresCycle
                | NSWindowCollectionBehavior::FullScreenNone,
        );
        if discretion.hide_from_capture {
            window.setSharingType(NSWindowSharingType::None);
        }

        let view = NSImageView::new(main);
        track_the_pointer(&view);
        window.setContentView(Some(&view));
        window.orderFrontRegardless();
        Self {
            window,
            view,
            picture: Picture::default(),
            area: Rect::default(),
            density: 1.0,
            takes_clicks: !discretion.click_through,
        }
    }

    /// Without a picture, it only moves.
    pub fn show(&mut self, picture: Option<Picture>, at: Point, density: f64) {
        let is_new = picture.is_some();
        if let Some(picture) = picture {
            self.picture = picture;
        }
        let size = NSSize::new(
            f64::from(self.picture.width()) / density,
            f64::from(self.picture.height()) / density,
        );
        self.area = Rect::new(at, size.width, size.height);
        self.density = density;

        if is_new {
            self.view.setImage(image(&self.picture, size).as_deref());
        }
        self.window
            .setFrame_display(NSRect::new(NSPoint::new(at.x, -self.area.bottom), size), true);
    }

    pub fn is_solid_at(&self, point: Point) -> bool {
        let within = (point - self.area.corner()) * self.density;
        is_solid_at(&self.picture, within.x, within.y)
    }

    pub fn is_clear_at(&self, point: Point) -> bool {
        self.area.contains(point) && !self.is_solid_at(point)
    }

    pub fn let_the_pointer_through(&self, lets_it: bool) {
        self.window.setIgnoresMouseEvents(lets_it);
    }
}

impl Drop for Panel {
    fn drop(&mut self) {
        self.window.close();
    }
}
