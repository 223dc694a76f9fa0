#include "lint/checks.h"

#include "lint/tr.h"

namespace latchkey::linting {

namespace {

/// Browsers pass over a larger one.
constexpr int largestCursor = 128;

void checkPoint(const Node &node, QSize picture, Diagnostics &diagnostics)
{
    for (const auto &[name, length] : {std::pair(u"x", picture.width()), std::pair(u"y", picture.height())}) {
        const Written &written = node.attribute(name);
        if (const double at = written.number().value_or(0); at < 0 || at >= length) {
            diagnostics.error(written.span, Tr::tr("this point lies outside the picture, which is %1 by %2")
                                                .arg(picture.width())
                                                .arg(picture.height()));
        }
    }
}

void checkCursor(const Node &node, QSize picture, const Theme &theme, Diagnostics &diagnostics)
{
    checkPoint(node, picture, diagnostics);
    const Written &name = node.attribute(u"picture");
    const auto isTooLarge = [&](const CursorPicture &cursor) {
        return cursor.picture == name.collapsed().toStdString()
               && std::max(picture.width(), picture.height()) * cursor.scale > largestCursor;
    };
    if (std::ranges::any_of(theme.cursors, isTooLarge))
        diagnostics.error(
            name.span,
            Tr::tr("with its 'scale', a cursor may be at most %1 pixels wide and high").arg(largestCursor));
}

void checkSkin(const Node &node, QSize picture, Diagnostics &diagnostics)
{
    const Written &written = node.attribute(u"border");
    const int widest = (std::min(picture.width(), picture.height()) - 1) / 2;
    if (const double border = written.number().value_or(0); border < 0 || border > widest)
        diagnostics.error(
            written.span,
            Tr::tr("the 'border' must be from 0 to %1, so that the picture has a middle").arg(widest));
}

} // namespace

void checkTheme(const LoadedStory &story, const PictureSizes &pictures, Diagnostics &diagnostics)
{
    const Theme &theme = story.story.config.theme;
    for (const Node *setting : story.document.root.inside(Tag::Config)) {
        const QSize picture =
            pictures.value(setting->tag == Tag::TitleMenu ? QString::fromStdString(theme.titlePicture)
                                                          : setting->attribute(u"picture").collapsed());
        if (setting->tag == Tag::TitleMenu && theme.titlePicture.empty())
            diagnostics.error(setting->nameSpan, Tr::tr("'titleMenu' needs a 'titlePicture' to lie on"));
        if (!picture.isValid())
            continue;
        if (setting->tag == Tag::TitleMenu)
            checkPoint(*setting, picture, diagnostics);
        else if (setting->tag == Tag::Cursor)
            checkCursor(*setting, picture, theme, diagnostics);
        else if (setting->tag == Tag::Skin)
            checkSkin(*setting, picture, diagnostics);
    }
}

} // namespace latchkey::linting
