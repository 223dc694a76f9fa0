#include "media/raster/cmykjpeg.h"

#include <QScopeGuard>

#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include <jpeglib.h>
#include <lcms2.h>

namespace latchkey::media {

namespace {

/// libjpeg reports an error by a long jump, so all that needs cleaning up lives here, outside of decode().
struct Decoding
{
    jpeg_decompress_struct jpeg{};
    jpeg_error_mgr errors{};
    std::jmp_buf onError{};
    JOCTET *profile = nullptr;
    unsigned profileBytes = 0;
    QImage inks; ///< Four bytes for each pixel.
};

bool decode(QByteArrayView content, Decoding &decoding)
{
    jpeg_decompress_struct *jpeg = &decoding.jpeg;
    jpeg->client_data = &decoding;
    jpeg->err = jpeg_std_error(&decoding.errors);
    decoding.errors.output_message = [](j_common_ptr) {};
    decoding.errors.error_exit = [](j_common_ptr failed) {
        std::longjmp(static_cast<Decoding *>(failed->client_data)->onError, 1);
    };
    if (setjmp(decoding.onError) != 0)
        return false;

    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, reinterpret_cast<const unsigned char *>(content.data()), content.size());
    jpeg_save_markers(jpeg, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->out_color_space != JCS_CMYK
        || !jpeg_read_icc_profile(jpeg, &decoding.profile, &decoding.profileBytes))
        return false;
    jpeg_start_decompress(jpeg);
    decoding.inks = QImage(int(jpeg->output_width), int(jpeg->output_height), QImage::Format_RGBX8888);
    while (!decoding.inks.isNull() && jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = decoding.inks.scanLine(int(jpeg->output_scanline));
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    return !decoding.inks.isNull();
}

} // namespace

QImage readProfiledCmyk(QByteArrayView content)
{
    Decoding decoding;
    const auto cleanUp = qScopeGuard([&] {
        jpeg_destroy_decompress(&decoding.jpeg);
        std::free(decoding.profile);
    });
    if (!decode(content, decoding))
        return {};

    using Profile = std::unique_ptr<void, cmsBool (*)(cmsHPROFILE)>;
    const Profile press(cmsOpenProfileFromMem(decoding.profile, decoding.profileBytes), cmsCloseProfile);
    const Profile screen(cmsCreate_sRGBProfile(), cmsCloseProfile);
    if (!press)
        return {};
    // For a profile of version 4, lcms would force black point compensation, which browsers do not apply.
    cmsSetProfileVersion(screen.get(), 2.1);
    // Adobe's programs store the inks inverted, and all others have followed them.
    const std::unique_ptr<void, void (*)(cmsHTRANSFORM)> transform(
        cmsCreateTransform(press.get(), TYPE_CMYK_8_REV, screen.get(), TYPE_RGB_8, INTENT_PERCEPTUAL, 0),
        cmsDeleteTransform);
    QImage image(decoding.inks.size(), QImage::Format_RGB888);
    if (!transform || image.isNull())
        return {};
    for (int y = 0; y < image.height(); ++y)
        cmsDoTransform(transform.get(), decoding.inks.constScanLine(y), image.scanLine(y), image.width());
    return image;
}

} // namespace latchkey::media
