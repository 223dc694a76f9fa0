#include "media/files/fontfile.h"

#include "media/files/tr.h"

#include <QtEndian>

#include <algorithm>
#include <array>

namespace latchkey {

using namespace Qt::StringLiterals;

namespace {

/// A WOFF file states its length. Any other begins with a list of where its tables lie.
bool isCutShort(const QByteArray &font)
{
    const auto numberAt = [&](qsizetype offset) -> qint64 {
        return offset + 4 <= font.size() ? qFromBigEndian<quint32>(&font.constData()[offset]) : UINT32_MAX;
    };
    if (font.startsWith("wOF"))
        return numberAt(8) > font.size();
    constexpr qsizetype headerSize = 12;
    constexpr qsizetype entrySize = 16;
    for (qsizetype table = 0; table < numberAt(4) >> 16; ++table) {
        const qsizetype entry = headerSize + table * entrySize;
        if (numberAt(entry + 8) + numberAt(entry + 12) > font.size())
            return true;
    }
    return false;
}

} // namespace

bool isFontFile(QStringView name)
{
    return std::ranges::any_of(
        std::array{".ttf"_L1, ".otf"_L1, ".woff"_L1, ".woff2"_L1, ".ttc"_L1},
        [name](QLatin1StringView suffix) { return name.endsWith(suffix, Qt::CaseInsensitive); });
}

Result<QByteArray> readFontFile(const Files &files, const QString &name)
{
    return files.read(name).and_then([&](const QByteArray &content) -> Result<QByteArray> {
        static const QByteArrayList signatures{"\0\1\0\0"_ba, "true"_ba, "OTTO"_ba, "wOFF"_ba, "wOF2"_ba};
        if (!signatures.contains(content.left(4)))
            return failure(
                files::Tr::tr("\"%1\" is not a single TrueType, OpenType or WOFF font.").arg(name));
        if (isCutShort(content))
            return failure(files::Tr::tr("The font \"%1\" is cut short.").arg(name));
        return content;
    });
}

} // namespace latchkey
