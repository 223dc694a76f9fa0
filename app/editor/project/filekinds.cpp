#include "editor/project/filekinds.h"

#include <algorithm>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

bool namesPicture(const Node &owner, const Written &value)
{
    const QString id = owner.tag == Tag::State ? owner.id().collapsed() : QString();
    return (id == u"picture" || id == u"inventory") && &value == &owner.attribute(u"value");
}

bool isFileOfKind(const QString &path, ValueKind kind)
{
    return std::ranges::any_of(filePatterns(kind), [&](QStringView pattern) {
        return path.endsWith(pattern.sliced(1), Qt::CaseInsensitive);
    });
}

QStringList filePatterns(ValueKind kind)
{
    if (kind == ValueKind::Font)
        return u"*.ttf *.otf *.woff *.woff2"_s.split(u' ');
    if (kind == ValueKind::SpriteSheet)
        return filePatterns(ValueKind::Picture) << u"*.json"_s;
    return (kind == ValueKind::Picture ? u"*.png *.jpg *.jpeg *.gif *.webp *.svg *.svgz *.swf"_s
                                       : u"*.ogg *.opus *.mp3 *.wav *.flac *.m4a *.swf"_s)
        .split(u' ');
}

} // namespace latchkey::editor
