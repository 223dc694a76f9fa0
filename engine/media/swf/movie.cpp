#include "media/swf/movie.h"

#include "media/swf/bitmaps.h"
#include "media/swf/container.h"
#include "media/swf/library.h"
#include "media/swf/textfield.h"
#include "media/swf/timelinereader.h"
#include "media/tr.h"

namespace latchkey::media::swf {

namespace {

QString warningFor(Omission omission)
{
    switch (omission) {
    case Omission::Damage:
        return partlyDamagedWarning();
    case Omission::Video:
        return Tr::tr("Video is not drawn.");
    case Omission::Imports:
        return Tr::tr("Symbols imported from other files are not drawn.");
    case Omission::ScalingGrid:
        return Tr::tr("Nine-slice scaling is drawn as plain scaling.");
    case Omission::BevelFilter:
        return Tr::tr("The bevel filter is not drawn.");
    case Omission::GradientGlowFilter:
        return Tr::tr("The gradient glow filter is not drawn.");
    case Omission::ConvolutionFilter:
        return Tr::tr("The convolution filter is not drawn.");
    }
    Q_UNREACHABLE();
}

/// A bitmap that is placed without a shape around it.
SharedShape bareBitmap(const QImage &image)
{
    const QTransform toTwips = QTransform::fromScale(twipsPerPixel, twipsPerPixel);
    Piece piece = {.fill = BitmapFill{.image = image, .matrix = toTwips, .smooth = true}};
    piece.path.addRect(toTwips.mapRect(image.rect()));
    return shapeOf({piece});
}

class MovieReader
{
public:
    MovieReader(const Container &container, Reading reading)
        : m_library{.version = container.version, .reading = reading}
        , m_main(m_library)
    {
        const QSizeF size = container.stage.size() / twipsPerPixel;
        checkPictureSize(size);
        m_movie.version = container.version;
        m_movie.stageSize = size.toSize().expandedTo({1, 1});
        m_movie.toStage.scale(1 / twipsPerPixel, 1 / twipsPerPixel)
            .translate(-container.stage.x(), -container.stage.y());
        m_movie.frameRate = container.frameRate;
        // A shape or a text may come before its bitmap or font.
        m_library.walker.walk(container.tags, [&](Tag tag, Reader &body) { readResource(tag, body); });
        m_library.walker.walk(container.tags, [&](Tag tag, Reader &body) { read(tag, body); });
    }

    Movie finish()
    {
        m_movie.main = m_main.finish();
        // Without a whole frame, a file was cut off even if that was between two tags.
        if (m_library.walker.metDamage() || !m_hasFrame) {
            if (m_movie.main.instances.empty())
                refuseAsDamaged();
            m_library.omissions.insert(Omission::Damage);
        }
        for (const Omission omission : m_library.omissions)
            m_movie.warnings.append(warningFor(omission));
        return std::move(m_movie);
    }

private:
    void read(Tag tag, Reader &reader)
    {
        m_hasFrame |= tag == Tag::ShowFrame;
        m_main.read(tag, reader);
        readCharacter(tag, reader);
    }

    void readCharacter(Tag tag, Reader &reader)
    {
        const auto define = [&](const auto &read, auto... version) {
            const int id = reader.u16();
            m_movie.characters.try_emplace(id, read(reader, version..., m_library));
        };
        const auto readMorph = [](Reader &body, int version, Library &library) {
            return Morph(body, version, library);
        };
        switch (tag) {
        case Tag::DefineShape:
            return define(readShape, 1);
        case Tag::DefineShape2:
            return define(readShape, 2);
        case Tag::DefineShape3:
            return define(readShape, 3);
        case Tag::DefineShape4:
            return define(readShape, 4);
        case Tag::DefineMorphShape:
            return define(readMorph, 1);
        case Tag::DefineMorphShape2:
            return define(readMorph, 2);
        case Tag::DefineText:
            return define(readText, 1);
        case Tag::DefineText2:
            return define(readText, 2);
        case Tag::DefineEditText:
            return define(readTextField);
        case Tag::DefineButton:
            return define(readButton, 1);
        case Tag::DefineButton2:
            return define(readButton, 2);
        case Tag::DefineButtonCxform:
            return tintButton(reader);
        case Tag::DefineSprite:
            return define(readSprite);
        default:
            return;
        }
    }

    void readResource(Tag tag, Reader &reader)
    {
        switch (tag) {
        case Tag::SetBackgroundColor:
            m_movie.background = m_movie.background.value_or(reader.rgb());
            break;
        case Tag::JpegTables:
            m_library.jpegTables = reader.rest().toByteArray();
            break;
        case Tag::DefineBits:
        case Tag::DefineBitsJpeg2:
        case Tag::DefineBitsJpeg3:
        case Tag::DefineBitsJpeg4:
        case Tag::DefineBitsLossless:
        case Tag::DefineBitsLossless2: {
            const int id = reader.u16();
            const QImage image = readBitmap(tag, reader, m_library);
            m_library.bitmaps.insert(id, image);
            m_movie.characters.try_emplace(id, bareBitmap(image));
            break;
        }
        case Tag::DefineFont:
        case Tag::DefineFont2:
        case Tag::DefineFont3: {
            const int id = reader.u16();
            m_library.fonts.try_emplace(id, readFont(tag, reader, m_library));
            break;
        }
        case Tag::DefineVideoStream:
            m_library.omissions.insert(Omission::Video);
            break;
        case Tag::ImportAssets:
        case Tag::ImportAssets2:
            m_library.omissions.insert(Omission::Imports);
            break;
        case Tag::DefineScalingGrid:
            m_library.omissions.insert(Omission::ScalingGrid);
            break;
        default:
            break;
        }
    }

    /// The first kind of button has its colour transforms, one for each part, in a tag of their own.
    void tintButton(Reader &reader)
    {
        const auto found = m_movie.characters.find(reader.u16());
        auto *button = found == m_movie.characters.end() ? nullptr : std::get_if<Timeline>(&found->second);
        if (!button)
            throw Damage();
        m_library.walker.spend(std::ssize(button->instances));
        ColorTransform colors;
        for (Instance &instance : button->instances) {
            if (reader.bytesLeft() > 0)
                colors = ColorTransform::read(reader, 3);
            instance.keys.front().placement.colors = colors;
        }
    }

    Movie m_movie;
    Library m_library;
    TimelineReader m_main;
    bool m_hasFrame = false;
};

} // namespace

const Character *Movie::character(int id) const
{
    const auto found = characters.find(id);
    return found == characters.end() ? nullptr : &found->second;
}

Movie readMovie(const QByteArray &content, Reading reading)
{
    return MovieReader(openContainer(content), reading).finish();
}

} // namespace latchkey::media::swf
