#include "media/svg/page.h"

#include "media/refusal.h"
#include "media/svg/estimate.h"
#include "media/svg/geometry.h"
#include "media/tr.h"

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

/// None for a percentage, since there is nothing around the page for it to refer to.
std::optional<double> sideOf(const Element &root, QStringView name)
{
    const std::optional<double> side = toLength(root.attribute(name), 0);
    return side > 0 ? side : std::nullopt;
}

} // namespace

QSizeF settlePage(Document &document)
{
    Element &root = document.root;
    const std::optional<double> width = sideOf(root, u"width");
    const std::optional<double> height = sideOf(root, u"height");
    QRectF box = viewBoxOf(root);
    if (box.isEmpty()) {
        box = width && height ? QRectF(0, 0, *width, *height) : estimateDrawing(document, {0, 0}).bounds;
        if (box.isEmpty())
            throw Refusal{Tr::tr("It is an SVG without a size.")};
        root.setAttribute(u"viewBox"_s, u"%1 %2 %3 %4"_s.arg(spelled(box.x()), spelled(box.y()),
                                                             spelled(box.width()), spelled(box.height())));
    }

    const double scale = width ? *width / box.width() : height.value_or(box.height()) / box.height();
    QSizeF page = width && height ? QSizeF(*width, *height) : box.size() * scale;
    // A stage's size is a pair of integers, which others add and multiply.
    constexpr double longestSide = 1e8;
    page *= std::min(1.0, longestSide / std::max(page.width(), page.height()));
    for (const auto &[name, side] : {std::pair(u"width"_s, page.width()), {u"height"_s, page.height()}}) {
        root.setAttribute(name, spelled(side));
        root.setProperty(name, spelled(side) + u"px"_s);
    }
    root.setAttribute(u"x"_s, {});
    root.setAttribute(u"y"_s, {});
    return page;
}

} // namespace latchkey::media::svg
